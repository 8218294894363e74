"""Counts that sum up any number of rows in a fixed amount of memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil, log10

from little_spider.study.interval import wilson_interval
from little_spider.study.rows import WON, ResultRow

_STEPS_PER_DECADE = 20


@dataclass
class Summary:
    verdicts: Counter[str] = field(default_factory=Counter)
    # Deals by verdict and by the positions searched, rounded up to a step of a logarithmic scale.
    efforts: Counter[tuple[str, float]] = field(default_factory=Counter)
    # Winning lines by their number of moves.
    lengths: Counter[int] = field(default_factory=Counter)
    # A player's losses by their cause, without its details.
    causes: Counter[str] = field(default_factory=Counter)
    players: set[str] = field(default_factory=set)
    seconds: float = 0.0

    @property
    def deals(self) -> int:
        return self.verdicts.total()

    @property
    def interval(self) -> tuple[float, float]:
        """Where the share of winnable deals, or of a player's wins, lies with 95% confidence."""
        wins = self.verdicts["winnable"] + self.verdicts[WON]
        return wilson_interval(wins, self.deals, self.verdicts["unknown"])


def summarise(rows: Iterable[ResultRow]) -> Summary:
    summary = Summary()
    for row in rows:
        step = ceil(_STEPS_PER_DECADE * log10(max(row.positions, 1)))
        summary.verdicts[row.verdict] += 1
        summary.efforts[row.verdict, 10 ** (step / _STEPS_PER_DECADE)] += 1
        summary.seconds += row.seconds
        if row.subject.player:
            summary.players.add(row.subject.player)
            if row.reason:
                summary.causes[row.reason.partition(":")[0]] += 1
        if row.verdict == "winnable":
            summary.lengths[len(row.moves)] += 1
    return summary


def compare(rows: Iterable[ResultRow], first: str, second: str) -> Counter[tuple[bool, bool]]:
    """The deals that both players played, by whether each won."""
    pairs = Counter[tuple[bool, bool]]()
    for _, same_deal in groupby(rows, lambda row: row.subject.key[:2]):
        won = {row.subject.player: row.verdict == WON for row in same_deal}
        if first in won and second in won:
            pairs[won[first], won[second]] += 1
    return pairs
