"""The positions that wait to be expanded, and whose turn it is.

They wait on one level for each depth. The levels are swept in order, again and again, and each
gives up its `width` best. The first sweep is thus a beam search. Later sweeps take what it passed
over, so nothing is ever dropped, and an empty frontier means that the search was exhaustive.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.compiling import helper
from little_spider.solver.kernels.tree import NO_NODE

LEVELS = 256  # deeper positions share the last level
SCORES = 1024
LEVEL, TAKEN, WAITING, LEVELS_USED, COUNTERS = range(5)


class Frontier(NamedTuple):
    first: NDArray[np.int32]  # for each level and score, the start of a linked list
    next: NDArray[np.int32]
    best: NDArray[np.int64]  # for each level, a score that none of its positions exceeds
    counters: NDArray[np.int64]
    width: int


def new_frontier(capacity: int, width: int) -> Frontier:
    return Frontier(
        np.zeros((LEVELS, SCORES), np.int32),
        np.empty(capacity + 2, np.int32),
        np.full(LEVELS, -1, np.int64),
        np.zeros(COUNTERS, np.int64),
        width,
    )


@helper
def is_empty(frontier: Frontier) -> bool:
    return not frontier.counters[WAITING]


@helper
def push(frontier: Frontier, node: int, depth: int, score: int) -> None:
    level, score = min(depth, LEVELS - 1), max(0, min(score, SCORES - 1))
    frontier.next[node] = frontier.first[level, score]
    frontier.first[level, score] = node
    frontier.best[level] = max(frontier.best[level], score)
    frontier.counters[WAITING] += 1
    frontier.counters[LEVELS_USED] = max(frontier.counters[LEVELS_USED], level + 1)


@helper
def pop(frontier: Frontier) -> int:
    counters = frontier.counters
    while counters[TAKEN] == frontier.width or _best_score(frontier, counters[LEVEL]) < 0:
        counters[LEVEL] = (counters[LEVEL] + 1) % counters[LEVELS_USED]
        counters[TAKEN] = 0
    level = counters[LEVEL]
    node = frontier.first[level, frontier.best[level]]
    frontier.first[level, frontier.best[level]] = frontier.next[node]
    counters[TAKEN] += 1
    counters[WAITING] -= 1
    return int(node)


@helper
def _best_score(frontier: Frontier, level: int) -> int:
    score = int(frontier.best[level])
    while score >= 0 and frontier.first[level, score] == NO_NODE:
        score -= 1
    frontier.best[level] = score
    return score
