"""What an operation is, and how a host calls one."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypeVar, get_type_hints

from little_spider.api.errors import ApiError, as_api_errors
from little_spider.api.views import table_view
from little_spider.coach import Answer
from little_spider.games import StaleError
from little_spider.shapes import plain, read
from little_spider.storage import GameStore
from little_spider.table import Coaching, Table

F = TypeVar("F", bound=Callable[..., Any])

Method = Literal["GET", "POST"]

# Less than a proxy lets a request stay silent.
LONGEST_WAIT = 20.0
# For an answer that fills in as the searches end, and so is worth having before it is final.
SHORT_WAIT = 2.0


class Pending(Exception):  # noqa: N818
    """An answer waits for a search. The host calls the operation again when the search is done,
    when the table changes, or after `seconds`, whichever comes first."""

    def __init__(self, search: Future[Any], seconds: float) -> None:
        self.search, self.seconds = search, seconds


@dataclass(frozen=True)
class Context:
    """Whose request it is, and what there is to answer it with. `request` is the name that the
    client gave it, and `waited` the seconds since the host first called the operation for it."""

    store: GameStore
    coaching: Coaching
    player: int
    request: str | None = None
    waited: float = 0.0

    @property
    def table(self) -> Table:
        return Table(self.store, self.player, self.request)

    def wait_for(self, answer: Answer, *, briefly: bool = False) -> None:
        """Leave the operation, to be called again once the coach knows more. Once it has
        waited long enough, this returns, and the operation goes on with the answer as it is."""
        seconds = SHORT_WAIT if briefly else LONGEST_WAIT
        if answer.search and self.waited < seconds:
            raise Pending(answer.search, seconds - self.waited)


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
        return get_type_hints(self.function, include_extras=True)["return"]


OPERATIONS: dict[tuple[str, str], Operation] = {}


def operation(
    method: Method, path: str, *, changes: bool = False, is_quick: bool = False
) -> Callable[[F], F]:
    def register(function: F) -> F:
        OPERATIONS[method, path] = Operation(method, path, function, changes, is_quick)
        return function

    return register


def call(context: Context, method: str, path: str, data: object = None, waited: float = 0) -> Any:
    """The answer as plain data, or a `Pending`. It never blocks on a search. Raises ApiError."""
    if not (found := OPERATIONS.get((method, path))):
        raise ApiError("not_found")
    with as_api_errors():
        arguments = [read(found.request_type, data)] if found.request_type else []
        name = getattr(arguments[0], "request", None) if arguments else None
        context = replace(context, request=name, waited=waited)
        while True:
            try:
                return plain(found.function(context, *arguments))
            except StaleError:
                return _repeated_or_stale(context)
            except Pending as pending:
                if not pending.search.done():
                    return pending


def call_and_wait(context: Context, method: str, path: str, data: object, seconds: float) -> Any:
    """For a host that can block: the final answer, or what is known after so many seconds. A
    change to the table waits no longer than it does on any other host."""
    began, found = time.monotonic(), OPERATIONS.get((method, path))
    while (passed := time.monotonic() - began) < seconds:
        reply = call(context, method, path, data, passed if found and found.changes else 0)
        if not isinstance(reply, Pending):
            return reply
        wait([reply.search], min(reply.seconds, seconds - passed))
    return call(context, method, path, data, waited=math.inf)


def _repeated_or_stale(context: Context) -> Any:
    """If the table's last change has this request's name, the answer to it was lost on the way and
    the client has sent it again. Otherwise somebody else has changed the table."""
    view = table_view(context.table.look())
    with context.table.saved() as saved:
        last = saved.slot().request
    if context.request and context.request == last:
        return plain(view)
    error = ApiError("stale")
    error.table, error.request = view, last
    raise error
