"""A line that the hints follow as far as its first goal, so that the goal holds until it is reached
or the player leaves the way to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from little_spider.coach.hints.goals import LONGEST_GOAL, Aim, Purpose, purpose_of
from little_spider.coach.hints.reasons import HintReason, reasons_for
from little_spider.rules import Card, Position, Step
from little_spider.strategy.facts import top_cards


@dataclass(frozen=True)
class Goal:
    """A purpose that the hints are working towards. `made` moves have been made for it, `moves`
    are left, and those will move `cards`. `reason` is dropped once it is no longer true."""

    purpose: Purpose
    moves: int
    cards: tuple[Card, ...]
    made: int = 0
    reason: HintReason | None = None


class Plan:
    def __init__(self, line: Sequence[Step]) -> None:
        self.line, self.wins = line, line[-1].after.is_won
        self._purpose, length = purpose_of(line)
        self._way, self._sequel = line[:length], line[length : length + LONGEST_GOAL]
        self._reason = next(reasons_for(self._way, self._sequel), None)

    def goal_at(self, position: Position) -> Goal | None:
        """None if the goal is reached, or the position is not on the way to it."""
        made = next((n for n, step in enumerate(self._way) if step.before == position), None)
        is_uncovered = self._purpose.aim == Aim.UNCOVERS and self._purpose.card in top_cards(
            position
        )
        if made is None or is_uncovered:
            return None
        rest = self._way[made:]
        cards = tuple(dict.fromkeys(step.card for step in rest if step.card))
        holds = self._reason is not None and self._reason in reasons_for(rest, self._sequel)
        return Goal(self._purpose, len(rest), cards, made, self._reason if holds else None)
