"""Decides a position, by searching afresh again and again until one search is decisive.

The forward search is good at a hard opening and the backward one at a hard ending. The relaxed ones
prove losses with too many positions to list. `schedule` gives them turns.
"""

from little_spider.solver.kernels.backward import search_backward, start_backward
from little_spider.solver.kernels.compiling import array_at, as_int, helper
from little_spider.solver.kernels.forward import search_forward
from little_spider.solver.kernels.frontier import push
from little_spider.solver.kernels.network import Weights
from little_spider.solver.kernels.relaxed import search_relaxed, start_relaxed
from little_spider.solver.kernels.schedule import plan_search, start_schedule
from little_spider.solver.kernels.tree import EXHAUSTED, PAUSED, Tree, add_root, clear, tree_at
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
    RELAXED,
    WON,
)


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
    if work.kind == FORWARD:
        status, loss = search_forward(tree, work, weights), LOST_FORWARD
    elif work.kind == BACKWARD:
        status, loss = search_backward(tree, work), LOST_BACKWARD
    else:
        status, loss = search_relaxed(tree, work), LOST_RELAXED
    message.positions = work.spent + tree.size[0]
    if status == PAUSED:
        return False
    work.spent = message.positions
    if status == EXHAUSTED:
        message.outcome = loss
    elif status > 0 and work.kind & RELAXED:
        work.kinds &= ~RELAXED  # The looser game can be won, from either end.
    elif status > 0 and tree.nodes[status].depth < MAX_LINE:
        _write_line(work, tree, status)
    return True


@helper
def _start(work: Workspace, tree: Tree) -> None:
    roots = work.message.roots
    clear(tree)
    if work.kind == FORWARD:
        for root in range(work.message.root_count):
            push(work.frontier, tree, add_root(tree, roots[root]), as_int(0), as_int(0))
    elif work.kind == BACKWARD:
        start_backward(tree, work, roots[0])
    else:
        start_relaxed(tree, work, roots[0])


@helper
def _write_line(work: Workspace, tree: Tree, end: int) -> None:
    message, length, node = work.message, 0, end
    while tree.nodes[node].parent:
        length, node = length + 1, as_int(tree.nodes[node].parent)
    message.outcome, message.length, message.root = WON, length, node - 1
    for n in range(length):
        message.line[length - 1 - n if work.kind == FORWARD else n] = tree.nodes[end].move
        end = as_int(tree.nodes[end].parent)
