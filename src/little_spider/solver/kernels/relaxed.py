"""Proves a loss by searching the looser game of `relaxed_board`, from either end. If that cannot be
won, neither can the real one. Its own wins mean nothing."""

from little_spider.solver.kernels.backward import list_target
from little_spider.solver.kernels.board import RANK, SUIT, Board, are_equal, reaches, wait_of
from little_spider.solver.kernels.compiling import MIXER, as_int, bucket, helper, mix
from little_spider.solver.kernels.frontier import CELLS, crowding, push
from little_spider.solver.kernels.relaxed_board import (
    FIXED,
    STEP_RANK,
    STEPS,
    SUPPORT,
    anchor_of,
    has_closing_card,
    is_loose,
    is_on_top,
    is_reached,
    may_be_bare,
    may_lift,
    ranks_on_top,
    steps_made,
)
from little_spider.solver.kernels.tree import NO_NODE, Tree, find_or_add, spare_copy
from little_spider.solver.kernels.workspace import Workspace
from little_spider.solver.layout import (
    AT_HOME,
    NO_WRAP,
    PILES,
    RANKS,
    RELAXED_FORWARD,
    STOCK,
    SUITS,
    VARIANT,
)

NO_PILE = PILES
FIXED_CARD, CROWDING = 3, 4  # costs, which only order the search


@helper
def start_relaxed(tree: Tree, work: Workspace, board: Board) -> None:
    """Start from the position or from the win, and keep the other of them in `target.board`."""
    target, is_forward = work.target, work.kind == RELAXED_FORWARD
    list_target(target, board)
    first = spare_copy(tree, board).board
    start, won = (first, target.board) if is_forward else (target.board, first)
    for byte in range(STOCK):
        start[byte] = won[byte] = 0
    for pile in range(PILES):
        start[FIXED + pile] = target.sizes[pile]
    for suit in range(SUITS):
        won[AT_HOME + suit] = RANKS
    push(work.frontier, tree, find_or_add(tree), as_int(0), as_int(0))


@helper
def expand_relaxed(tree: Tree, work: Workspace, node: int) -> int:
    """Add the node's neighbours in the search's direction, or return it if it is the other end."""
    board = tree.nodes[node].board
    if are_equal(board, work.target.board):
        return node
    if work.kind != RELAXED_FORWARD:
        _add_earlier(tree, work, board)
    elif has_closing_card(board, work.target):
        _add_later(tree, work, board)
    return NO_NODE


@helper
def _add_later(tree: Tree, work: Workspace, board: Board) -> None:
    target = work.target
    tops, steps = ranks_on_top(board, target), steps_made(board)
    for step in range(STEPS):
        if may_lift(board, target, tops, steps, step, as_int(NO_PILE)):
            _add_builds(tree, work, board, tops, step, STEP_RANK[step])
            for suit in range(SUITS):
                card = suit * RANKS + board[AT_HOME + suit]
                is_wanted = board[AT_HOME + suit] < RANKS and RANK[card] == STEP_RANK[step]
                if is_wanted and is_loose(board, target, card) and is_reached(board, card):
                    _add(tree, work, board, step, AT_HOME + suit)
    for pile in range(PILES):
        if board[FIXED + pile] and may_be_bare(board, target, tops, steps, pile):
            card = anchor_of(board, target, pile)
            _add_builds(tree, work, board, tops, FIXED + pile, RANK[card])
            if wait_of(board, card) == 0 and reaches(board, pile, card):
                _add(tree, work, board, FIXED + pile, AT_HOME + SUIT[card])


@helper
def _add_earlier(tree: Tree, work: Workspace, board: Board) -> None:
    target = work.target
    tops, steps = ranks_on_top(board, target), steps_made(board)
    for step in range(STEPS):
        if may_lift(board, target, tops, steps, step, as_int(NO_PILE)):
            _add_builds(tree, work, board, tops, step, STEP_RANK[step])
    for suit in range(SUITS):
        card = suit * RANKS + board[AT_HOME + suit] - 1
        if board[AT_HOME + suit] > target.board[AT_HOME + suit] and is_reached(board, card):
            _add_builds(tree, work, board, tops, AT_HOME + suit, RANK[card])
    for pile in range(PILES):
        fixed = board[FIXED + pile]
        if fixed == target.sizes[pile] or not may_be_bare(board, target, tops, steps, pile):
            continue
        card = target.piles[pile, fixed]
        if wait_of(board, card) == -1 and reaches(board, pile, card):
            _add(tree, work, board, AT_HOME + SUIT[card], FIXED + pile)
        for step in range(RANK[card], STEPS, RANKS):
            if wait_of(board, card) >= 0 and may_lift(board, target, tops, steps, step, pile):
                _add(tree, work, board, step, FIXED + pile)


@helper
def _add_builds(
    tree: Tree, work: Workspace, board: Board, tops: int, source: int, rank: int
) -> None:
    for step in range(rank, STEPS, RANKS):
        is_barred = board[VARIANT] & NO_WRAP and abs(SUPPORT[step] - rank) > 1
        if step != source and is_on_top(tops, SUPPORT[step]) and not is_barred:
            _add(tree, work, board, source, step)


@helper
def _add(tree: Tree, work: Workspace, board: Board, source: int, goal: int) -> None:
    after, known = spare_copy(tree, board).board, tree.size[0]
    after[source] -= 1
    after[goal] += 1
    if find_or_add(tree) > known:
        cost, cell = 0, MIXER
        for byte in range(STEPS):
            cost += after[byte]
        for byte in range(FIXED, AT_HOME + SUITS):
            cost += abs(after[byte] - work.target.board[byte]) * (FIXED_CARD if byte < STOCK else 1)
            cell = mix(cell, as_int(after[byte]))
        cost += crowding(work.frontier, bucket(cell, as_int(CELLS)), as_int(CROWDING))
        push(work.frontier, tree, known + 1, as_int(0), cost)
