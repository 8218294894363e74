"""Every error as a status, a code for the language files, and a message in English."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from little_spider.games import GameError, StaleError
from little_spider.rules import BoardError, IllegalMoveError
from little_spider.web.views import table_view

STATUS = {
    "bad_request": 400,
    "bad_move": 400,
    "bad_deal": 400,
    "bad_board": 400,
    "bad_game": 400,
    "bad_archive": 400,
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


class RefusedError(HTTPException):
    """An error of the web server's own."""

    def __init__(self, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(STATUS[code], message, headers)
        self.code = code

    def response(self) -> JSONResponse:
        body = {"error": {"code": self.code, "message": self.detail}}
        return JSONResponse(body, self.status_code, self.headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def _http(_: Request, error: HTTPException) -> JSONResponse:
        if isinstance(error, RefusedError):
            return error.response()
        code = "not_found" if error.status_code == STATUS["not_found"] else "bad_request"
        return JSONResponse({"error": _error(code, error.detail)}, error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    async def _malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        return _response("bad_request", f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}")

    @app.exception_handler(IllegalMoveError)
    async def _illegal(_: Request, error: IllegalMoveError) -> JSONResponse:
        return _response("illegal_move", error, refusal=error.refusal.name.lower())

    @app.exception_handler(BoardError)
    async def _board(_: Request, error: BoardError) -> JSONResponse:
        return _response("bad_board", error, cause=error.code, params=error.details)

    @app.exception_handler(GameError)
    async def _game(_: Request, error: GameError) -> JSONResponse:
        return _response(error.code, error)

    @app.exception_handler(StaleError)
    def _stale(request: Request, error: StaleError) -> JSONResponse:
        table = table_view(request.state.table.look()).model_dump(mode="json")
        return JSONResponse({"error": _error("stale", error), "table": table}, STATUS["stale"])


def _response(code: str, message: object, **details: object) -> JSONResponse:
    return JSONResponse({"error": _error(code, message) | details}, STATUS[code])


def _error(code: str, message: object) -> dict[str, Any]:
    # A message may quote its request, and JSON can carry half of a character that UTF-8 cannot.
    return {"code": code, "message": str(message).encode(errors="replace").decode()}
