"""The page's own files, and the languages."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles

from little_spider import words

STATIC = Path(__file__).parent.with_name("page")

# Python's own table. The Windows registry often has a script as plain text, which no browser runs.
MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".woff2": "font/woff2",
}


def serve_files(app: FastAPI) -> None:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    static = StaticFiles(directory=STATIC)
    app.mount("/static", static)
    app.mount("/languages", StaticFiles(directory=words.FOLDER))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page(request: Request) -> Response:
        return await static.get_response("index.html", request.scope)
