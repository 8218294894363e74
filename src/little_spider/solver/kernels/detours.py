"""A card needs a *detour* if it cannot go home from where it lies: its pile does not reach its
foundation, or a card beneath it must go there first. So a win takes at least one move for each card
and one more for each detour."""

from little_spider.solver.kernels.board import (
    EARLIER,
    Board,
    Numbers,
    is_dealing,
    reaches,
    top_of,
    under,
)
from little_spider.solver.kernels.compiling import helper
from little_spider.solver.layout import HOME, NO_CARD, PILES


@helper
def cards_from(board: Board, card: int) -> int:
    """A bit for the card, and for each beneath it."""
    cards = 0
    while card != NO_CARD:
        cards, card = cards | 1 << card, under(board, card)
    return cards


@helper
def count_detours(board: Board) -> int:
    """None are counted until the stock is out, as that may change what a pile reaches."""
    count = 0
    for pile in range(0 if is_dealing(board) else PILES):
        card = top_of(board, pile)
        cards = cards_from(board, card)
        while card != NO_CARD:
            count += _needs_detour(board, pile, card, cards)
            cards, card = cards ^ 1 << card, under(board, card)
    return count


@helper
def change_in_detours(board: Board, piles: Numbers, move: int) -> int:
    """The stock must be out. `piles` has each pile's cards as bits. Only the card that moves can
    gain or lose a detour, as no card lies on it."""
    source, target = move >> 4, move & 15
    if target == HOME:
        return 0
    card = top_of(board, source)
    after = _needs_detour(board, target, card, piles[target])
    return after - _needs_detour(board, source, card, piles[source])


@helper
def _needs_detour(board: Board, pile: int, card: int, beneath: int) -> int:
    return int(not reaches(board, pile, card)) | int(beneath & EARLIER[card] != 0)
