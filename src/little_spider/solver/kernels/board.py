"""The moves of a board. `solver.layout` says what its bytes mean."""

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.compiling import MIXER, as_int, as_words, helper, mix
from little_spider.solver.layout import (
    ANY_SUIT,
    AT_HOME,
    BOARD_BYTES,
    CARDS,
    DEAL,
    FILLS,
    HOME,
    KEEPS_LIMIT,
    NO_CARD,
    NO_WRAP,
    PILES,
    RANKS,
    STOCK,
    SUIT_ABOVE,
    SUITS,
    TOP,
    UPPER_PILES,
    VARIANT,
)

Board = NDArray[np.int8]
Numbers = NDArray[np.int64]

WORDS = BOARD_BYTES // 8
_SALTS = np.arange(WORDS, dtype=np.uint64) * MIXER
MAX_MOVES = 48  # 32 builds (four fives and four sixes on top) and 4 to the foundations

SUIT = np.arange(CARDS) // RANKS
ORDER = np.arange(CARDS) % RANKS
RANK = np.where(SUIT < 2, ORDER, RANKS - 1 - ORDER)
# For each card, a bit for each card of its suit that goes home before it.
EARLIER = 2 ** np.arange(CARDS) - 2 ** (np.arange(CARDS) - ORDER)
TOP_RANK = np.append(RANK, RANKS)  # as RANK, but NO_CARD has a rank of its own


def _supports(variant: int) -> Numbers:
    """For each card, a bit for each card that it may be put on, and for NO_CARD if it may fill an
    empty pile."""
    gaps = [1] if variant & NO_WRAP else [1, RANKS - 1]
    neighbours: Numbers = np.isin(abs(RANK[:, None] - RANK), gaps) @ 2 ** np.arange(CARDS)
    return neighbours | (1 << NO_CARD if variant & FILLS else 0)


_SUPPORTS = np.array([_supports(variant) for variant in range(NO_WRAP + FILLS + 1)])


@helper
def supports_of(board: Board, card: int) -> int:
    return int(_SUPPORTS[np.uint8(board[VARIANT]), np.uint64(card)])


@helper
def fits_on(board: Board, card: int, other: int) -> int:
    """1 if the card may be put on a pile with this top card, which may be NO_CARD, and else 0."""
    return supports_of(board, card) >> other & 1


@helper
def may_return(board: Board, card: int) -> int:
    """1 if the card could be put back on what it lies on, and else 0."""
    return fits_on(board, card, under(board, card))


@helper
def top_of(board: Board, pile: int) -> int:
    return as_int(board[TOP + pile])


@helper
def top_ranks(board: Board) -> int:
    """Four bits for each rank, which count the piles that have it on top."""
    ranks = 0
    for pile in range(PILES):
        ranks += 1 << 4 * TOP_RANK[top_of(board, pile)]
    return ranks


@helper
def under(board: Board, card: int) -> int:
    return as_int(board[card])


@helper
def suit_above(board: Board, pile: int) -> int:
    return as_int(board[SUIT_ABOVE + pile - UPPER_PILES]) if pile >= UPPER_PILES else ANY_SUIT


@helper
def reaches(board: Board, pile: int, card: int) -> bool:
    """Whether the pile reaches this card's foundation."""
    above = suit_above(board, pile)
    return bool(above == ANY_SUIT or above == SUIT[card])


@helper
def wait_of(board: Board, card: int) -> int:
    """How many cards of its suit must still go home before this one."""
    return int(ORDER[card] - board[AT_HOME + SUIT[card]])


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
def has_no_closing_card(board: Board) -> bool:
    """Such a position is lost: `rules.closing` has the argument."""
    if is_dealing(board) or board[VARIANT] & FILLS or not cards_left(board):
        return False
    for suit in range(SUITS):
        last = suit * RANKS + RANKS - 1
        if wait_of(board, last) >= 0 and board[last] == NO_CARD:
            for pile in range(PILES):
                card = top_of(board, pile)
                while card != NO_CARD and card != last:
                    card = under(board, card)
                if card == last and reaches(board, pile, last):
                    return False
    return True


@helper
def loses_closing_card(after: Board, move: int) -> bool:
    """Whether the move left no closing card. Only a deal, or emptying a pile, can do so."""
    return (move == DEAL or top_of(after, move >> 4) == NO_CARD) and has_no_closing_card(after)


@helper
def is_final(board: Board, move: int) -> bool:
    """Whether no legal move would take this one back."""
    if move == DEAL or move & 15 == HOME:
        return True
    return not may_return(board, top_of(board, move >> 4))


@helper
def list_moves(board: Board, moves: Numbers) -> int:
    """Write the legal moves, and return how many there are."""
    count = 0
    for source in range(PILES):
        card = top_of(board, source)
        if card == NO_CARD:
            continue
        if wait_of(board, card) == 0 and reaches(board, source, card):
            moves[count] = source * 16 + HOME
            count += 1
        if not is_dealing(board):
            supports = supports_of(board, card)
            for target in range(PILES):
                moves[count] = source * 16 + target  # kept only if counted, which spares a branch
                count += supports >> top_of(board, target) & 1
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
    card = top_of(board, pile)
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
            put(board, pile, take(board, as_int(STOCK - TOP)))
    if not is_dealing(board) and not board[KEEPS_LIMIT]:
        for lower in range(PILES - UPPER_PILES):
            board[SUIT_ABOVE + lower] = ANY_SUIT


@helper
def copy(source: Board, target: Board) -> None:
    words, copied = as_words(source), as_words(target)
    for word in range(WORDS):
        copied[word] = words[word]


@helper
def are_equal(board: Board, other: Board) -> bool:
    words, others, difference = as_words(board), as_words(other), np.uint64(0)
    for word in range(WORDS):
        difference |= words[word] ^ others[word]
    return not difference


@helper
def hash_of(board: Board) -> np.uint64:
    words, key = as_words(board), np.uint64(0)
    for word in range(WORDS):
        key += mix(_SALTS[word], words[word])
    return key * MIXER
