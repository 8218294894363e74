"""A line that the hints follow as far as its first goal, so that the goal holds until it is reached
or the player leaves the way to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from little_spider.coach.hints.goals import LONGEST_GOAL, Aim, Purpose, purpose_of
from little_spider.rules import Card, Position, Step
from little_spider.strategy.facts import top_cards
from little_spider.strategy.techniques import Use, main_use, uses


@dataclass(frozen=True)
class HintGoal:
    """A purpose that the hints are working towards. `made` moves have been made for it, `moves`
    are left, and those will move `cards`. `use` is the technique of the next move, or else of the
    goal. It counts moves from the goal's first."""

    purpose: Purpose
    moves: int
    cards: tuple[Card, ...]
    made: int = 0
    use: Use | None = None


class Plan:
    def __init__(self, line: Sequence[Step]) -> None:
        self.line, self.wins = line, line[-1].after.is_won
        self._purpose, length = purpose_of(line)
        self._way = line[:length]

    def goal_at(self, position: Position) -> HintGoal | None:
        """None if the goal is reached, or the position is not on the way to it."""
        made = next((n for n, step in enumerate(self._way) if step.before == position), None)
        aim, card = self._purpose.aim, self._purpose.card
        if made is None or (aim == Aim.UNCOVERS and card in top_cards(position)):
            return None
        rest = self._way[made:]
        cards = tuple(dict.fromkeys(step.card for step in rest if step.card))
        return HintGoal(self._purpose, len(rest), cards, made, self._use_at(made))

    def _use_at(self, made: int) -> Use | None:
        # A technique that begins within the goal may end after it.
        line = self.line[: len(self._way) + 2 * LONGEST_GOAL]
        completed = next((use for use in uses(line) if use.end == made), None)
        return main_use(line, [made]) or completed or main_use(line, range(len(self._way)))
