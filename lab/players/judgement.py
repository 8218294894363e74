"""Rules of thumb: what a person might count in a position. The weights are round guesses."""

from little_spider.solver.kernels.board import (
    NEIGHBOURS,
    NO_CARD,
    PILES,
    SUIT,
    TOP,
    TURN,
    Board,
    cards_left,
)
from little_spider.solver.kernels.compiling import helper

CARD = 2  # for each card that is not home
BREAK = 8  # for each card that lies on one that is not its neighbour in rank
EMPTY_PILE = 12  # for each empty pile, while more than FEW_CARDS are left
OUT_OF_ORDER = 4  # for each card that lies above one of its suit that is wanted sooner
FEW_CARDS = 12


@helper
def trouble(board: Board, stacks_in_reverse: bool) -> int:
    """Lower is better."""
    left = cards_left(board)
    total = CARD * left
    for pile in range(PILES):
        card = board[TOP + pile]
        if card == NO_CARD and left > FEW_CARDS:
            total += EMPTY_PILE
        while card != NO_CARD and board[card] != NO_CARD:
            total += BREAK * (not NEIGHBOURS[card, board[card]])
            if stacks_in_reverse:
                total += OUT_OF_ORDER * _is_out_of_order(board, card)
            card = board[card]
    return total


@helper
def _is_out_of_order(board: Board, card: int) -> bool:
    under = board[card]
    while under != NO_CARD and not (SUIT[under] == SUIT[card] and TURN[under] < TURN[card]):
        under = board[under]
    return bool(under != NO_CARD)
