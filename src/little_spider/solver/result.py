"""What the solver answers."""

from dataclasses import dataclass
from typing import Literal

from little_spider.rules import Card, Move

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Result:
    """A verdict, the winning line if there is one, and the effort that it took. For a loss,
    `reason` names the proof."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
    reason: str | None = None


@dataclass(frozen=True)
class Survey:
    """What came of playing a lost position on. `line` gets the most cards home. If every
    continuation was tried, the sets are the cards that ever move, ever lie in a pile that reaches
    their foundation, and ever go home."""

    line: tuple[Move, ...] = ()
    moved: frozenset[Card] | None = None
    reaching: frozenset[Card] = frozenset()
    homed: frozenset[Card] = frozenset()


class SolverError(RuntimeError):
    """The solver could not be made ready on this machine."""
