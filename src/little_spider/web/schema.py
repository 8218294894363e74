"""The OpenAPI description of the operations, which FastAPI works out from their types."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import Body, FastAPI, Query
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from little_spider.api import OPERATIONS, Operation
from little_spider.shapes import fields_of

_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


def describe(app: FastAPI) -> dict[str, Any]:
    """It takes a quarter of a second, so it is done when it is first asked for."""
    if not app.openapi_schema:
        routes = [*map(_typed_route, OPERATIONS.values()), *app.routes]
        app.openapi_schema = get_openapi(title=app.title, version=app.version, routes=routes)
    return app.openapi_schema


def _typed_route(operation: Operation) -> APIRoute:
    return APIRoute(
        f"/api/{operation.path}",
        _stand_in(operation),
        methods=[operation.method],
        name=operation.function.__name__,
        description=operation.function.__doc__,
        response_model=None if operation.view_type is bytes else operation.view_type,
        openapi_extra={"requestBody": _FILE} if operation.request_type is bytes else None,
    )


def _stand_in(operation: Operation) -> Callable[..., None]:
    """A function with the parameters that FastAPI would need to read the request itself."""
    shape, kind = operation.request_type, Parameter.KEYWORD_ONLY
    if shape in (None, bytes):
        parameters = []
    elif operation.method == "GET":
        parameters = [
            Parameter(
                name, kind, default=getattr(shape, name, None), annotation=Annotated[of, Query()]
            )
            for _, name, of in fields_of(shape)
        ]
    else:
        parameters = [Parameter("body", kind, annotation=Annotated[shape, Body()])]

    def endpoint() -> None: ...

    endpoint.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return endpoint
