"""Advice while a stock remains, from the cards that the player can see."""

from dataclasses import replace
from functools import cache

from little_spider.coach.moves import home_moves
from little_spider.coach.notebook import Step
from little_spider.rules import Deal, Position
from little_spider.rules.cards import is_base


def fair_step(position: Position) -> Step:
    """The first move towards getting most cards home before the next deal buries them."""
    # Sorting the stock forgets its order, so nothing below can depend on it.
    seen = replace(position, stock=tuple(sorted(position.stock)))

    @cache
    def prospects(reached: Position) -> tuple[int, int]:
        after = (reached.play(move) for move in home_moves(reached))
        return max(map(prospects, after), default=_merit(reached))

    move = max(home_moves(seen), key=lambda move: prospects(seen.play(move)), default=Deal())
    return Step(position, move, position.play(move))


def _merit(position: Position) -> tuple[int, int]:
    """Cards home and then, to choose between the colours, how lightly the bases left are buried."""
    aces = position.aces
    burial = sum(
        depth + 1
        for pile in position.piles
        for depth, card in enumerate(reversed(pile))
        if aces and is_base(card, aces)
    )
    return sum(map(len, position.foundations)), -burial
