"""What the questions to the coach, and its answers, have in common."""

from dataclasses import dataclass
from typing import Any

from little_spider.api.registry import Context
from little_spider.api.requests import Question
from little_spider.api.session import setting
from little_spider.coach import Answer
from little_spider.games import TableState
from little_spider.games.errors import impossible
from little_spider.words import Phrase


@dataclass(frozen=True, kw_only=True)
class VerdictQuestion(Question):
    """Only with `reveal` is the verdict told to a player who has switched it off."""

    reveal: bool = False


@dataclass(frozen=True, kw_only=True)
class AnswerView:
    revision: int
    thinking: bool
    uses_stock: bool
    sentences: list[Phrase]


def heading(state: TableState, answer: Answer) -> dict[str, Any]:
    thinking = answer.search is not None
    return {"revision": state.revision, "thinking": thinking, "uses_stock": answer.uses_stock}


def may_tell(context: Context, state: TableState, request: VerdictQuestion) -> bool:
    """Every question that could give the verdict away passes here."""
    return not state.is_looking_ahead and (request.reveal or bool(setting(context, "show_verdict")))


def table_to_judge(context: Context, request: VerdictQuestion) -> TableState:
    state = context.table.look(request.revision)
    if not may_tell(context, state, request):
        raise impossible("looking_ahead" if state.is_looking_ahead else "verdict_off")
    return state
