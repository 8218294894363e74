"""Counts that sum up any number of rows in a fixed amount of memory."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil, log10

from little_spider.study.interval import wilson_interval
from little_spider.study.rows import WON, ResultRow

_STEPS_PER_DECADE = 20


@dataclass
class Summary:
    """The counts of the solver's rows, or of one player's."""

    verdicts: Counter[str] = field(default_factory=Counter)
    # Deals by verdict and by the positions searched, rounded up to a step of a logarithmic scale.
    efforts: Counter[tuple[str, float]] = field(default_factory=Counter)
    # Winning lines by their number of moves.
    lengths: Counter[int] = field(default_factory=Counter)
    # A player's losses by their cause, without its details.
    causes: Counter[str] = field(default_factory=Counter)
    wins_by_slips: Counter[int] = field(default_factory=Counter)
    fingerprints: set[str] = field(default_factory=set)
    named: int = 0  # deals whose name gives their set-up
    faults: int = 0
    first_fault: ResultRow | None = None
    seconds: float = 0.0

    @property
    def deals(self) -> int:
        return self.verdicts.total()

    @property
    def interval(self) -> tuple[float, float]:
        """Where the share of winnable deals, or of a player's wins, lies with 95% confidence."""
        wins = self.verdicts["winnable"] + self.verdicts[WON]
        return wilson_interval(wins, self.deals, self.verdicts["unknown"])

    def add(self, row: ResultRow) -> None:
        step = ceil(_STEPS_PER_DECADE * log10(max(row.positions, 1)))
        self.verdicts[row.verdict] += 1
        self.efforts[row.verdict, 10 ** (step / _STEPS_PER_DECADE)] += 1
        self.seconds += row.seconds
        self.fingerprints.add(row.fingerprint)
        self.named += not (row.subject.is_number or row.subject.board)
        if row.verdict == "winnable":
            self.lengths[len(row.moves)] += 1
        if row.verdict == WON:
            self.wins_by_slips[row.slips] += 1
        if row.subject.player and row.reason:
            self.causes[row.reason.partition(":")[0]] += 1
        if row.is_fault:
            self.faults += 1
            self.first_fault = self.first_fault or row


class Tally:
    """`each` has a summary for each player, and the solver's under "". Two players' rows of a deal
    are compared if one directly follows the other: `pairs` counts such deals by the set of players
    who won, and `dealt_differently` those in which the two chose different set-ups."""

    def __init__(self, rows: Iterable[ResultRow] = ()) -> None:
        self.each = defaultdict[str, Summary](Summary)
        self.pairs = Counter[frozenset[str]]()
        self.dealt_differently = 0
        self._last: ResultRow | None = None
        for row in rows:
            self.add(row)

    def add(self, row: ResultRow) -> None:
        self.each[row.subject.player].add(row)
        last, self._last = self._last, row
        if last and last.subject.name == row.subject.name:
            self.pairs[frozenset(it.subject.player for it in (last, row) if it.verdict == WON)] += 1
            if last.set_up and row.set_up and last.set_up != row.set_up:
                self.dealt_differently += 1
