"""Puts the web application together."""

from functools import partial

from fastapi import FastAPI

from little_spider.version import __version__
from little_spider.web.errors import explain_errors
from little_spider.web.files import serve_files
from little_spider.web.guard import Guard
from little_spider.web.identity import serve_identities
from little_spider.web.routes import serve_operations
from little_spider.web.schema import describe
from little_spider.web.state import ServerState


def create_app(state: ServerState) -> FastAPI:
    app = FastAPI(
        title="Little Spider",
        version=__version__,
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages load scripts from the network.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.openapi = partial(describe, app)  # type: ignore[method-assign]
    app.state.server = state
    serve_operations(app, state)
    serve_identities(app, state.identities, state.site)
    serve_files(app)
    explain_errors(app)
    app.add_middleware(Guard, site=state.site)
    return app
