"""Decides a position, by searching afresh again and again until one search is decisive.

The forward search is good at a hard opening and the backward one at a hard ending. The relaxed ones
prove losses with too many positions to list. `schedule` gives them turns.

Where both ends are hard, a backward search may head for a *waypoint*: a position on the way that
the last forward search took. Such a search can find a win, but proves no loss.
"""

from little_spider.solver.kernels.backward import expand_backward, start_backward
from little_spider.solver.kernels.board import copy
from little_spider.solver.kernels.compiling import array_at, as_int, bucket, helper
from little_spider.solver.kernels.forward import expand_forward
from little_spider.solver.kernels.frontier import pop, push
from little_spider.solver.kernels.network import Weights
from little_spider.solver.kernels.relaxed import expand_relaxed, start_relaxed
from little_spider.solver.kernels.schedule import plan_search, start_schedule
from little_spider.solver.kernels.tree import (
    EXHAUSTED,
    FULL,
    PAUSED,
    SLICE,
    Tree,
    add_root,
    clear,
    free_nodes,
    tree_at,
)
from little_spider.solver.kernels.workspace import (
    NEW,
    SEARCHING,
    STARTING,
    WEIGHTS,
    WORKSPACE,
    Workspace,
)
from little_spider.solver.layout import (
    BACKWARD,
    FINISHED,
    FORWARD,
    LOST_BACKWARD,
    LOST_FORWARD,
    LOST_RELAXED,
    MAX_LINE,
    PILES,
    RELAXED,
    SUITS,
    WON,
)

MAX_CHILDREN = PILES * (PILES + SUITS)  # of a node, in any search
MAX_OPENING = 50  # A waypoint is a random number of moves from the start, below this.


def step(state: int, weights: int, arena: int) -> int:
    work: Workspace = array_at(state, 1, WORKSPACE)[0]
    message = work.message
    if message.phase == NEW:
        work.evaluator.is_wide = False
        start_schedule(work)
    elif not _search(work, array_at(weights, 1, WEIGHTS)[0], tree_at(arena, work.capacity)):
        return work.arena_bytes
    if message.outcome or work.spent >= message.position_limit or not work.kinds:
        return FINISHED
    plan_search(work)
    message.phase = STARTING
    return work.arena_bytes


@helper
def _search(work: Workspace, weights: Weights, tree: Tree) -> bool:
    """Do one slice of the planned search, and say whether that ended it."""
    message = work.message
    if message.phase == STARTING:
        message.phase = SEARCHING
        _start(work, tree)
    status = _run_slice(work, weights, tree)
    message.positions = work.spent + tree.size[0]
    if status == PAUSED:
        return False
    work.spent = message.positions
    if status == EXHAUSTED and not work.skipped:
        loss = LOST_BACKWARD if work.kind == BACKWARD else LOST_RELAXED
        message.outcome = LOST_FORWARD if work.kind == FORWARD else loss
    elif status > 0 and work.kind & RELAXED:
        work.kinds &= ~RELAXED  # The looser game can be won, from either end.
    elif status > 0 and work.skipped + tree.nodes[status].depth < MAX_LINE:
        message.outcome, message.length = WON, _write_line(work, tree, status)
    elif work.kind == FORWARD:
        _choose_waypoint(work, tree)
    return True


@helper
def _run_slice(work: Workspace, weights: Weights, tree: Tree) -> int:
    """The node that the search was looking for, or else PAUSED, FULL or EXHAUSTED."""
    for _ in range(SLICE):
        if not work.frontier.waiting:
            return EXHAUSTED
        if free_nodes(tree) < MAX_CHILDREN:
            return FULL
        node = pop(work.frontier, tree)
        if work.kind == FORWARD:
            found = expand_forward(tree, work, weights, node)
        elif work.kind == BACKWARD:
            found = expand_backward(tree, work, node)
        else:
            found = expand_relaxed(tree, work, node)
        if found:
            return found
    return PAUSED


@helper
def _start(work: Workspace, tree: Tree) -> None:
    roots = work.message.roots
    clear(tree)
    if work.kind == FORWARD:
        for root in range(work.message.root_count):
            push(work.frontier, tree, add_root(tree, roots[root]), as_int(0), as_int(0))
    elif work.skipped:
        start_backward(tree, work, work.waypoint)
    elif work.kind == BACKWARD:
        start_backward(tree, work, roots[0])
    else:
        start_relaxed(tree, work, roots[0])


@helper
def _choose_waypoint(work: Workspace, tree: Tree) -> None:
    """It comes straight after a final move, so no line from it returns to an earlier position."""
    node, depth = as_int(tree.size[0]), bucket(work.seed, as_int(MAX_OPENING))
    while tree.nodes[node].parent:
        here = tree.nodes[node]
        if here.depth <= depth and here.plateau != tree.nodes[here.parent].plateau:
            break
        node = as_int(here.parent)
    copy(tree.nodes[node].board, work.waypoint)
    work.opening = _write_line(work, tree, node)


@helper
def _write_line(work: Workspace, tree: Tree, end: int) -> int:
    """Write the node's moves after those that the search skipped, and return the whole length."""
    message, length, node = work.message, work.skipped, end
    while tree.nodes[node].parent:
        length, node = length + 1, as_int(tree.nodes[node].parent)
    message.root = node - 1
    for n in range(work.skipped, length):
        message.line[length - 1 - n if work.kind == FORWARD else n] = tree.nodes[end].move
        end = as_int(tree.nodes[end].parent)
    return length
