"""The shortest way to get one card to its foundation, by a search that answers at once."""

from functools import lru_cache
from typing import NamedTuple

from little_spider.rules import Card, Position, Step
from little_spider.rules.steps import legal_steps

MAX_POSITIONS = 1000


class Way(NamedTuple):
    """`steps` is None if no way was found. Only if the search `is_complete` is there none."""

    steps: tuple[Step, ...] | None
    is_complete: bool = True

    @property
    def is_impossible(self) -> bool:
        return self.steps is None and self.is_complete


def is_met(position: Position, card: Card | None) -> bool:
    """Whether the card is on its foundation. With no card, the goal is to win."""
    return any(card in cards for cards in position.foundations) if card else position.is_won


@lru_cache(maxsize=256)
def shortest_way(start: Position, card: Card | None, max_positions: int = MAX_POSITIONS) -> Way:
    if is_met(start, card):
        return Way(())
    waiting: list[tuple[Position, tuple[Step, ...]]] = [(start, ())]
    seen = {start.piles}
    for position, line in waiting:  # The list grows as it is read, so the nearest come first.
        if len(seen) > max_positions:
            return Way(None, is_complete=False)
        for step in legal_steps(position):
            if step.after.piles not in seen:
                if is_met(step.after, card):
                    return Way((*line, step))
                seen.add(step.after.piles)
                waiting.append((step.after, (*line, step)))
    return Way(None)
