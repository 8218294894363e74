"""The learned judgement of a position: a small network, in whole numbers so that it gives the same
answer on every machine.

The first layer is a sum over piles. The same piles recur all through a search, so each pile's
share of the sum is remembered, and most positions cost eight look-ups and the two small layers.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import (
    ANY_SUIT,
    AT_HOME,
    CARDS,
    NO_CARD,
    PILES,
    TOP,
    Board,
    tie_of,
    wait_of,
)
from little_spider.solver.kernels.compiling import helper
from little_spider.solver.kernels.features import MOST_FEATURES, foundation_feature, pile_features

WIDE, NARROW = 128, 32  # the sizes of the hidden layers
SCALE_BITS = 9  # a stored weight is the real one times 2**SCALE_BITS
POINT_BITS = 2  # an estimate is in points, which are quarters of a move
HOPELESS = 200  # the moves that a lost position is said to need
TYPICAL = 100  # the network gives the moves needed beyond this
MEMORY_BITS = 13
MIXER = np.uint64(0x9E3779B97F4A7C15)


class Weights(NamedTuple):
    first: NDArray[np.int16]  # FEATURES by WIDE
    second: NDArray[np.int16]  # NARROW by WIDE
    bias: NDArray[np.int16]  # NARROW
    last: NDArray[np.int16]  # NARROW


class Judge(NamedTuple):
    """The weights, and one search's working space."""

    weights: Weights
    pile_keys: NDArray[np.uint64]
    pile_sums: NDArray[np.int16]
    total: NDArray[np.int16]
    cards: NDArray[np.int64]
    features: NDArray[np.int64]


def new_judge(weights: Weights) -> Judge:
    return Judge(
        weights,
        np.zeros(1 << MEMORY_BITS, np.uint64),
        np.empty((1 << MEMORY_BITS, WIDE), np.int16),
        np.empty(WIDE, np.int16),
        np.empty(CARDS, np.int64),
        np.empty(MOST_FEATURES, np.int64),
    )


@helper
def mix(key: np.uint64, value: int) -> np.uint64:
    key = (key ^ np.uint64(value)) * MIXER
    return key ^ key >> np.uint64(32)


@helper
def estimate(judge: Judge, board: Board) -> int:
    """How far the position seems to be from a win, in points. A risk of losing counts as moves."""
    weights, total = judge.weights, judge.total
    up, down = foundation_feature(board, 0), foundation_feature(board, 1)
    for unit in range(WIDE):
        total[unit] = weights.first[up, unit] + weights.first[down, unit]
    for pile in range(PILES):
        _add_pile(judge, board, pile)
    for unit in range(WIDE):
        total[unit] = max(total[unit], np.int16(0))
    points = TYPICAL << 2 * SCALE_BITS
    for row in range(NARROW):
        inner = np.int32(0)
        for unit in range(WIDE):
            inner = np.int32(inner + total[unit] * weights.second[row, unit])
        points += max((inner >> SCALE_BITS) + weights.bias[row], 0) * weights.last[row]
    return points >> 2 * SCALE_BITS - POINT_BITS


@helper
def _add_pile(judge: Judge, board: Board, pile: int) -> None:
    # Two piles with one key would only mislead the judgement. No verdict rests on it.
    tie, card = tie_of(board, pile), board[TOP + pile]
    at_home = board[AT_HOME + tie] if card == NO_CARD and tie != ANY_SUIT else 0
    key = np.uint64(1 + tie + 8 * at_home) * MIXER
    while card != NO_CARD:
        key = (key ^ np.uint64(card * 16 + wait_of(board, card))) * MIXER
        card = board[card]
    slot = key >> np.uint64(64 - MEMORY_BITS)
    pile_sum = judge.pile_sums[slot]
    if judge.pile_keys[slot] != key:
        judge.pile_keys[slot] = key
        for unit in range(WIDE):
            pile_sum[unit] = 0
        for n in range(pile_features(board, pile, judge.cards, judge.features)):
            _add(pile_sum, judge.weights.first[judge.features[n]])
    _add(judge.total, pile_sum)


@helper
def _add(total: NDArray[np.int16], part: NDArray[np.int16]) -> None:
    for unit in range(WIDE):
        total[unit] += part[unit]
