"""Counts that sum up any number of rows in a fixed amount of memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil, log10

from little_spider.solver import Verdict
from little_spider.study.interval import wilson_interval
from little_spider.study.rows import Row

_STEPS_PER_DECADE = 20


@dataclass
class Summary:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    # Deals by verdict and by the positions searched, rounded up to a step of a logarithmic scale.
    efforts: Counter[tuple[Verdict, float]] = field(default_factory=Counter)
    # Winning lines by their number of moves.
    lengths: Counter[int] = field(default_factory=Counter)
    seconds: float = 0.0

    @property
    def deals(self) -> int:
        return self.verdicts.total()

    @property
    def interval(self) -> tuple[float, float]:
        """Where the share of winnable deals lies, with 95% confidence."""
        return wilson_interval(self.verdicts["winnable"], self.deals, self.verdicts["unknown"])


def summarise(rows: Iterable[Row]) -> Summary:
    summary = Summary()
    for row in rows:
        step = ceil(_STEPS_PER_DECADE * log10(max(row.positions, 1)))
        summary.verdicts[row.verdict] += 1
        summary.efforts[row.verdict, 10 ** (step / _STEPS_PER_DECADE)] += 1
        summary.seconds += row.seconds
        if row.verdict == "winnable":
            summary.lengths[len(row.moves)] += 1
    return summary
