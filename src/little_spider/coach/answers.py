"""The coach's answers to each kind of question."""

from dataclasses import dataclass, field
from typing import Literal

from little_spider.coach.hints.goals import Purpose
from little_spider.coach.hints.plans import HintGoal
from little_spider.coach.review.better_line import BetterLine
from little_spider.coach.review.causes import Explanation
from little_spider.coach.verdicts.searches import NextSearch
from little_spider.rules import Move, Position
from little_spider.solver import Verdict

Basis = Literal["proof", "guess", "fair"]
Reason = Literal["no_closing_card"]


@dataclass(frozen=True, kw_only=True)
class Answer:
    """The coach answers at once with what it knows. While `search` is not None, it will know more
    when that is done: ask again then."""

    search: NextSearch = None
    uses_stock: bool = False


@dataclass(frozen=True)
class Judgement(Answer):
    """`reason` explains a loss, where there is a better explanation than that a search ran out of
    moves."""

    verdict: Verdict
    reason: Reason | None = field(default=None, kw_only=True)
    # Whether the fair hint's move loses a winnable game. A verdict speaks of the move that was just
    # made, and a hint of the move that it gives.
    is_bad_luck: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Hint(Judgement):
    """`purpose` is what this one move is for. `goal` may have been set some moves ago."""

    basis: Basis
    move: Move | None = None
    goal: HintGoal | None = None
    purpose: Purpose | None = None
    moves_left: int | None = None


@dataclass(frozen=True)
class Analysis(Answer):
    verdict: Verdict
    moves: dict[Move, Verdict]


@dataclass(frozen=True)
class Alternative(Answer):
    """Whether any of some other starts can be won, and one that can."""

    verdict: Verdict
    start: Position | None = None


@dataclass(frozen=True)
class Par(Answer):
    moves: int | None
    is_proved: bool = False


@dataclass(frozen=True)
class Span:
    """Points of a timeline that share a verdict, both ends included."""

    first: int
    last: int
    verdict: Verdict


@dataclass(frozen=True)
class Review(Answer):
    """`reason` says why the first lost position is lost, if that can be seen at a glance. Once a
    losing move is proved, `better` is a move that keeps the win. `better_line` comes with the
    explanation, unless a stock remains. `has_looked` means that the quick searches are over, so
    that only long ones can still change the spans."""

    spans: tuple[Span, ...]
    reason: Reason | None = None
    better: Move | None = None
    explanation: Explanation | None = None
    better_line: BetterLine | None = None
    has_looked: bool = True

    @property
    def last_winnable(self) -> int | None:
        return self.spans[0].last if self.spans[0].verdict == "winnable" else None

    @property
    def losing_move(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost a winnable game."""
        verdicts = [span.verdict for span in self.spans]
        return self.spans[1].first if verdicts == ["winnable", "unwinnable"] else None

    def is_lost_at(self, point: int) -> bool:
        return any(span.verdict == "unwinnable" and span.first <= point for span in self.spans)
