"""What the coach says."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal

from little_spider.coach.purposes import Purpose
from little_spider.rules import Move
from little_spider.solver import Result, Verdict

Basis = Literal["proof", "guess", "fair"]
Reason = Literal["no_closing_card"]


@dataclass(frozen=True, kw_only=True)
class Answer:
    """The coach answers at once with what it knows. While `search` is not None, it will know more
    when that is done: ask again then."""

    search: Future[Result] | None = None
    uses_stock: bool = False


@dataclass(frozen=True)
class Judgement(Answer):
    """`reason` explains a loss, where there is a better explanation than that a search ran out of
    moves."""

    verdict: Verdict
    reason: Reason | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Hint(Judgement):
    basis: Basis
    move: Move | None = None
    purpose: Purpose | None = None
    moves_left: int | None = None


@dataclass(frozen=True)
class Span:
    """Points of a trail that share a verdict, both ends included."""

    first: int
    last: int
    verdict: Verdict


@dataclass(frozen=True)
class Review(Answer):
    """`reason` is that of the first lost point."""

    spans: tuple[Span, ...]
    reason: Reason | None = None

    @property
    def last_winnable(self) -> int | None:
        return self.spans[0].last if self.spans[0].verdict == "winnable" else None

    @property
    def losing_move(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost a winnable game."""
        verdicts = [span.verdict for span in self.spans]
        return self.spans[1].first if verdicts == ["winnable", "unwinnable"] else None
