"""What the network is told about a position: a list of feature numbers for each pile.

A *break* is a card on one that is not its neighbour in rank. A pile's *run* is its cards above the
last break, and the run's lowest card is its *anchor*. A card's *kind* is its turn and direction.
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import (
    ANY_SUIT,
    AT_HOME,
    NEIGHBOURS,
    NO_CARD,
    RANK,
    SUIT,
    SUITS,
    TOP,
    TURN,
    TURNS,
    Board,
    tie_of,
    wait_of,
)
from little_spider.solver.kernels.compiling import helper

Numbers = NDArray[np.int64]

KINDS = 2 * TURNS
KIND = SUIT // 2 * TURNS + TURN
FREE, OWN, STRAY, FOOTINGS = range(4)  # a card in an untied pile, or in its own or another's

_SHAPES = (
    (KINDS, KINDS + TURNS + FOOTINGS),
    (KINDS, FOOTINGS, 7),
    (SUITS, 8, FOOTINGS, 8),
    (KINDS, 6, 2, FOOTINGS),
    (TURNS, TURNS + 1, 3),
    (TURNS, TURNS, 2),
    (TURNS, TURNS + 1, 4),
    (3, 16, 6),
    (TURNS, 64),
    (SUITS + 1, TURNS + 1),
    (2, TURNS + 1, TURNS + 1),
)
(LIES_ON, COVER, WAIT, BLOCKS, DELAYS, RUN, ANCHOR, SIZE, STEPS, EMPTY, FOUNDATION, FEATURES) = (
    sum(map(prod, _SHAPES[:n])) for n in range(len(_SHAPES) + 1)
)
MOST_FEATURES = 5 * 52 + 4 * 8 + 2


@helper
def foundation_feature(board: Board, direction: int) -> int:
    first, second = board[AT_HOME + 2 * direction], board[AT_HOME + 2 * direction + 1]
    return int(FOUNDATION + (direction * (TURNS + 1) + first) * (TURNS + 1) + second)


@helper
def pile_features(board: Board, pile: int, cards: Numbers, out: Numbers) -> int:
    """Write the pile's features and return how many there are. `cards` is scratch space."""
    tie, card = tie_of(board, pile), int(board[TOP + pile])
    if card == NO_CARD:
        out[0] = EMPTY + tie * (TURNS + 1) + (0 if tie == ANY_SUIT else board[AT_HOME + tie])
        return 1
    size = breaks = steps = 0
    anchor = card
    while card != NO_CARD:
        under = int(board[card])
        cards[size] = card
        _place_features(board, card, tie, size, breaks, out[3 * size :])
        if not breaks:
            anchor = card
        if size < 3:
            steps += _step(card, under) << 2 * size
        breaks += under != NO_CARD and not NEIGHBOURS[card, under]
        size += 1
        card = under
    count = 3 * size
    count += _order_features(board, tie, cards[:size], out[count:])
    top, below = RANK[cards[0]], TURNS if board[anchor] == NO_CARD else RANK[board[anchor]]
    out[count] = RUN + (top * TURNS + RANK[anchor]) * 2 + (tie == ANY_SUIT)
    out[count + 1] = ANCHOR + (RANK[anchor] * (TURNS + 1) + below) * 4 + min(breaks, 3)
    out[count + 2] = SIZE + (tie // 2 * 16 + min(size, 15)) * 6 + min(breaks, 5)
    out[count + 3] = STEPS + top * 64 + steps
    return count + 4


@helper
def _place_features(
    board: Board, card: int, tie: int, depth: int, breaks: int, out: Numbers
) -> None:
    """Three features: what the card lies on, what covers it, and how soon it is wanted."""
    footing, under = _footing(card, tie), board[card]
    if under == NO_CARD:
        support = KINDS + TURNS + footing
    else:
        support = KINDS + TURN[under] if SUIT[under] == SUIT[card] else KIND[under]
    cover = 3 + min(breaks, 3) if breaks else min(depth, 2) + (depth > 3)
    wait = SUIT[card] * 8 + min(wait_of(board, card), 7)
    out[0] = LIES_ON + KIND[card] * (KINDS + TURNS + FOOTINGS) + support
    out[1] = COVER + (KIND[card] * FOOTINGS + footing) * 7 + cover
    out[2] = WAIT + (wait * FOOTINGS + footing) * 8 + min(depth, 7)


@helper
def _order_features(board: Board, tie: int, cards: Numbers, out: Numbers) -> int:
    """For each card, which cards beneath it are wanted sooner: of any suit, and of its own."""
    count = breaks = beneath = 0  # `beneath` has a bit for each card
    soonest = TURNS
    for depth in range(len(cards) - 1, -1, -1):
        card, under = cards[depth], board[cards[depth]]
        wait, on_break = wait_of(board, card), under != NO_CARD and not NEIGHBOURS[card, under]
        breaks += on_break
        out[count] = DELAYS + (wait * (TURNS + 1) + soonest) * 3 + min(breaks, 2)
        count += 1
        earlier = beneath >> card - TURN[card] & (1 << TURN[card]) - 1
        if earlier:
            gap = 0
            while gap < 5 and earlier & (1 << TURN[card] - 1 - gap) - 1:
                gap += 1
            block = (KIND[card] * 6 + gap) * 2 + on_break
            out[count] = BLOCKS + block * FOOTINGS + _footing(card, tie)
            count += 1
        soonest = min(soonest, wait)
        beneath |= 1 << card
    return count


@helper
def _footing(card: int, tie: int) -> int:
    return FREE if tie == ANY_SUIT else OWN if tie == SUIT[card] else STRAY


@helper
def _step(card: int, under: int) -> int:
    """0 on the table, 1 on a break, 2 on a higher neighbour and 3 on a lower one."""
    if not NEIGHBOURS[card, under]:
        return int(under != NO_CARD)
    return 2 if RANK[under] == (RANK[card] + 1) % TURNS else 3
