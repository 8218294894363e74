"""Plays a lost position on in every way, to see what can never happen in it.

Nothing is pruned. So if the positions run out, a card that was not seen to move, to lie in a pile
that reaches its foundation, or to go home, never can. The line is to the position with most cards
home, whether they run out or not.
"""

from little_spider.solver.kernels.board import (
    MAX_MOVES,
    cards_left,
    list_moves,
    play,
    reaches,
    top_of,
    under,
)
from little_spider.solver.kernels.compiling import array_at, as_int, helper
from little_spider.solver.kernels.forward import plateau_change
from little_spider.solver.kernels.frontier import crowding, pop, push, reset
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXTRA_BYTES,
    SLICE,
    Tree,
    add_root,
    clear,
    find_or_add,
    free_nodes,
    link,
    spare_copy,
    tree_at,
)
from little_spider.solver.kernels.workspace import NEW, SEARCHING, STARTING, WORKSPACE, Workspace
from little_spider.solver.layout import FINISHED, HOME, LOST_FORWARD, NO_CARD, PILES

CARD, CROWDING = 8, 6  # costs, which only order the search
LONGEST_LINE = 150


def step(state: int, _: int, arena: int) -> int:
    """The message must have a single root, without a stock."""
    work: Workspace = array_at(state, 1, WORKSPACE)[0]
    message = work.message
    needed = message.position_limit * BYTES_PER_NODE + EXTRA_BYTES
    if message.phase == NEW:
        message.phase = STARTING
        return needed
    tree = tree_at(arena, message.position_limit)
    if message.phase == STARTING:
        message.phase = SEARCHING
        _start(tree, work)
    for _ in range(SLICE):
        if not work.frontier.waiting or free_nodes(tree) < MAX_MOVES:
            _finish(tree, work)
            return FINISHED
        _expand(tree, work, pop(work.frontier, tree))
    return needed


@helper
def _start(tree: Tree, work: Workspace) -> None:
    board = work.message.roots[0]
    clear(tree)
    reset(work.frontier, as_int(1))
    work.best = add_root(tree, board)
    push(work.frontier, tree, work.best, as_int(0), as_int(0))
    for pile in range(PILES):
        card = top_of(board, pile)
        while card != NO_CARD:
            work.message.reaching |= reaches(board, pile, card) << card
            card = under(board, card)


@helper
def _expand(tree: Tree, work: Workspace, node: int) -> None:
    message, parent = work.message, tree.nodes[node]
    for n in range(list_moves(parent.board, work.moves)):
        move, child = work.moves[n], tree.size[0] + 1
        card, target = top_of(parent.board, move >> 4), move & 15
        message.moved |= 1 << card
        if target == HOME:
            message.homed |= 1 << card
        else:
            message.reaching |= reaches(parent.board, target, card) << card
        added = spare_copy(tree, parent.board)
        play(added.board, move)
        if find_or_add(tree) == child:
            link(tree, child, node, move)
            added.plateau = parent.plateau ^ plateau_change(parent.board, move)
            left = cards_left(added.board)
            cost = CARD * left + crowding(work.frontier, as_int(added.plateau), as_int(CROWDING))
            push(work.frontier, tree, child, as_int(0), cost + added.depth)
            if left < cards_left(tree.nodes[work.best].board) and added.depth <= LONGEST_LINE:
                work.best = child


@helper
def _finish(tree: Tree, work: Workspace) -> None:
    message, node = work.message, work.best
    message.outcome = 0 if work.frontier.waiting else LOST_FORWARD
    message.positions, message.length = tree.size[0], tree.nodes[node].depth
    while tree.nodes[node].parent:
        message.line[tree.nodes[node].depth - 1] = tree.nodes[node].move
        node = as_int(tree.nodes[node].parent)
