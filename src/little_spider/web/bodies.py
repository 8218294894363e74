"""A request's body."""

import json

from fastapi import Request

from little_spider.api import ApiError
from little_spider.words import phrase


async def read_json(request: Request) -> object:
    """The content type is required, as another site's form could send any other."""
    body = await request.body()
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    try:
        if media_type.startswith("application/") and media_type.endswith("json"):
            return json.loads(body)
    except (ValueError, RecursionError):
        pass
    raise ApiError("bad_request", phrase("errors.not_json"))
