"""Which set-up a verdict is about, and whether the same cards can be won with another."""

import math
from collections.abc import Callable

from little_spider.coach.verdicts.set_ups import other_starts
from little_spider.rules import NumberedDeal, Position
from little_spider.rules.dealing import set_up_of
from little_spider.solver import Result, Verdict
from little_spider.solver.problem import at_a_glance


class SetUps:
    """`verdict` is the best one among the other set-ups, once `search` has run."""

    def __init__(self, start: Position, deal: NumberedDeal | None) -> None:
        self._start, self._deal, self._others = start, deal, other_starts(start, deal)
        self.verdict: Verdict | None = None
        self._winner: Position | None = None

    def need_solver(self) -> bool:
        return not all(map(at_a_glance, [self._start, *self._others]))

    def search(self, solve: Callable[..., Result], seconds: float, positions: float) -> None:
        """Looks for a win within these limits. One hard set-up may use only half of what is left,
        so that it does not hide an easy one."""
        self.verdict = "unwinnable" if self._others else None
        for other in self._others:
            result = at_a_glance(other)
            if not result and seconds > 0 and positions >= 2:
                share = None if positions == math.inf else int(positions) // 2
                time = None if seconds == math.inf else seconds / 2
                result = solve(other, time, positions=share, shorten=False)
                seconds, positions = seconds - result.seconds, positions - result.positions
            if result and result.verdict == "winnable":
                self.verdict, self._winner = "winnable", other
                return
            if not result or result.verdict == "unknown":
                self.verdict = "unknown"

    def as_json(self) -> dict[str, str | None]:
        return {
            "set_up": self._name(self._start) if self._others else None,
            "other_set_ups": self.verdict,
            "winning_set_up": self._name(self._winner) if self._winner else None,
        }

    def clause(self) -> str:
        return f" with the set-up {self._name(self._start)}" if self._others else ""

    def sentences(self) -> list[str]:
        if self._winner:
            bases = " ".join(cards[0].face for cards in self._winner.foundations)
            name = self._name(self._winner)
            return [f"The same cards can be won as {name}, whose foundations start with {bases}."]
        other = "set-up of these cards" if self._deal else "order of the foundations"
        if self.verdict == "unknown":
            return [f"The search reached its limit before it found another {other} that wins."]
        return [f"No other {other} can be won either."] if self.verdict else []

    def _name(self, start: Position) -> str:
        return f"{self._deal.number if self._deal else ''}{set_up_of(start)}"
