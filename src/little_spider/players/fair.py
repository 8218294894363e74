"""Play while a stock remains, from the cards that the player can see."""

from dataclasses import replace
from functools import cache

from little_spider.rules import Deal, Move, Position, closing_cards
from little_spider.rules.cards import is_base

Merit = tuple[bool, int, int]


def fair_move(position: Position, *, keep_closing_card: bool = True) -> Move:
    """The first move of the line that gets most cards home before the next deal buries them. If it
    can, it keeps a closing card: it neither plays the last one nor makes it a base card."""
    # Sorting the stock forgets its order, so nothing below can depend on it.
    seen = replace(position, stock=tuple(sorted(position.stock)))

    def after_dealing(reached: Position) -> Merit:
        return keep_closing_card and bool(closing_cards(reached)), *_progress(reached)

    def after_playing(reached: Position, move: Move) -> Merit:
        return after_dealing(reached) if move == Deal() else prospects(reached.play(move))

    @cache
    def prospects(reached: Position) -> Merit:
        return max(after_playing(reached, move) for move in reached.legal_moves())

    return max(seen.legal_moves(), key=lambda move: after_playing(seen, move))


def _progress(position: Position) -> tuple[int, int]:
    """The number of cards home. Ties, as between the two colours, go to the position whose
    remaining base cards lie under the fewest cards."""
    aces = position.aces
    burial = sum(
        depth + 1
        for pile in position.piles
        for depth, card in enumerate(reversed(pile))
        if aces and is_base(card, aces)
    )
    return sum(map(len, position.foundations)), -burial
