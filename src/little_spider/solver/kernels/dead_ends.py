"""Positions that are lost for want of a closing card. `solver.proofs` has the proof."""

from little_spider.solver.kernels.board import (
    NO_CARD,
    PILES,
    TOP,
    TURN,
    TURNS,
    Board,
    cards_left,
    is_dealing,
    reaches,
)
from little_spider.solver.kernels.compiling import helper


@helper
def is_dead_end(board: Board) -> bool:
    if is_dealing(board) or not cards_left(board):
        return False
    for pile in range(PILES):
        card = board[TOP + pile]
        if card == NO_CARD:
            continue
        while board[card] != NO_CARD:
            card = board[card]
        if TURN[card] == TURNS - 1 and reaches(board, pile, card):
            return False
    return True
