"""Each operation of `api` as a route. A request waits for the coach without holding a thread."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from little_spider.api import OPERATIONS, ApiError, Operation, Pending, call
from little_spider.storage.database import BUSY_SECONDS, RETRY_SECONDS, BusyError, without_waiting
from little_spider.web.bodies import read_json
from little_spider.web.limits import TooManyError
from little_spider.web.state import ServerState
from little_spider.words import phrase


def serve_operations(app: FastAPI, state: ServerState) -> None:
    for operation in OPERATIONS.values():
        app.add_route(f"/api/{operation.path}", _endpoint(state, operation), [operation.method])


def _endpoint(state: ServerState, operation: Operation) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        cookies = Response()
        if operation.path == "session":
            player = await state.identities.welcome(request, cookies)
        else:
            player = await state.identities.player_of(request)
        data = await _request_data(request, operation)
        ask = partial(call, state.context(player), operation.method, operation.path, data)
        try:
            if operation.is_quick:
                answer = await _in_the_loop(ask)
            elif operation.request_type is bytes:
                answer = await _one_at_a_time(state, ask)
            else:
                answer = await _awaited(request, state, player, ask)
        finally:
            state.checkpoint_when_idle()
        if operation.changes:
            state.announce_change(player)
        response = _download(answer) if isinstance(answer, bytes) else JSONResponse(answer)
        response.raw_headers += [header for header in cookies.raw_headers if b"cookie" in header[0]]
        return response

    return respond


async def _request_data(request: Request, operation: Operation) -> object:
    if operation.method == "GET":
        return dict(request.query_params)
    return await (request.body() if operation.request_type is bytes else read_json(request))


def _download(content: bytes) -> Response:
    name = f"little-spider-games-{date.today()}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type="application/json")


async def _in_the_loop(ask: Callable[[], Any]) -> Any:
    """Answer on the event loop itself, since under load a trip to a thread and back takes longer
    than a save. The loop must never block, so when the database is in use this tries again."""
    deadline, patience = time.monotonic() + BUSY_SECONDS, RETRY_SECONDS
    while time.monotonic() < deadline:
        with suppress(BusyError), without_waiting(patience):
            return ask()
        patience = 0
        await asyncio.sleep(RETRY_SECONDS)
    raise ApiError("storage_failed", phrase("storage.failed", cause="database is locked"))


async def _one_at_a_time(state: ServerState, ask: Callable[[], Any]) -> Any:
    """Replaying a large file is the heaviest work that a player can ask for."""
    if state.importing.locked():
        raise TooManyError("too_many_requests", 5, phrase("limits.one_import"))
    async with state.importing:
        return await run_in_threadpool(ask)


async def _awaited(
    request: Request, state: ServerState, player: int, ask: Callable[[float], Any]
) -> Any:
    """Ask until the answer is final, the time is up, or nobody is listening. A change to the table
    wakes it to ask again, which is how it learns that it is stale."""
    clock = asyncio.get_running_loop().time
    began = clock()
    while True:
        change = state.next_change(player)
        answer = await run_in_threadpool(ask, math.inf if state.is_closing else clock() - began)
        if not isinstance(answer, Pending):
            return answer
        # The body has been read, so all that can still arrive is word that the client has left.
        left = asyncio.ensure_future(request.receive())
        changed = asyncio.ensure_future(change.wait())
        news: list[asyncio.Future[Any]] = [left, changed, asyncio.wrap_future(answer.search)]
        done, _ = await asyncio.wait(
            news, timeout=answer.seconds, return_when=asyncio.FIRST_COMPLETED
        )
        left.cancel()
        changed.cancel()
        if left in done:
            raise ApiError("not_possible")
