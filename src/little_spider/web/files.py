"""The page's own files, and the languages."""

import os
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from little_spider import words

STATIC = Path(__file__).parent.with_name("page")

# Python would ask the Windows registry, where a script is often plain text, which no browser runs.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Files(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if media_type := MEDIA_TYPES.get(Path(full_path).suffix):
            response.headers["content-type"] = media_type
        return response


def serve_files(app: FastAPI) -> None:
    static = _Files(directory=STATIC)
    app.mount("/static", static)
    app.mount("/languages", _Files(directory=words.FOLDER))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page(request: Request) -> Response:
        return await static.get_response("index.html", request.scope)
