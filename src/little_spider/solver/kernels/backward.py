"""The search from the win back towards a position, the *target*.

Once the stock is out, a card is only ever put on a neighbour in rank. So in every later position,
each pile is what is left of the target's, bottom first, with a run of neighbours on top, and no
foundation is shorter than in the target. This search takes moves back in every way that keeps to
that form. Any winning line, read backward, is among them. So if they run out without meeting the
target, there is no such line. Where empty piles are filled, any card counts as a neighbour of the
bare table, and the argument is the same.

A card is *restored* once it and all beneath it lie as in the target, and otherwise *loose*.

The search settles in a few dozen positions many games whose forward search could never finish. It
also wins most of those whose difficulty is in the ending, which it meets first.
"""

from little_spider.solver.kernels.board import (
    RANK,
    Board,
    are_equal,
    copy,
    fits_on,
    may_return,
    put,
    reaches,
    take,
    top_of,
    top_ranks,
    under,
    wait_of,
)
from little_spider.solver.kernels.compiling import MIXER, as_int, bucket, helper, mix
from little_spider.solver.kernels.frontier import CELLS, crowding, pop, push
from little_spider.solver.kernels.tree import (
    EXHAUSTED,
    FULL,
    NO_NODE,
    PAUSED,
    SLICE,
    Tree,
    add_root,
    find_or_add,
    free_nodes,
    link,
    spare_copy,
)
from little_spider.solver.kernels.workspace import Target, Workspace
from little_spider.solver.layout import AT_HOME, CARDS, HOME, NO_CARD, PILES, RANKS, STOCK, SUITS

MAX_TAKEN_BACK = PILES * (PILES + SUITS)

# The parts of a position's cost, in eighths. They only order the search: no verdict rests on them.
TO_RESTORE = 90  # for each card that is not restored
PILE_TO_START = 250  # for each pile with no restored card
LOOSE = 12  # for each loose card
IN_THE_WAY = 48  # for each loose card on a pile that has more to restore
ZIGZAG = 54  # for each loose card that has the same rank as the card two below it
# For each card that covers the one that a pile needs next, on a foundation or on a pile.
HELD_BY_FOUNDATION, HELD_BY_PILE = 15, 22
NEAREST = 45  # for each card that must move before any card can be restored
MOVE = 8
SAME_PILES, SAME_PROGRESS = 45, 58  # the weights of crowding by restored cards, and foundations too


@helper
def list_target(target: Target, board: Board) -> None:
    copy(board, target.board)
    for pile in range(PILES):
        size = target.sizes[pile] = _list_pile(board, pile, target)
        for height in range(size):
            target.piles[pile, height] = target.cards[size - 1 - height]
        target.piles[pile, size] = NO_CARD


@helper
def start_backward(tree: Tree, work: Workspace, board: Board) -> None:
    list_target(work.target, board)
    won = work.board
    copy(board, won)
    for byte in range(STOCK):
        won[byte] = NO_CARD
    for suit in range(SUITS):
        won[AT_HOME + suit] = RANKS
    push(work.frontier, tree, add_root(tree, won), as_int(0), as_int(0))


@helper
def search_backward(tree: Tree, work: Workspace) -> int:
    """Search on for one slice, and return the target's node if it turns up. A node's move leads to
    its parent. EXHAUSTED is a proof."""
    for _ in range(SLICE):
        if not work.frontier.waiting:
            return EXHAUSTED
        if free_nodes(tree) < MAX_TAKEN_BACK:
            return FULL
        node = pop(work.frontier, tree)
        for pile in range(PILES):
            found = _take_back_to(tree, work, node, pile)
            if found:
                return found
    return PAUSED


@helper
def _take_back_to(tree: Tree, work: Workspace, node: int, pile: int) -> int:
    """Add each position from which this pile's top card moved to make the node."""
    board, target = tree.nodes[node].board, work.target
    size = _list_pile(board, pile, target)
    is_restored = _count_restored(target, pile, size) == size
    top, missing = top_of(board, pile), target.piles[pile, size] if is_restored else NO_CARD
    for place in range(PILES + SUITS):
        suit = place - PILES
        if suit >= 0:
            card = suit * RANKS + board[AT_HOME + suit] - 1
            may_undo = board[AT_HOME + suit] > target.board[AT_HOME + suit]
            may_undo = may_undo and reaches(board, pile, card)
        else:
            card = top_of(board, place)
            may_undo = place != pile and card != NO_CARD
            may_undo = may_undo and may_return(board, card) == 1
        if not may_undo or not (card == missing or fits_on(board, card, top)):
            continue
        before, known = spare_copy(tree, board).board, tree.size[0]
        if suit >= 0:
            before[AT_HOME + suit] -= 1
        else:
            take(before, place)
        put(before, pile, card)
        child = find_or_add(tree)
        if child > known or tree.nodes[child].depth > tree.nodes[node].depth + 1:
            link(tree, child, node, pile * 16 + min(place, HOME))
        if child > known:
            if are_equal(before, target.board):
                return child
            _queue(tree, work, child)
    return NO_NODE


@helper
def _queue(tree: Tree, work: Workspace, node: int) -> None:
    board, target, frontier = tree.nodes[node].board, work.target, work.frontier
    cost = _cost_of_loose_cards(board, target) + _cost_of_restoring(board, target)
    cost += MOVE * tree.nodes[node].depth + bucket(mix(work.seed, node), work.noise)
    restored, cell = 0, MIXER
    for pile in range(PILES):
        restored, cell = restored + target.restored[pile], mix(cell, target.restored[pile])
    cost += crowding(frontier, bucket(cell, as_int(CELLS)), as_int(SAME_PILES))
    for suit in range(SUITS):
        cell = mix(cell, as_int(board[AT_HOME + suit]))
    cost += crowding(frontier, bucket(cell, as_int(CELLS)), as_int(SAME_PROGRESS))
    cost += crowding(frontier, bucket(mix(cell, top_ranks(board)), as_int(CELLS)), work.likeness)
    push(frontier, tree, node, restored, cost >> 3)


@helper
def _cost_of_loose_cards(board: Board, target: Target) -> int:
    """Also notes how many cards of each pile are restored and loose, and what covers each."""
    cost, cards = 0, target.cards
    for pile in range(PILES):
        size = _list_pile(board, pile, target)
        target.restored[pile] = _count_restored(target, pile, size)
        loose = target.loose[pile] = size - target.restored[pile]
        for depth in range(loose):
            target.covers[cards[depth]] = depth
            cost += LOOSE
            if depth + 2 < loose and RANK[cards[depth]] == RANK[cards[depth + 2]]:
                cost += ZIGZAG
    return cost


@helper
def _cost_of_restoring(board: Board, target: Target) -> int:
    cost, nearest = 0, CARDS
    for pile in range(PILES):
        restored, loose = target.restored[pile], target.loose[pile]
        card = target.piles[pile, restored]
        if card != NO_CARD:
            wait = wait_of(board, card)
            held_by = -wait if wait < 0 else target.covers[card]
            cost += held_by * (HELD_BY_FOUNDATION if wait < 0 else HELD_BY_PILE)
            cost += TO_RESTORE * (target.sizes[pile] - restored) + IN_THE_WAY * loose
            cost += PILE_TO_START * (restored == 0)
            nearest = min(nearest, held_by + loose)
    return cost + NEAREST * nearest


@helper
def _list_pile(board: Board, pile: int, target: Target) -> int:
    """Write the pile to `target.cards`, top card first, and return its size."""
    size, card = 0, top_of(board, pile)
    while card != NO_CARD:
        target.cards[size] = card
        size, card = size + 1, under(board, card)
    return size


@helper
def _count_restored(target: Target, pile: int, size: int) -> int:
    """How many of the listed pile's cards are restored."""
    count = 0
    while count < size and target.cards[size - 1 - count] == target.piles[pile, count]:
        count += 1
    return count
