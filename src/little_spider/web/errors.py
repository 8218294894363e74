"""Errors as HTTP responses."""

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from little_spider.api import ApiError
from little_spider.web.limits import TooManyError

STATUS = {
    "bad_request": 400,
    "bad_move": 400,
    "bad_deal": 400,
    "bad_board": 400,
    "bad_game": 400,
    "bad_archive": 400,
    "bad_code": 400,
    "no_player": 401,
    "wrong_host": 403,
    "wrong_origin": 403,
    "not_found": 404,
    "stale": 409,
    "illegal_move": 409,
    "not_possible": 409,
    "no_rescue": 409,
    "too_many_moves": 409,
    "too_many_games": 409,
    "too_large": 413,
    "too_many_requests": 429,
    "too_many_players": 429,
    "disk_full": 503,
    "read_only": 503,
    "storage_failed": 503,
}


def response_to(error: ApiError) -> JSONResponse:
    headers = {"Retry-After": str(error.seconds)} if isinstance(error, TooManyError) else None
    return JSONResponse(error.data(), STATUS[error.view.code], headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def _http(_: Request, error: HTTPException) -> JSONResponse:
        code = "not_found" if error.status_code == STATUS["not_found"] else "bad_request"
        refusal = ApiError(code, message=error.detail)
        return JSONResponse(refusal.data(), error.status_code, error.headers)

    @app.exception_handler(ApiError)
    async def _api(_: Request, error: ApiError) -> JSONResponse:
        return response_to(error)
