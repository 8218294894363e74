"""The memory that every kernel shares, apart from the arena that holds its positions."""

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import MAX_MOVES, Board, Numbers
from little_spider.solver.kernels.compiling import field, record_type
from little_spider.solver.kernels.counts import Tally
from little_spider.solver.kernels.frontier import Frontier
from little_spider.solver.kernels.network import Evaluator, Weights
from little_spider.solver.layout import (
    BOARD_BYTES,
    CARDS,
    MAX_LINE,
    MAX_ROOTS,
    PILES,
    STATE_BYTES,
    Header,
)

NEW, STARTING, SEARCHING = range(3)  # a message's phases
MAX_STYLES = 16


class Message(Header):
    roots: Board = field(np.int8, MAX_ROOTS, BOARD_BYTES)
    line: NDArray[np.uint8] = field(np.uint8, MAX_LINE)
    padding: Board = field(np.int8, 24)  # so that the evaluator starts on a cache line


class Target:
    """The position that a backward or relaxed search is about, and scratch space for it."""

    board: Board = field(np.int8, BOARD_BYTES)
    piles: Numbers = field(np.int64, PILES, CARDS + 1)  # from the bottom, ending with NO_CARD
    sizes: Numbers = field(np.int64, PILES)
    cards: Numbers = field(np.int64, CARDS)
    returning: int  # a bit for each card that could move and come back


class Workspace:
    message: Message = field(Message)
    evaluator: Evaluator = field(Evaluator)
    frontier: Frontier = field(Frontier)
    target: Target = field(Target)
    tally: Tally = field(Tally)
    board: Board = field(np.int8, BOARD_BYTES)
    moves: Numbers = field(np.int64, MAX_MOVES)
    tops: Numbers = field(np.int64, PILES)
    # The schedule: the kinds of search that may still be of use, and for each style the positions
    # that its next turn gets, and that all of its turns will then have had.
    kinds: int
    rooms: Numbers = field(np.int64, MAX_STYLES)
    used: Numbers = field(np.int64, MAX_STYLES)
    waypoint: Board = field(np.int8, BOARD_BYTES)
    opening: int  # the number of moves to it, which start the message's line
    # The search under way.
    skipped: int  # as many if it heads for the waypoint, and otherwise 0
    attempt: int
    kind: int
    best: int
    capacity: int
    arena_bytes: int
    spent: int  # the positions of the searches before it
    crowding: int
    likeness: int
    greed: int
    noise: int  # each cost is raised by a random amount below this
    seed: np.uint64 = field(np.uint64)


WORKSPACE, WEIGHTS = record_type(Workspace), record_type(Weights)
assert WORKSPACE.itemsize <= STATE_BYTES
