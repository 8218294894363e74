"""The search from the win back towards a position, the *target*.

Once the stock is out, a card is only ever put on a neighbour in rank. So in every later position,
each pile is what is left of the target's, bottom first, with a run of neighbours on top, and no
foundation is shorter than in the target. This search takes moves back in every way that keeps to
that form. Any winning line, read backward, is among them. So if they run out without meeting the
target, there is no such line. Where empty piles are filled, any card counts as a neighbour of the
bare table, and the argument is the same.

A card is *restored* once it and all beneath it lie as in the target, and otherwise *loose*.

A position is dropped if `deadlock` shows that no line from the target can lead to it.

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
)
from little_spider.solver.kernels.compiling import MIXER, as_int, bucket, helper, mix
from little_spider.solver.kernels.deadlock import cards_at_home, stuck_cards
from little_spider.solver.kernels.frontier import CELLS, crowding, push
from little_spider.solver.kernels.tree import NO_NODE, Tree, add_root, find_or_add, link, spare_copy
from little_spider.solver.kernels.workspace import Target, Workspace
from little_spider.solver.layout import AT_HOME, CARDS, HOME, NO_CARD, PILES, RANKS, STOCK, SUITS

# The parts of a position's cost. They only order the search: no verdict rests on them.
TO_RESTORE = 4  # for each card that is not restored
PILE_TO_START = 14  # for each pile with no restored card
LOOSE = 1  # for each loose card
IN_THE_WAY = 3  # for each loose card on a pile that has more to restore
ZIGZAG = 3  # for each loose card that has the same rank as the card two below it
CROWDING = 3
# Few orders of restoring the piles may work, so each search prefers an order of its own. It draws
# extra costs below these limits: for each pile's cards to restore, and each suit's cards at home.
PILE_SPREAD, SUIT_SPREAD = 7, 4


@helper
def list_target(target: Target, board: Board) -> None:
    copy(board, target.board)
    target.returning = 0
    for card in range(CARDS):
        target.returning |= may_return(board, card) << card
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
def expand_backward(tree: Tree, work: Workspace, node: int) -> int:
    """Add the positions that lead to the node, and return the target if it is among them. A node's
    move leads to its parent."""
    if not is_out_of_reach(tree.nodes[node].board, work):
        for pile in range(PILES):
            found = _take_back_to(tree, work, node, pile)
            if found:
                return found
    return NO_NODE


@helper
def is_out_of_reach(board: Board, work: Workspace) -> bool:
    """Whether the board has a card moved that no line from the target to it could move. Such a line
    moves only the cards that lie elsewhere now, and those that can be put back where they lay."""
    target, at_home = work.target.board, cards_at_home(board)
    moved = at_home
    for card in range(CARDS):
        moved |= (board[card] != target[card]) << card
    return bool(stuck_cards(target, moved | work.target.returning, at_home, work.tops) & moved)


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
            cost = _cost(before, work) + bucket(mix(work.seed, child), work.noise)
            push(work.frontier, tree, child, as_int(0), cost)
    return NO_NODE


@helper
def _cost(board: Board, work: Workspace) -> int:
    target, frontier, cost, cell = work.target, work.frontier, 0, MIXER
    for pile in range(PILES):
        size = _list_pile(board, pile, target)
        restored = _count_restored(target, pile, size)
        loose, missing = size - restored, target.sizes[pile] - restored
        cost += missing * (TO_RESTORE + bucket(mix(~work.seed, pile), as_int(PILE_SPREAD)))
        cost += loose * (LOOSE + IN_THE_WAY * (missing > 0)) + PILE_TO_START * (restored == 0)
        for depth in range(loose - 2):
            cost += ZIGZAG * (RANK[target.cards[depth]] == RANK[target.cards[depth + 2]])
        cell = mix(cell, restored)
    # It is crowded by positions with the same cards restored, more by those that have the same
    # foundations too, and most by those that also have the same ranks on top.
    cost += crowding(frontier, bucket(cell, as_int(CELLS)), as_int(CROWDING))
    for suit in range(SUITS):
        at_home = as_int(board[AT_HOME + suit] - target.board[AT_HOME + suit])
        cost += at_home * bucket(mix(~work.seed, PILES + suit), as_int(SUIT_SPREAD))
        cell = mix(cell, at_home)
    cost += crowding(frontier, bucket(cell, as_int(CELLS)), as_int(CROWDING))
    cell = mix(cell, top_ranks(board))
    return cost + crowding(frontier, bucket(cell, as_int(CELLS)), work.likeness)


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
