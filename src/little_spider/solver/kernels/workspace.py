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
    NUMBERS,
    PILES,
    STATE_BYTES,
)

NEW, STARTING, SEARCHING = range(3)  # a message's phases
MAX_STYLES = 16


class Message:
    options: int = field(np.int64)
    position_limit: int = field(np.int64)
    memory_limit: int = field(np.int64)
    seed: int = field(np.int64)
    root_count: int = field(np.int64)
    phase: int = field(np.int64)
    outcome: int = field(np.int64)
    positions: int = field(np.int64)
    root: int = field(np.int64)
    length: int = field(np.int64)
    moved: int = field(np.int64)
    reaching: int = field(np.int64)
    homed: int = field(np.int64)
    roots: Board = field(np.int8, MAX_ROOTS, BOARD_BYTES)
    line: NDArray[np.uint8] = field(np.uint8, MAX_LINE)
    padding: Board = field(np.int8, 24)  # so that the evaluator starts on a cache line


class Target:
    """The position that a backward or relaxed search is about, and scratch space for it."""

    board: Board = field(np.int8, BOARD_BYTES)
    piles: Numbers = field(np.int64, PILES, CARDS + 1)  # from the bottom, ending with NO_CARD
    sizes: Numbers = field(np.int64, PILES)
    cards: Numbers = field(np.int64, CARDS)
    returning: int = field(np.int64)  # a bit for each card that could move and come back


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
    kinds: int = field(np.int64)
    rooms: Numbers = field(np.int64, MAX_STYLES)
    used: Numbers = field(np.int64, MAX_STYLES)
    waypoint: Board = field(np.int8, BOARD_BYTES)
    opening: int = field(np.int64)  # the number of moves to it, which start the message's line
    # The search under way.
    skipped: int = field(np.int64)  # as many if it heads for the waypoint, and otherwise 0
    attempt: int = field(np.int64)
    kind: int = field(np.int64)
    best: int = field(np.int64)
    capacity: int = field(np.int64)
    arena_bytes: int = field(np.int64)
    spent: int = field(np.int64)  # the positions of the searches before it
    crowding: int = field(np.int64)
    likeness: int = field(np.int64)
    greed: int = field(np.int64)
    noise: int = field(np.int64)  # each cost is raised by a random amount below this
    seed: np.uint64 = field(np.uint64)


WORKSPACE, WEIGHTS = record_type(Workspace), record_type(Weights)
assert WORKSPACE.itemsize <= STATE_BYTES
assert tuple(Message.__annotations__)[: len(NUMBERS)] == NUMBERS
