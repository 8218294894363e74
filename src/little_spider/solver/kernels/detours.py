"""A card needs a *detour* if it cannot go home from where it lies: its pile does not reach its
foundation, or a card beneath it must go there first. So a win takes at least one move for each card
and one more for each detour."""

from little_spider.solver.kernels.board import ORDER, Board, is_dealing, reaches, top_of, under
from little_spider.solver.kernels.compiling import helper
from little_spider.solver.layout import HOME, NO_CARD, PILES


@helper
def count_detours(board: Board) -> int:
    """None are counted until the stock is out, as that may change what a pile reaches."""
    count = 0
    for pile in range(0 if is_dealing(board) else PILES):
        card = top_of(board, pile)
        while card != NO_CARD:
            count += _needs_detour(board, pile, card, under(board, card))
            card = under(board, card)
    return count


@helper
def change_in_detours(board: Board, move: int) -> int:
    """The stock is out. Only the card that moves is affected, as it lies beneath no other."""
    source, target = move >> 4, move & 15
    if target == HOME:
        return 0
    card = top_of(board, source)
    after = _needs_detour(board, target, card, top_of(board, target))
    return int(after) - int(_needs_detour(board, source, card, under(board, card)))


@helper
def _needs_detour(board: Board, pile: int, card: int, beneath: int) -> bool:
    if not reaches(board, pile, card):
        return True
    while beneath != NO_CARD and not card - ORDER[card] <= beneath < card:
        beneath = under(board, beneath)
    return beneath != NO_CARD
