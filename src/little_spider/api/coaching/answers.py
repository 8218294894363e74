"""What the questions to the coach, and its answers, have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from little_spider.api.registry import Context, Pending
from little_spider.api.requests import Question
from little_spider.api.session import setting
from little_spider.coach import Answer
from little_spider.games import TableState
from little_spider.games.errors import impossible
from little_spider.words import Phrase

# Less than a proxy lets a request stay silent.
LONGEST_WAIT = 20.0
SHORT_WAIT = 2.0

V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class RevealOptIn(Question):
    """Only with `reveal` is the verdict told to a player who has switched it off."""

    reveal: bool = False


@dataclass(frozen=True, kw_only=True)
class RevealOptOut(RevealOptIn):
    """Released clients ask these without `reveal`, and are answered. One that asks unbidden, as for
    a verdict that is always on show, sends it false."""

    reveal: bool = True


@dataclass(frozen=True, kw_only=True)
class AnswerView:
    revision: int
    thinking: bool
    uses_stock: bool
    sentences: list[Phrase]


def heading(state: TableState, answer: Answer) -> dict[str, Any]:
    thinking = answer.search is not None
    return {"revision": state.revision, "thinking": thinking, "uses_stock": answer.uses_stock}


def when_ready(answer: Answer, view: Callable[[], V]) -> V | Pending[V]:
    return Pending(answer.search, LONGEST_WAIT, view) if answer.search else view()


def so_far(answer: Answer, view: V) -> V | Pending[V]:
    """For an answer that fills in as it comes, and so is worth having before it is final."""
    return Pending(answer.search, SHORT_WAIT, lambda: view) if answer.search else view


def may_tell(context: Context, request: RevealOptIn) -> bool:
    return request.reveal or bool(setting(context, "show_verdict"))


def table_to_judge(context: Context, request: RevealOptIn) -> TableState:
    state = context.table.look(request.revision)
    if not may_tell(context, request):
        raise impossible("verdict_off")
    return state
