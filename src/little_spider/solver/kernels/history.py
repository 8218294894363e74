"""What each move did to the network's estimate when it was last judged.

A beam's positions have most of their moves in common, and a move that is bad in one is usually bad
in the next. So most need not be judged again.
"""

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import Board, top_of, under
from little_spider.solver.kernels.compiling import MIXER, as_int, bucket, field, helper
from little_spider.solver.layout import HOME, NO_CARD

SLOTS = 1 << 13
UNKNOWN = -1000  # better than any move


class History:
    keys: NDArray[np.int32] = field(np.int32, SLOTS)
    changes: NDArray[np.int16] = field(np.int16, SLOTS)


@helper
def forget(history: History) -> None:
    for slot in range(SLOTS):
        history.keys[slot] = -1


@helper
def remember(history: History, board: Board, move: int, change: int) -> None:
    key, slot = _key_and_slot(board, move)
    history.keys[slot], history.changes[slot] = key, change


@helper
def recall(history: History, board: Board, move: int) -> int:
    """The move seems a point better each time, so that it is judged afresh in the end."""
    key, slot = _key_and_slot(board, move)
    if history.keys[slot] != key:
        return UNKNOWN
    change = as_int(history.changes[slot])
    history.changes[slot] = max(change - 1, UNKNOWN)
    return change


@helper
def _key_and_slot(board: Board, move: int) -> tuple[int, int]:
    """A move is known by its two piles, its card, and the cards that it leaves and lands on."""
    card = top_of(board, move >> 4)
    joined = NO_CARD if move & 15 == HOME else top_of(board, move & 15)
    key = ((move * 64 + card) * 64 + under(board, card)) * 64 + joined
    return key, bucket(np.uint64(key) * MIXER, as_int(SLOTS))
