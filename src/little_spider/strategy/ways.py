"""Small searches by the plain rules, which answer at once."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from little_spider.rules import Card, Position, Step, has_no_closing_card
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


def nearest_first(start: Position, goes_on: Callable[[Step], object]) -> Iterator[tuple[Step, ...]]:
    """A shortest line to each position that can be reached. A line is played on only if `goes_on`
    accepts its last step."""
    waiting: list[tuple[Step, ...]] = [()]
    seen = {start}
    for line in waiting:  # The list grows as it is read, so the nearest come first.
        for step in legal_steps(line[-1].after if line else start):
            if step.after not in seen:
                seen.add(step.after)
                yield (*line, step)
                if goes_on(step):
                    waiting.append((*line, step))


@lru_cache(maxsize=256)
def shortest_way(start: Position, card: Card | None, max_positions: int = MAX_POSITIONS) -> Way:
    """To the goal of `is_met`. A win is not looked for where no closing card is left."""
    if is_met(start, card):
        return Way(())
    lines = nearest_first(start, lambda step: card or not has_no_closing_card(step.after))
    for count, line in enumerate(lines):
        if is_met(line[-1].after, card):
            return Way(line)
        if count >= max_positions:
            return Way(None, is_complete=False)
    return Way(None)
