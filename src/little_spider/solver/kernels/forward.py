"""The search for a win, under every rule set and in both phases of a game."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import (
    DEAL,
    HOME,
    MOST_MOVES,
    NEIGHBOURS,
    TOP,
    Board,
    cards_left,
    is_dealing,
    list_moves,
    play,
)
from little_spider.solver.kernels.compiling import helper, kernel
from little_spider.solver.kernels.dead_ends import is_dead_end
from little_spider.solver.kernels.frontier import (
    SCORES,
    Frontier,
    is_empty,
    new_frontier,
    pop,
    push,
)
from little_spider.solver.kernels.network import Judge, estimate, mix
from little_spider.solver.kernels.tree import (
    EXHAUSTED,
    FULL,
    NO_NODE,
    PAUSED,
    SLICE,
    Tree,
    draft,
    find,
    link,
    room,
)

BYTES_PER_NODE = 4 + 4 + 2 + 1  # beyond the tree's
NO_LIMIT = 1 << 30
_LOG = (np.log(np.arange(1, 1 << 12)) * 16).astype(np.int16)


class Forward(NamedTuple):
    """One search. A *plateau* is the positions that differ only by moves that can be taken back.
    Plateaus are vast, so each new position on one is marked down by `crowding` for every factor of
    e in the number before it."""

    frontier: Frontier
    plateau: NDArray[np.uint32]  # for each node, a hash of the irreversible moves behind it
    crowds: NDArray[np.uint16]
    estimates: NDArray[np.int16]  # for each node that the network has judged; training reads them
    moves: NDArray[np.int64]
    queued: NDArray[np.int64]  # one number: the last node that has been judged
    crowding: int
    longest: int  # lines with more moves are cut off, so exhaustion is a proof only at NO_LIMIT


def new_forward(capacity: int, width: int, crowding: int, longest: int = NO_LIMIT) -> Forward:
    return Forward(
        new_frontier(capacity, width),
        np.empty(capacity + 2, np.uint32),
        np.zeros(capacity // 2 + 1, np.uint16),
        np.empty(capacity + 2, np.int16),
        np.empty(MOST_MOVES, np.int64),
        np.zeros(1, np.int64),
        crowding,
        longest,
    )


@kernel
def search_forward(tree: Tree, search: Forward, judge: Judge) -> int:
    """Search on from the tree's roots for one slice."""
    for _ in range(SLICE):
        while search.queued[0] < tree.size[0]:
            search.queued[0] += 1
            node = int(search.queued[0])
            if not cards_left(tree.boards[node]):
                return node
            _queue(tree, search, judge, node)
        if is_empty(search.frontier):
            return EXHAUSTED
        if room(tree) < MOST_MOVES:
            return FULL
        _expand(tree, search, pop(search.frontier))
    return PAUSED


@helper
def _expand(tree: Tree, search: Forward, node: int) -> None:
    for n in range(list_moves(tree.boards[node], search.moves)):
        spare = draft(tree, node)
        play(tree.boards[spare], search.moves[n])
        if tree.depth[node] + 1 + cards_left(tree.boards[spare]) > search.longest:
            continue
        child = find(tree, True)
        if child == spare or tree.depth[child] > tree.depth[node] + 1:
            link(tree, child, node, search.moves[n])


@helper
def _queue(tree: Tree, search: Forward, judge: Judge, node: int) -> None:
    board, parent = tree.boards[node], tree.parent[node]
    if parent == NO_NODE:
        search.plateau[node] = 0
    else:
        search.plateau[node] = search.plateau[parent] ^ _mark(tree.boards[parent], tree.move[node])
    if is_dealing(board):
        # There are few ways to play the deal, so all of them come first.
        push(search.frontier, node, 0, SCORES)
    elif not is_dead_end(board):
        cell = np.int64(search.plateau[node]) * len(search.crowds) >> 32
        crowd = search.crowds[cell]
        search.crowds[cell] = min(crowd + 1, len(_LOG) - 1)
        search.estimates[node] = estimate(judge, board)
        cost = search.estimates[node] + (_LOG[crowd] * search.crowding >> 4)
        push(search.frontier, node, tree.depth[node], SCORES - cost)


@helper
def _mark(board: Board, move: int) -> np.uint32:
    """A hash of what the move does that cannot be taken back; zero if there is nothing."""
    mark = np.uint64(0)
    if move != DEAL:
        card = board[TOP + (move >> 4)]
        if move & 15 == HOME:
            mark ^= mix(np.uint64(1 << 8), card)
        if not NEIGHBOURS[card, board[card]]:
            mark ^= mix(np.uint64(2 << 8), card)
    return np.uint32(mark)
