"""The learned estimate of a position: a small network, in whole numbers so that it gives the same
answer on every machine.

The first layer is a sum over piles. The same piles recur all through a search, so each pile's share
of the sum is cached, and a move costs two look-ups and the two small layers. There are two sets of
small layers, or *heads*. SAFE adds many moves for a risk of losing, and SHORT adds few.
"""

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import SUIT, Board, Numbers, suit_above, top_of, under
from little_spider.solver.kernels.compiling import MIXER, as_int, field, helper, mix
from little_spider.solver.kernels.features import (
    FEATURES,
    MAX_FEATURES,
    foundations_feature,
    pile_features,
)
from little_spider.solver.kernels.vectors import (
    NARROW,
    PAIRS,
    SCALE_BITS,
    WIDE,
    Shorts,
    small_layers,
    sum_rows,
)
from little_spider.solver.layout import (
    ANY_SUIT,
    AT_HOME,
    CARDS,
    DEAL,
    HOME,
    NO_CARD,
    PILES,
    SUITS,
    VARIANT,
)

POINT_BITS = 2  # an estimate is in points, which are quarters of a move
NO_ESTIMATE = 1 << 14  # for a position that has a stock, or is lost at a glance
TYPICAL = 100  # the network gives the moves needed beyond this
SAFE, SHORT, HEADS = range(3)
# A wide beam needs all of the cache. Other searches use a part that fits the processor's cache.
CACHE_BITS, FEWER_CACHE_BITS = 12, 9


class Weights:
    """`solver/weights.bin` is these bytes."""

    first: NDArray[np.int8] = field(np.int8, FEATURES, WIDE)
    second: Shorts = field(np.int16, HEADS, PAIRS, NARROW, 2)
    bias: Shorts = field(np.int16, HEADS, NARROW)
    last: Shorts = field(np.int16, HEADS, NARROW)


class Evaluator:
    """The cache, and the first layer of the position whose moves are being estimated."""

    cached_sums: Shorts = field(np.int16, 1 << CACHE_BITS, WIDE)
    sums: Shorts = field(np.int16, PILES, WIDE)
    total: Shorts = field(np.int16, WIDE)
    changed: Shorts = field(np.int16, WIDE)
    cached_keys: NDArray[np.uint64] = field(np.uint64, 1 << CACHE_BITS)
    keys: NDArray[np.uint64] = field(np.uint64, PILES)
    hashes: NDArray[np.uint64] = field(np.uint64, PILES)  # of each pile's cards
    suits: Numbers = field(np.int64, PILES)  # for each pile, a byte of count for each suit
    cards: Numbers = field(np.int64, CARDS)
    features: Numbers = field(np.int64, MAX_FEATURES)
    head: int
    is_wide: bool = field(np.bool_)  # whether it uses all of the cache


@helper
def focus_on(evaluator: Evaluator, weights: Weights, board: Board) -> None:
    """Prepare to estimate the position's moves."""
    total = evaluator.total
    for unit in range(WIDE):
        total[unit] = 0
    for pile in range(PILES):
        above, card = suit_above(board, pile), top_of(board, pile)
        hashed = mix(MIXER, above + 8 * board[VARIANT])
        suits = 0 if above == ANY_SUIT else 1 << 8 * above
        while card != NO_CARD:
            hashed += _hash(card, under(board, card))
            suits += 1 << 8 * SUIT[card]
            card = under(board, card)
        evaluator.hashes[pile], evaluator.suits[pile] = hashed, suits
        evaluator.keys[pile] = _key(hashed, suits, _progress(board))
        slot = _cached(evaluator, weights, board, pile, evaluator.keys[pile])
        for unit in range(WIDE):
            evaluator.sums[pile, unit] = evaluator.cached_sums[slot, unit]
            total[unit] += evaluator.cached_sums[slot, unit]


@helper
def estimate(evaluator: Evaluator, weights: Weights, before: Board, move: int, after: Board) -> int:
    """How far a move of the position in focus seems to leave it from a win, in points. A risk of
    losing counts as moves. The last deal puts the position after it in focus."""
    if move == DEAL:
        focus_on(evaluator, weights, after)
    changed, progress = evaluator.changed, _progress(after)
    up, down = foundations_feature(after, as_int(0)), foundations_feature(after, as_int(1))
    for unit in range(WIDE):
        changed[unit] = evaluator.total[unit] + weights.first[up, unit] + weights.first[down, unit]
    source, target = move >> 4, move & 15
    card = top_of(before, source) if move != DEAL else NO_CARD
    for pile in range(PILES if move != DEAL else 0):
        hashed, suits = evaluator.hashes[pile], evaluator.suits[pile]
        if pile == source:
            hashed, suits = hashed - _hash(card, under(before, card)), suits - (1 << 8 * SUIT[card])
        elif pile == target:
            hashed, suits = hashed + _hash(card, under(after, card)), suits + (1 << 8 * SUIT[card])
        elif target != HOME:
            continue
        key = _key(hashed, suits, progress)
        if key != evaluator.keys[pile]:
            slot = _cached(evaluator, weights, after, pile, key)
            for unit in range(WIDE):
                changed[unit] += evaluator.cached_sums[slot, unit] - evaluator.sums[pile, unit]
    return _output(evaluator, weights)


@helper
def _output(evaluator: Evaluator, weights: Weights) -> int:
    changed, head = evaluator.changed, evaluator.head
    for unit in range(WIDE):
        changed[unit] = max(changed[unit], np.int16(0))
    beyond = small_layers(changed, weights.second[head], weights.bias[head], weights.last[head])
    return (TYPICAL << 2 * SCALE_BITS) + beyond >> 2 * SCALE_BITS - POINT_BITS


@helper
def _hash(card: int, beneath: int) -> np.uint64:
    return mix(mix(MIXER, card), beneath)


@helper
def _progress(board: Board) -> int:
    """A byte for each foundation's length."""
    progress = 0
    for suit in range(SUITS):
        progress |= as_int(board[AT_HOME + suit]) << 8 * suit
    return progress


@helper
def _key(hashed: np.uint64, suits: int, progress: int) -> np.uint64:
    """A pile's key in the cache. Its features depend on its cards, and on the foundations of the
    suits that it holds or lies under."""
    has_suit = (suits + 0x7F7F7F7F & 0x80808080) >> 7
    return (hashed ^ np.uint64(progress & has_suit * 0xFF)) * MIXER


@helper
def _cached(evaluator: Evaluator, weights: Weights, board: Board, pile: int, key: np.uint64) -> int:
    """The row of the cache that holds the pile's sum. Two piles with one key would only mislead the
    estimate: no verdict rests on it."""
    slot = as_int(key >> np.uint64(64 - (CACHE_BITS if evaluator.is_wide else FEWER_CACHE_BITS)))
    if evaluator.cached_keys[slot] != key:
        evaluator.cached_keys[slot] = key
        count = pile_features(board, pile, evaluator.cards, evaluator.features)
        sum_rows(weights.first, evaluator.features, count, evaluator.cached_sums[slot])
    return slot
