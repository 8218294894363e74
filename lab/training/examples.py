"""Turns a search, won or not, into examples of how far positions are from a win.

A position is one move further from a win than its best successor. The search has looked beyond
that successor, so what it found there is mixed in, by the share `trust`. Full trust does not work:
the best of thousands of rough estimates is always too hopeful.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab.compiling import kernel
from little_spider.rules import Position
from little_spider.solver.kernels.board import MAX_MOVES, cards_left, is_dealing, list_moves, play
from little_spider.solver.kernels.compiling import as_int, helper
from little_spider.solver.kernels.detours import count_detours
from little_spider.solver.kernels.forward import expand_forward
from little_spider.solver.kernels.frontier import LEVELS, pop, push, reset
from little_spider.solver.kernels.network import NO_ESTIMATE, POINT_BITS, Weights
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXTRA_BYTES,
    NO_NODE,
    Tree,
    add_root,
    clear,
    find_or_add,
    free_nodes,
    spare_copy,
    tree_at,
)
from little_spider.solver.kernels.workspace import WEIGHTS, WORKSPACE, Workspace
from little_spider.solver.layout import BOARD_BYTES
from little_spider.solver.packing import roots_of

POSITIONS_FOR_A_STOCK = 3000


class HeadSettings(NamedTuple):
    """The search that makes one head's examples. `ceiling` caps the moves that a position is said
    to need: its parts are a constant, moves for each card, and moves for each detour."""

    head: int
    width: int
    positions: int
    crowding: int
    ceiling: tuple[float, float, float]
    trust: float = 0.96


class Examples(NamedTuple):
    boards: NDArray[np.int8]
    moves: NDArray[np.float32]
    heads: NDArray[np.int8]

    def chosen(self, numbers: NDArray[np.int64]) -> "Examples":
        return Examples(self.boards[numbers], self.moves[numbers], self.heads[numbers])


def joined(parts: Iterable[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


class ExampleMaker:
    """Searches with one set of weights."""

    def __init__(self, weights: bytes) -> None:
        self._weights = np.frombuffer(bytearray(weights), WEIGHTS)[0]
        self._work = np.zeros(1, WORKSPACE)[0]

    def examples_from(self, position: Position, settings: HeadSettings) -> tuple[Examples, bool]:
        """An example for each position that a narrow search expands, and whether it won."""
        roots = np.array([list(root.board) for root in roots_of(position)], np.int8)
        size = settings.positions + (POSITIONS_FOR_A_STOCK if position.stock else 0)
        arena = np.empty((size * BYTES_PER_NODE + EXTRA_BYTES) // 8, np.int64)
        scratch = np.full(size + 2, np.inf, np.float32), np.zeros(size + 2, np.bool_)
        heads = np.full(size, settings.head, np.int8)
        out = Examples(np.empty((size, BOARD_BYTES), np.int8), np.empty(size, np.float32), heads)
        address: Any = arena.ctypes.data
        count, is_won = _make_examples(
            roots, address, self._work, self._weights, settings, scratch, out
        )
        return out.chosen(np.arange(count)), is_won


@kernel
def _make_examples(
    roots: NDArray[np.int8],
    arena: int,
    work: Workspace,
    weights: Weights,
    settings: HeadSettings,
    scratch: tuple[NDArray[np.float32], NDArray[np.bool_]],
    out: Examples,
) -> tuple[int, bool]:
    tree, (values, is_expanded) = tree_at(arena, len(out.moves)), scratch
    clear(tree)
    reset(work.frontier, settings.width)
    work.evaluator.head = settings.head
    work.crowding, work.likeness = settings.crowding, settings.crowding
    for root in range(len(roots)):
        node = add_root(tree, roots[root])
        tree.nodes[node].estimate = NO_ESTIMATE
        push(work.frontier, tree, node, as_int(0), as_int(0))
    won = NO_NODE
    while not won and work.frontier.waiting and free_nodes(tree) >= MAX_MOVES:
        won = expand_forward(tree, work, weights, pop(work.frontier, tree))
    _note_values(tree, work, values, is_expanded)
    count = 0
    # The first sweep's nodes stand in order of depth, so a node's successors come before it here.
    for node in range(tree.size[0], len(roots), -1):
        if is_expanded[node]:
            board = tree.nodes[node].board
            base, card, detour = settings.ceiling
            out.moves[count] = base + card * cards_left(board) + detour * count_detours(board)
            for n in range(list_moves(board, work.moves)):
                play(spare_copy(tree, board).board, work.moves[n])
                out.moves[count] = min(out.moves[count], 1 + values[find_or_add(tree)])
            values[node] += settings.trust * (out.moves[count] - values[node])
            for byte in range(BOARD_BYTES):
                out.boards[count, byte] = board[byte]
            count += 1
    return count, won != NO_NODE


@helper
def _note_values(
    tree: Tree, work: Workspace, values: NDArray[np.float32], is_expanded: NDArray[np.bool_]
) -> None:
    """Note what the network made of each position, and which have left the frontier."""
    for node in range(1, tree.size[0] + 1):
        board, points = tree.nodes[node].board, tree.nodes[node].estimate
        if not cards_left(board):
            values[node] = 0
        elif points != NO_ESTIMATE and not is_dealing(board):
            moves = points / (1 << POINT_BITS)
            values[node], is_expanded[node] = max(moves, cards_left(board)), True
    frontier = work.frontier
    for level in range(LEVELS):
        for cost in range(frontier.lowest[level], frontier.highest[level] + 1):
            node = frontier.first[level, cost]
            while node:
                is_expanded[node], node = False, tree.nodes[node].next
