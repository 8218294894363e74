"""How a model of a player looks ahead, once the stock is out.

It looks at so many positions, most promising first, and picks the best of those that lie beyond a
move that cannot be taken back. Its answer is the way to the first such move, or all the way to a
win if it has seen one. A trained model judges by the solver's network, and any other by rules of
thumb: what a person might count, with round guesses for weights.
"""

import numpy as np

from little_spider.solver.kernels.board import (
    MAX_MOVES,
    ORDER,
    SUIT,
    Board,
    are_neighbours,
    cards_left,
    is_final,
    list_moves,
    loses_closing_card,
    play,
    top_of,
    under,
)
from little_spider.solver.kernels.compiling import array_at, helper, mix, wide
from little_spider.solver.kernels.frontier import COSTS, pop, push, reset
from little_spider.solver.kernels.network import Weights, estimate, focus_on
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
    FINISHED,
    HOME,
    HURRIES,
    IS_TRAINED,
    KEEPS_CLOSING_CARD,
    MAX_LINE,
    NO_CARD,
    PILES,
    STACKS_IN_REVERSE,
    WON,
)

CARD = 2  # for each card that is not home
BREAK = 8  # for each card that lies on one that is not its neighbour in rank
EMPTY_PILE = 12  # for each empty pile, while more than FEW_CARDS are left
OUT_OF_ORDER = 4  # for each card that lies above one of its suit that is wanted sooner
FEW_CARDS = 12
NOISE = 4  # each cost is off by a random amount below this


def step(state: int, weights: int, arena: int) -> int:
    """A message's `length` is the number of moves made so far. With its seed, that fixes the
    noise."""
    work: Workspace = array_at(state, 1, WORKSPACE)[0]
    message = work.message
    capacity = message.position_limit + MAX_MOVES + 1
    if message.phase == NEW:
        message.phase = STARTING
        return capacity * BYTES_PER_NODE + EXTRA_BYTES
    tree = tree_at(arena, capacity)
    work.seed = mix(mix(np.uint64(1), message.seed), message.length)
    node = (
        _look(tree, work, array_at(weights, 1, WEIGHTS)[0]) if message.position_limit else NO_NODE
    )
    if node and tree.nodes[node].depth < MAX_LINE:
        message.outcome, message.length = WON, tree.nodes[node].depth
        while tree.nodes[node].parent:
            message.line[tree.nodes[node].depth - 1] = tree.nodes[node].move
            node = wide(tree.nodes[node].parent)
    else:
        count = _list_choices(message.roots[0], work)
        message.length = min(count, 1)
        message.line[0] = work.moves[_chance(work.seed, max(count, 1))]
    return FINISHED


@helper
def _look(tree: Tree, work: Workspace, weights: Weights) -> int:
    """The node to play to, or NO_NODE. A node's `plateau` is the depth of the first move on the way
    to it that cannot be taken back, if there is one."""
    options = work.message.options
    clear(tree)
    reset(work.frontier, wide(1))
    push(work.frontier, tree, add_root(tree, work.message.roots[0]), wide(0), wide(0))
    best, lowest = NO_NODE, COSTS
    while tree.size[0] <= work.message.position_limit and work.frontier.waiting:
        node = pop(work.frontier, tree)
        board = tree.nodes[node].board
        if options & IS_TRAINED:
            focus_on(work.evaluator, weights, board)
        for n in range(_list_choices(board, work)):
            move, child = work.moves[n], tree.size[0] + 1
            added = spare_copy(tree, board)
            play(added.board, move)
            is_fatal = options & KEEPS_CLOSING_CARD and loses_closing_card(added.board, move)
            if is_fatal or find_or_add(tree) != child:
                continue
            link(tree, child, node, move)
            if not cards_left(added.board):
                return int(child)
            added.plateau = tree.nodes[node].plateau or added.depth * is_final(board, move)
            cost = _chance(mix(work.seed, child), wide(NOISE))
            if options & IS_TRAINED:
                cost += estimate(work.evaluator, weights, board, move, added.board)
            else:
                cost += _rules_of_thumb(added.board, options)
            push(work.frontier, tree, child, wide(0), cost + added.depth)
            if added.plateau and cost < lowest:
                best, lowest = child, cost
    while best and tree.nodes[best].depth > tree.nodes[best].plateau:
        best = wide(tree.nodes[best].parent)
    return best


@helper
def _list_choices(board: Board, work: Workspace) -> int:
    count = list_moves(board, work.moves)
    for n in range(count if work.message.options & HURRIES else 0):
        if work.moves[n] & 15 == HOME:
            work.moves[0] = work.moves[n]
            return 1
    return count


@helper
def _rules_of_thumb(board: Board, options: int) -> int:
    left = cards_left(board)
    cost = CARD * left
    for pile in range(PILES):
        card = top_of(board, pile)
        if card == NO_CARD and left > FEW_CARDS:
            cost += EMPTY_PILE
        while card != NO_CARD and board[card] != NO_CARD:
            cost += BREAK * (1 - are_neighbours(card, under(board, card)))
            if options & STACKS_IN_REVERSE:
                cost += OUT_OF_ORDER * _is_out_of_order(board, card)
            card = under(board, card)
    return cost


@helper
def _is_out_of_order(board: Board, card: int) -> bool:
    other = under(board, card)
    while other != NO_CARD and not (SUIT[other] == SUIT[card] and ORDER[other] < ORDER[card]):
        other = under(board, other)
    return other != NO_CARD


@helper
def _chance(key: np.uint64, limit: int) -> int:
    return wide(key >> np.uint64(40)) % limit
