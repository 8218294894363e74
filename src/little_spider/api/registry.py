"""What an operation is, and how a host calls one."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin, get_type_hints

from little_spider.api.errors import ApiError, as_api_errors
from little_spider.api.views import table_view
from little_spider.games import StaleError
from little_spider.shapes import plain, read
from little_spider.storage import GameStore
from little_spider.table import Coaching, Table

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])

Method = Literal["GET", "POST", "PUT"]


@dataclass(frozen=True)
class Context:
    """Whose request it is, and what there is to answer it with."""

    store: GameStore
    coaching: Coaching
    player: int
    request: str | None = None

    @property
    def table(self) -> Table:
        return Table(self.store, self.player, self.request)


@dataclass(frozen=True)
class Pending(Generic[V]):
    """An answer that waits for a search. The host calls the operation again when that is done, or
    when the table changes. If neither happens within `seconds` of the first call, it settles."""

    search: Future[Any]
    seconds: float
    settle: Callable[[], V]


@dataclass(frozen=True)
class Operation:
    """`function` takes the context and, if it has one, the request. One that `changes` the table
    ends other requests' waits. One that `is_quick` costs less than handing it to a thread."""

    method: Method
    path: str
    function: Callable[..., Any]
    changes: bool
    is_quick: bool

    @cached_property
    def request_type(self) -> Any:
        return get_type_hints(self.function, include_extras=True).get("request")

    @cached_property
    def view_type(self) -> Any:
        returned = get_type_hints(self.function, include_extras=True)["return"]
        waits = [part for part in get_args(returned) if get_origin(part) is Pending]
        return get_args(waits[0])[0] if waits else returned


OPERATIONS: dict[tuple[str, str], Operation] = {}


def operation(
    method: Method, path: str, *, changes: bool = False, is_quick: bool = False
) -> Callable[[F], F]:
    def register(function: F) -> F:
        OPERATIONS[method, path] = Operation(method, path, function, changes, is_quick)
        return function

    return register


def call(context: Context, method: str, path: str, data: object = None) -> Any:
    """The answer as plain data, or a `Pending` for it. Raises ApiError."""
    if not (found := OPERATIONS.get((method, path))):
        raise ApiError("not_found")
    with as_api_errors():
        arguments = [read(found.request_type, data)] if found.request_type else []
    if arguments:
        context = replace(context, request=getattr(arguments[0], "request", None))
    return _answer(context, lambda: found.function(context, *arguments))


def wait_for_reply(ask: Callable[[], Any], seconds: float | None = None) -> Any:
    """For a host that can block: repeat a call until its answer is final or its time is up."""
    began = time.monotonic()
    while isinstance(reply := ask(), Pending):
        left = began + (reply.seconds if seconds is None else seconds) - time.monotonic()
        if left <= 0:
            return reply.settle()
        wait([reply.search], left)
    return reply


def _answer(context: Context, work: Callable[[], Any]) -> Any:
    try:
        with as_api_errors():
            view = work()
    except ApiError as error:
        if not isinstance(error.__cause__, StaleError):
            raise
        with as_api_errors():
            view = error.table = table_view(context.table.look())
            # The answer to the first try was lost on the way, and this is the second.
            error.request = context.table.last_request()
            if not context.request or error.request != context.request:
                raise
    if isinstance(view, Pending):
        return replace(view, settle=lambda: _answer(context, view.settle))
    return plain(view)
