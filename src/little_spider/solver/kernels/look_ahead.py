"""How a model of a player looks ahead, once the stock is out.

It looks at so many positions, most promising first, and picks the best of those that lie beyond a
move that cannot be taken back. Its answer is the line up to the first such move, or the whole line
to a win if it has seen one. A trained model judges by the solver's network, and any other by
`counts`, with the message's weights. With PLAYS_ON it plays what it has picked and looks again, and
its answer is the whole game: that is how the lab grades deals and trains the network.
"""

import numpy as np

from little_spider.solver.kernels.board import (
    MAX_MOVES,
    Board,
    cards_left,
    has_no_closing_card,
    is_final,
    list_moves,
    loses_closing_card,
    play,
    top_of,
)
from little_spider.solver.kernels.compiling import array_at, as_int, helper, mix
from little_spider.solver.kernels.counts import NO_MOVE, tally_piles, weighted_sum
from little_spider.solver.kernels.frontier import COSTS, empty, pop, push
from little_spider.solver.kernels.network import SAFE, Weights, estimate, focus_on
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXTRA_BYTES,
    NO_NODE,
    Tree,
    add_root,
    clear,
    find_or_add,
    link,
    spare_copy,
    tree_at,
)
from little_spider.solver.kernels.workspace import NEW, STARTING, WEIGHTS, WORKSPACE, Workspace
from little_spider.solver.layout import (
    AVOIDED,
    COUNTS,
    FINISHED,
    HOME,
    HURRIES,
    IS_TRAINED,
    KEEPS_CLOSING_CARD,
    MAX_LINE,
    MAX_RANDOM_MOVES,
    PLAYS_ON,
    TARGETS,
    UNDECIDED,
    WON,
)

NOISE = 4  # each cost is off by a random amount below this
MAX_START_COST = 800  # Costs are shifted so that they start no higher, to fit the frontier.


def step(state: int, weights: int, arena: int) -> int:
    """A message's `length` is the number of moves made so far. With its seed, that fixes the noise.
    The outcome is undecided for a random move, or for a whole game that is not won."""
    work: Workspace = array_at(state, 1, WORKSPACE)[0]
    message = work.message
    capacity = message.position_limit + MAX_MOVES + 1
    if message.phase == NEW:
        message.phase = STARTING
        return capacity * BYTES_PER_NODE + EXTRA_BYTES
    tree, network = tree_at(arena, capacity), array_at(weights, 1, WEIGHTS)[0]
    work.evaluator.head, work.evaluator.is_wide = SAFE, False
    for count in range(len(COUNTS)):
        work.tally.weights[count] = np.int8(message.line[count])
    board, earlier, random_moves = message.roots[0], message.length, 0
    message.length = 0
    while True:
        made = message.length
        work.seed = mix(mix(np.uint64(1), message.seed), earlier + made)
        is_planned = _add_moves(tree, work, network)
        if not message.options & PLAYS_ON:
            message.outcome = WON if is_planned else UNDECIDED
            return FINISHED
        for n in range(made, message.length):
            play(board, as_int(message.line[n]))
        random_moves += not is_planned
        if not cards_left(board):
            message.outcome = WON
            return FINISHED
        is_stuck = not is_planned and _has_seen_all(work)
        is_over = message.length in (made, MAX_LINE) or random_moves == MAX_RANDOM_MOVES
        if is_stuck or is_over or has_no_closing_card(board):
            return FINISHED


@helper
def _add_moves(tree: Tree, work: Workspace, weights: Weights) -> bool:
    """Add the planned moves to the line and return True, or else a random move and False."""
    message = work.message
    made = message.length
    node = _look(tree, work, weights) if message.position_limit else NO_NODE
    if node and made + tree.nodes[node].depth < MAX_LINE:
        message.length += tree.nodes[node].depth
        while tree.nodes[node].parent:
            message.line[made + tree.nodes[node].depth - 1] = tree.nodes[node].move
            node = as_int(tree.nodes[node].parent)
        return True
    count = _list_choices(message.roots[0], work)
    if count:
        message.line[made] = work.moves[_random_below(work.seed, count)]
        message.length += 1
    return False


@helper
def _has_seen_all(work: Workspace) -> bool:
    """Whether the last look came to the end of the positions that it could reach."""
    return bool(work.message.position_limit and not work.frontier.waiting)


@helper
def _look(tree: Tree, work: Workspace, weights: Weights) -> int:
    """The node to play to, or NO_NODE. A node's `plateau` is the depth of the first move on the way
    to it that cannot be taken back, if there is one."""
    options, start = work.message.options, work.message.roots[0]
    clear(tree)
    empty(work.frontier, as_int(1))
    push(work.frontier, tree, add_root(tree, start), as_int(0), as_int(0))
    best, lowest = NO_NODE, COSTS
    tally_piles(work.tally, start)
    shift = max(weighted_sum(work.tally, start, as_int(NO_MOVE), start) - MAX_START_COST, 0)
    while tree.size[0] <= work.message.position_limit and work.frontier.waiting:
        node = pop(work.frontier, tree)
        board = tree.nodes[node].board
        if options & IS_TRAINED:
            focus_on(work.evaluator, weights, board)
        else:
            tally_piles(work.tally, board)
        for n in range(_list_choices(board, work)):
            move, child = work.moves[n], tree.size[0] + 1
            if not tree.nodes[node].plateau and _is_avoided(work, board, move):
                continue
            added = spare_copy(tree, board)
            play(added.board, move)
            is_fatal = options & KEEPS_CLOSING_CARD and loses_closing_card(added.board, move)
            if is_fatal or find_or_add(tree) != child:
                continue
            link(tree, child, node, move)
            if not cards_left(added.board):
                return int(child)
            added.plateau = tree.nodes[node].plateau or added.depth * is_final(board, move)
            cost = _random_below(mix(work.seed, child), as_int(NOISE))
            if options & IS_TRAINED:
                cost += estimate(work.evaluator, weights, board, move, added.board)
            else:
                cost += weighted_sum(work.tally, board, move, added.board) - shift
            push(work.frontier, tree, child, as_int(0), cost + added.depth)
            if added.plateau and cost < lowest:
                best, lowest = child, cost
    while best and tree.nodes[best].depth > tree.nodes[best].plateau:
        best = as_int(tree.nodes[best].parent)
    return best


@helper
def _is_avoided(work: Workspace, board: Board, move: int) -> bool:
    """Whether this is a one-way move that the model has already had to take back."""
    if work.message.options & PLAYS_ON or not is_final(board, move):
        return False
    return bool(work.message.line[AVOIDED + top_of(board, move >> 4) * TARGETS + (move & 15)])


@helper
def _list_choices(board: Board, work: Workspace) -> int:
    count = list_moves(board, work.moves)
    for n in range(count if work.message.options & HURRIES else 0):
        if work.moves[n] & 15 == HOME:
            work.moves[0] = work.moves[n]
            return 1
    return count


@helper
def _random_below(key: np.uint64, limit: int) -> int:
    return as_int(key >> np.uint64(40)) % limit
