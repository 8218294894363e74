"""What the solver answers."""

from dataclasses import dataclass
from typing import Literal

from little_spider.rules import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Result:
    """A verdict, the winning line if there is one, and the effort that it took."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
