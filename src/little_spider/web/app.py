"""Puts the web application together."""

from fastapi import FastAPI

from little_spider.web.errors import explain_errors
from little_spider.web.files import serve_files
from little_spider.web.guard import Guard
from little_spider.web.house import House
from little_spider.web.routes import ROUTERS
from little_spider.web.routes.session import VERSION


def create_app(house: House) -> FastAPI:
    app = FastAPI(
        title="Little Spider",
        version=VERSION,
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages load scripts from the network.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.house = house
    for router in ROUTERS:
        app.include_router(router)
    serve_files(app)
    explain_errors(app)
    app.add_middleware(Guard, site=house.site)
    return app
