"""Turns a search, won or not, into examples of how far positions are from a win.

A position is one move further from a win than its best successor. The search has looked beyond
that successor, so what it found there is mixed in, by the share `trust`. Full trust does not work:
the best of thousands of rough estimates is always too hopeful.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.rules import Position
from little_spider.solver.kernels.board import cards_left, is_dealing, list_moves, play
from little_spider.solver.kernels.compiling import kernel
from little_spider.solver.kernels.dead_ends import is_dead_end
from little_spider.solver.kernels.forward import Forward, new_forward, search_forward
from little_spider.solver.kernels.network import HOPELESS, POINT_BITS, Judge
from little_spider.solver.kernels.tree import PAUSED, Tree, draft, find, new_tree, plant
from little_spider.solver.packing import roots_of

WIDTH, CROWDING = 7, 6
POSITIONS, POSITIONS_FOR_A_STOCK = 6000, 3000


class Examples(NamedTuple):
    boards: NDArray[np.int8]
    moves: NDArray[np.float32]


def joined(parts: Iterable[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def examples_from(
    position: Position, judge: Judge, view: int, trust: float
) -> tuple[Examples, bool]:
    """An example for each position that a narrow search expands, and whether it won."""
    capacity = POSITIONS + POSITIONS_FOR_A_STOCK * bool(position.stock)
    tree, search = new_tree(capacity), new_forward(capacity, WIDTH, CROWDING)
    for root in roots_of(position, view):
        plant(tree, root.board)
    while (status := search_forward(tree, search, judge)) == PAUSED:
        pass
    values, expanded = np.full(capacity + 2, HOPELESS, np.float32), np.zeros(capacity + 2, np.bool_)
    _survey(tree, search, values, expanded)
    nodes = np.flatnonzero(expanded)
    nodes = nodes[np.argsort(-tree.depth[nodes], kind="stable")]
    moves = np.empty(len(nodes), np.float32)
    _back_up(tree, search, nodes, trust, values, moves)
    return Examples(tree.boards[nodes], moves), status > 0


@kernel
def _survey(
    tree: Tree, search: Forward, values: NDArray[np.float32], expanded: NDArray[np.bool_]
) -> None:
    """Note what the network made of each position, and which have left the frontier."""
    for node in range(1, search.queued[0] + 1):
        board = tree.boards[node]
        if not cards_left(board):
            values[node] = 0
        elif not is_dealing(board) and not is_dead_end(board):
            moves = search.estimates[node] / (1 << POINT_BITS)
            values[node], expanded[node] = min(max(moves, cards_left(board)), HOPELESS), True
    frontier = search.frontier
    for level in range(len(frontier.best)):
        for score in range(frontier.best[level] + 1):
            node = frontier.first[level, score]
            while node:
                expanded[node], node = False, frontier.next[node]


@kernel
def _back_up(
    tree: Tree,
    search: Forward,
    nodes: NDArray[np.int64],
    trust: float,
    values: NDArray[np.float32],
    out: NDArray[np.float32],
) -> None:
    """Work out the nodes' examples. The deepest must come first."""
    for n, node in enumerate(nodes):
        out[n] = HOPELESS
        for move in search.moves[: list_moves(tree.boards[node], search.moves)]:
            play(tree.boards[draft(tree, node)], move)
            out[n] = min(out[n], 1 + values[find(tree, False)])
        values[node] += trust * (out[n] - values[node])
