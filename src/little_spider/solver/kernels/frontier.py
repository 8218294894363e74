"""The positions that wait to be expanded, and which of them comes next.

They wait on levels, such as one for each depth. The levels are swept in order, again and again, and
each gives up its `width` cheapest. The first sweep is thus a beam search. Later sweeps take what it
passed over, so nothing is ever dropped, and an empty frontier means that the search was exhaustive.
"""

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import Numbers
from little_spider.solver.kernels.compiling import as_int, field, helper
from little_spider.solver.kernels.tree import NO_NODE, Tree

LEVELS = 256  # deeper positions share the last level
COSTS = 1024
CELLS = 1 << 16
BEST_FIRST = 1 << 30  # as a width: all positions then wait on one level

_LOG = (np.log(np.arange(1, 1 << 12)) * 16).astype(np.int16)


class Frontier:
    # For each level, no waiting position costs less than `lowest` or more than `highest`.
    lowest: Numbers = field(np.int64, LEVELS)
    highest: Numbers = field(np.int64, LEVELS)
    width: int
    level: int
    taken: int  # the positions that this sweep has taken from that level
    waiting: int
    levels_used: int
    first: NDArray[np.int32] = field(np.int32, LEVELS, COSTS)  # a linked list for each cost
    crowds: NDArray[np.uint16] = field(np.uint16, CELLS)  # the positions counted in each cell


@helper
def reset(frontier: Frontier, width: int) -> None:
    empty(frontier, width)
    for cell in range(CELLS):
        frontier.crowds[cell] = 0


@helper
def empty(frontier: Frontier, width: int) -> None:
    """Drop the waiting positions, but leave the counts of `crowding` as they are."""
    for level in range(LEVELS):
        for cost in range(frontier.lowest[level], frontier.highest[level] + 1):
            frontier.first[level, cost] = NO_NODE
        frontier.lowest[level], frontier.highest[level] = COSTS, -1
    frontier.width = width
    frontier.level = frontier.taken = frontier.waiting = frontier.levels_used = 0


@helper
def crowding(frontier: Frontier, cell: int, weight: int) -> int:
    """Count a position in its cell of similar ones, and return `weight` times the logarithm of
    their number. With that added to the cost, a search does not stay among similar positions."""
    cost = crowding_so_far(frontier, cell, weight)
    frontier.crowds[cell] = min(frontier.crowds[cell] + 1, len(_LOG) - 1)
    return cost


@helper
def crowding_so_far(frontier: Frontier, cell: int, weight: int) -> int:
    return int(_LOG[frontier.crowds[cell]] * weight >> 4)


@helper
def push(frontier: Frontier, tree: Tree, node: int, level: int, cost: int) -> None:
    level = 0 if frontier.width == BEST_FIRST else min(level, LEVELS - 1)
    cost = max(0, min(cost, COSTS - 1))
    tree.nodes[node].next = frontier.first[level, cost]
    frontier.first[level, cost] = node
    frontier.lowest[level] = min(frontier.lowest[level], cost)
    frontier.highest[level] = max(frontier.highest[level], cost)
    frontier.waiting += 1
    frontier.levels_used = max(frontier.levels_used, level + 1)


@helper
def pop(frontier: Frontier, tree: Tree) -> int:
    while frontier.taken == frontier.width or not _has_any(frontier, frontier.level):
        frontier.level = frontier.level + 1 if frontier.level + 1 < frontier.levels_used else 0
        frontier.taken = 0
    level, cost = frontier.level, frontier.lowest[frontier.level]
    node = frontier.first[level, cost]
    frontier.first[level, cost] = tree.nodes[node].next
    frontier.taken += 1
    frontier.waiting -= 1
    return as_int(node)


@helper
def _has_any(frontier: Frontier, level: int) -> bool:
    """Whether the level has a position. If so, `lowest` is now the cost of its cheapest."""
    cost = frontier.lowest[level]
    while cost <= frontier.highest[level] and frontier.first[level, cost] == NO_NODE:
        cost += 1
    frontier.lowest[level] = cost
    return bool(cost <= frontier.highest[level])
