"""A position as 72 bytes, and its moves. The bytes are also the position's exact key.

Suits 0 and 1 are built up, and 2 and 3 down. A card is `suit * 13 + turn`, where its turn is the
number of cards that go home before it. Each card records what it lies on, so a move rewrites three
bytes however long the piles are. The stock is a ninth pile.
"""

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.compiling import helper

Board = NDArray[np.int8]

CARDS, SUITS, TURNS, PILES, UPPER_PILES = 52, 4, 13, 8, 4
NO_CARD = CARDS
ANY_SUIT = SUITS

# Where things are in a board. Its first 52 bytes are the card under each card.
TOP = CARDS  # each pile's top card
STOCK = TOP + PILES  # the next card of the stock
AT_HOME = STOCK + 1  # for each suit, how many cards are on its foundation
TIE = AT_HOME + SUITS  # for each lower pile, the only suit that it may send home, or ANY_SUIT
TIES_LAST = TIE + PILES - UPPER_PILES  # whether the ties outlast the stock
BOARD_BYTES = 72

# A move is `source * 16 + target`.
HOME = PILES
DEAL = PILES * 16
MOST_MOVES = 48  # 32 builds (four fives and four sixes on top) and 4 to the foundations

SUIT = np.arange(CARDS, dtype=np.int8) // TURNS
TURN = np.arange(CARDS, dtype=np.int8) % TURNS
RANK = np.where(SUIT < 2, TURN, TURNS - 1 - TURN)
# Indexed by two cards. NO_CARD is nobody's neighbour, so an empty pile takes nothing.
NEIGHBOURS = np.zeros((CARDS + 1, CARDS + 1), np.bool_)
NEIGHBOURS[:CARDS, :CARDS] = abs(RANK[:, None] - RANK) % (TURNS - 2) == 1


@helper
def tie_of(board: Board, pile: int) -> int:
    return int(board[TIE + pile - UPPER_PILES]) if pile >= UPPER_PILES else ANY_SUIT


@helper
def reaches(board: Board, pile: int, card: int) -> bool:
    """Whether the pile reaches this card's foundation."""
    tie = tie_of(board, pile)
    return bool(tie == ANY_SUIT or tie == SUIT[card])


@helper
def wait_of(board: Board, card: int) -> int:
    """How many cards of its suit must still go home before this one."""
    return int(TURN[card] - board[AT_HOME + SUIT[card]])


@helper
def cards_left(board: Board) -> int:
    left = CARDS
    for suit in range(SUITS):
        left -= board[AT_HOME + suit]
    return left


@helper
def is_dealing(board: Board) -> bool:
    return bool(board[STOCK] != NO_CARD)


@helper
def list_moves(board: Board, moves: NDArray[np.int64]) -> int:
    """Write the legal moves, and return how many there are."""
    count = 0
    for source in range(PILES):
        card = board[TOP + source]
        if card == NO_CARD:
            continue
        if wait_of(board, card) == 0 and reaches(board, source, card):
            moves[count] = source * 16 + HOME
            count += 1
        if not is_dealing(board):
            for target in range(PILES):
                moves[count] = source * 16 + target  # kept only if counted, which spares a branch
                count += NEIGHBOURS[card, board[TOP + target]]
    if is_dealing(board):
        moves[count] = DEAL
        count += 1
    return count


@helper
def play(board: Board, move: int) -> None:
    """Make a legal move in place."""
    source, target = move >> 4, move & 15
    if move == DEAL:
        _deal(board)
    elif target == HOME:
        board[AT_HOME + SUIT[take(board, source)]] += 1
    else:
        put(board, target, take(board, source))


@helper
def take(board: Board, pile: int) -> int:
    card = int(board[TOP + pile])
    board[TOP + pile] = board[card]
    board[card] = NO_CARD
    return card


@helper
def put(board: Board, pile: int, card: int) -> None:
    board[card] = board[TOP + pile]
    board[TOP + pile] = card


@helper
def _deal(board: Board) -> None:
    for pile in range(PILES):
        if is_dealing(board):
            put(board, pile, take(board, STOCK - TOP))
    if not is_dealing(board) and not board[TIES_LAST]:
        for lower in range(PILES - UPPER_PILES):
            board[TIE + lower] = ANY_SUIT
