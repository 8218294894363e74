"""Decides a position, by searching afresh again and again until one search is decisive.

The time to a win is heavy-tailed, so many fresh starts beat one long search. The forward search is
good at a hard opening and the backward one at a hard ending, so they take turns. A loss takes one
search with room for all that it can reach, so the room grows.
"""

import numpy as np

from little_spider.solver.kernels.backward import BEST_FIRST, search_backward, start_backward
from little_spider.solver.kernels.board import is_dealing
from little_spider.solver.kernels.compiling import MIXER, array_at, helper, mix, wide
from little_spider.solver.kernels.forward import search_forward
from little_spider.solver.kernels.frontier import push, reset
from little_spider.solver.kernels.network import Weights
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXHAUSTED,
    EXTRA_BYTES,
    PAUSED,
    Tree,
    add_root,
    clear,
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
    MAX_LINE,
    NO_WRAP,
    VARIANT,
    WON,
)

MIN_CAPACITY = 128  # room for the roots and one position's moves
FIRST_CAPACITY = 5000
MAX_ROUNDS = 40  # after that many, the room grows no more
MISLED_ROUNDS = 4  # where the network misleads, only one round in so many searches forward
# A round of searches. Each has a direction, a width, a weight of crowding, an amount of noise, and
# the hundredths by which its room grows from round to round.
ROUND = np.array(
    [
        (FORWARD, 2, 6, 0, 100),
        (BACKWARD, BEST_FIRST, 0, 60, 10),
        (BACKWARD, BEST_FIRST, 0, 120, 10),
        (FORWARD, 1, 16, 12, 25),
        (BACKWARD, 12, 0, 60, 80),
    ]
)


def step(state: int, weights: int, arena: int) -> int:
    work: Workspace = array_at(state, 1, WORKSPACE)[0]
    if work.message.phase == NEW:
        work.attempt, work.spent = -1, 0
    elif not _search(work, array_at(weights, 1, WEIGHTS)[0], tree_at(arena, work.capacity)):
        return work.arena_bytes
    if work.message.outcome or work.spent >= work.message.position_limit:
        return FINISHED
    _plan_next(work)
    return work.arena_bytes


@helper
def _plan_next(work: Workspace) -> None:
    """Jobs with different seeds start at different points of the round."""
    message, options = work.message, work.message.options
    if message.root_count > 1 or is_dealing(message.roots[0]):
        options &= FORWARD
    # The network has learnt a game in which ranks wrap. Without that it is a poor guide.
    is_misled = options & BACKWARD and message.roots[0, VARIANT] == NO_WRAP
    while True:
        work.attempt += 1
        style = ROUND[(work.attempt + message.seed) % len(ROUND)]
        sits_out = is_misled and work.attempt // len(ROUND) % MISLED_ROUNDS
        if style[0] & (BACKWARD if sits_out else options or FORWARD):
            break
    capacity = FIRST_CAPACITY
    for _ in range(min(work.attempt // len(ROUND), MAX_ROUNDS)):
        capacity += capacity * style[4] // 100
    affordable = (message.memory_limit - EXTRA_BYTES) // BYTES_PER_NODE
    capacity = min(capacity, affordable, message.position_limit - work.spent, 1 << 30)
    work.direction, work.capacity = style[0], max(MIN_CAPACITY, capacity)
    work.arena_bytes = work.capacity * BYTES_PER_NODE + EXTRA_BYTES
    work.crowding, work.noise = style[2], style[3]
    work.seed = mix(mix(MIXER, message.seed), work.attempt)
    reset(work.frontier, style[1])
    message.phase = STARTING


@helper
def _search(work: Workspace, weights: Weights, tree: Tree) -> bool:
    """Do one slice of the planned search, and say whether that ended it."""
    message, is_forward = work.message, work.direction == FORWARD
    if message.phase == STARTING:
        message.phase = SEARCHING
        clear(tree)
        for root in range(message.root_count if is_forward else 0):
            push(work.frontier, tree, add_root(tree, message.roots[root]), wide(0), wide(0))
        if not is_forward:
            start_backward(tree, work, message.roots[0])
    status = search_forward(tree, work, weights) if is_forward else search_backward(tree, work)
    message.positions = work.spent + tree.size[0]
    if status == PAUSED:
        return False
    work.spent = message.positions
    if status == EXHAUSTED:
        message.outcome = LOST_FORWARD if is_forward else LOST_BACKWARD
    elif status > 0 and tree.nodes[status].depth < MAX_LINE:
        _write_line(work, tree, status)
    return True


@helper
def _write_line(work: Workspace, tree: Tree, end: int) -> None:
    message, length, node = work.message, 0, end
    while tree.nodes[node].parent:
        length, node = length + 1, wide(tree.nodes[node].parent)
    message.outcome, message.length, message.root = WON, length, node - 1
    for n in range(length):
        message.line[length - 1 - n if work.direction == FORWARD else n] = tree.nodes[end].move
        end = wide(tree.nodes[end].parent)
