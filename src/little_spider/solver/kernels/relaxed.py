"""Proves a loss by searching a looser game, which has far fewer positions.

Once the stock is out, a pile is its *fixed* cards, which have not moved since the start of the
search, and a run of *loose* ones on top. The looser game forgets which loose card lies where. It
only counts the *steps*: for each rank, the loose cards that lie on the rank below, and those on the
rank above. The steps and the highest fixed cards, the *anchors*, tell which ranks are on top. It
allows a move if some way to lay out the steps as runs might, so it has every move of the real game.
If it cannot be won, neither can the real one. Its own wins mean nothing.

It is searched from either end. Its board has the steps in place of the cards, and each pile's count
of fixed cards in place of its top card, so a move takes one from a byte and adds one to another.
Rules that fill empty piles are beyond it.
"""

import numpy as np

from little_spider.solver.kernels.backward import list_target
from little_spider.solver.kernels.board import (
    ORDER,
    RANK,
    SUIT,
    Board,
    are_equal,
    reaches,
    wait_of,
)
from little_spider.solver.kernels.compiling import MIXER, below, helper, mix, wide
from little_spider.solver.kernels.frontier import CELLS, crowding, pop, push
from little_spider.solver.kernels.tree import (
    EXHAUSTED,
    FULL,
    PAUSED,
    SLICE,
    Tree,
    find_or_add,
    room,
    spare_copy,
)
from little_spider.solver.kernels.workspace import Target, Workspace
from little_spider.solver.layout import (
    AT_HOME,
    NO_WRAP,
    PILES,
    RANKS,
    RELAXED_FORWARD,
    STOCK,
    SUITS,
    TOP,
    VARIANT,
)

STEPS = 2 * RANKS  # first each rank on the one below, and then on the one above
FIXED = TOP
NO_PILE = PILES
MAX_MOVES = 2 * (PILES + SUITS) + 3 * PILES  # of loose cards, and of anchors
REACHED_END = 1

_RANK = np.arange(STEPS) % RANKS
_SUPPORT = (_RANK + np.repeat([-1, 1], RANKS)) % RANKS
_ALL_RANKS = (1 << RANKS) - 1
# What a position costs. These only order the search.
FIXED_CARD, CROWDING = 3, 4


@helper
def start_relaxed(tree: Tree, work: Workspace, board: Board) -> None:
    """The other end is kept in `target.board`."""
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
    push(work.frontier, tree, find_or_add(tree), wide(0), wide(0))


@helper
def search_relaxed(tree: Tree, work: Workspace) -> int:
    """Search on for one slice. EXHAUSTED is a proof."""
    for _ in range(SLICE):
        if not work.frontier.waiting:
            return EXHAUSTED
        if room(tree) < MAX_MOVES:
            return FULL
        board = tree.nodes[pop(work.frontier, tree)].board
        if are_equal(board, work.target.board):
            return REACHED_END
        if work.kind != RELAXED_FORWARD:
            _add_earlier(tree, work, board)
        elif _has_closing_card(board, work.target):
            _add_later(tree, work, board)
    return PAUSED


@helper
def _add_later(tree: Tree, work: Workspace, board: Board) -> None:
    target = work.target
    tops, steps = _top_ranks(board, target), _steps(board)
    for step in range(STEPS):
        if _may_lift(board, target, tops, steps, step, wide(NO_PILE)):
            _add_builds(tree, work, board, tops, step, _RANK[step])
            for suit in range(SUITS):
                card = suit * RANKS + board[AT_HOME + suit]
                is_wanted = board[AT_HOME + suit] < RANKS and RANK[card] == _RANK[step]
                if is_wanted and _is_loose(board, target, card) and _is_reached(board, card):
                    _add(tree, work, board, step, AT_HOME + suit)
    for pile in range(PILES):
        if board[FIXED + pile] and _may_be_bare(board, target, tops, steps, pile):
            card = _anchor(board, target, pile)
            _add_builds(tree, work, board, tops, FIXED + pile, RANK[card])
            if wait_of(board, card) == 0 and reaches(board, pile, card):
                _add(tree, work, board, FIXED + pile, AT_HOME + SUIT[card])


@helper
def _add_earlier(tree: Tree, work: Workspace, board: Board) -> None:
    target = work.target
    tops, steps = _top_ranks(board, target), _steps(board)
    for step in range(STEPS):
        if _may_lift(board, target, tops, steps, step, wide(NO_PILE)):
            _add_builds(tree, work, board, tops, step, _RANK[step])
    for suit in range(SUITS):
        card = suit * RANKS + board[AT_HOME + suit] - 1
        if board[AT_HOME + suit] > target.board[AT_HOME + suit] and _is_reached(board, card):
            _add_builds(tree, work, board, tops, AT_HOME + suit, RANK[card])
    for pile in range(PILES):
        fixed = board[FIXED + pile]
        if fixed == target.sizes[pile] or not _may_be_bare(board, target, tops, steps, pile):
            continue
        card = target.piles[pile, fixed]
        if wait_of(board, card) == -1 and reaches(board, pile, card):
            _add(tree, work, board, AT_HOME + SUIT[card], FIXED + pile)
        for step in range(RANK[card], STEPS, RANKS):
            if wait_of(board, card) >= 0 and _may_lift(board, target, tops, steps, step, pile):
                _add(tree, work, board, step, FIXED + pile)


@helper
def _add_builds(
    tree: Tree, work: Workspace, board: Board, tops: int, source: int, rank: int
) -> None:
    for step in range(rank, STEPS, RANKS):
        is_barred = board[VARIANT] & NO_WRAP and abs(_SUPPORT[step] - rank) > 1
        if step != source and _is_on_top(tops, _SUPPORT[step]) and not is_barred:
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
            cell = mix(cell, wide(after[byte]))
        cost += crowding(work.frontier, below(cell, wide(CELLS)), wide(CROWDING))
        push(work.frontier, tree, known + 1, wide(0), cost)


@helper
def _top_ranks(board: Board, target: Target) -> int:
    """Four bits for each rank, which count its cards less those that lie on one of them."""
    tops = 0
    for pile in range(PILES):
        if board[FIXED + pile]:
            tops += 1 << 4 * RANK[_anchor(board, target, pile)]
    for step in range(STEPS):
        tops += (wide(board[step]) << 4 * _RANK[step]) - (wide(board[step]) << 4 * _SUPPORT[step])
    return tops


@helper
def _is_on_top(tops: int, rank: int) -> bool:
    return bool(tops >> 4 * rank & 15)


@helper
def _steps(board: Board) -> int:
    """A bit for each step that some card makes."""
    steps = 0
    for step in range(STEPS):
        steps |= (board[step] > 0) << step
    return steps


@helper
def _may_lift(board: Board, target: Target, tops: int, steps: int, step: int, bare: int) -> bool:
    """Whether a top card may make this step, while that pile has no loose card."""
    if not board[step] or not _is_on_top(tops, _RANK[step]):
        return False
    return _are_anchored(board, target, steps ^ (board[step] == 1) << step, bare)


@helper
def _may_be_bare(board: Board, target: Target, tops: int, steps: int, pile: int) -> bool:
    """Whether the pile may have no loose card."""
    if not board[FIXED + pile]:
        return True
    is_on_top = _is_on_top(tops, RANK[_anchor(board, target, pile)])
    return is_on_top and _are_anchored(board, target, steps, pile)


@helper
def _are_anchored(board: Board, target: Target, steps: int, bare: int) -> bool:
    """Whether steps lead to every step from the anchors of the other piles."""
    ups, downs, ranks, known = steps & _ALL_RANKS, steps >> RANKS, 0, 0
    for pile in range(PILES):
        if board[FIXED + pile] and pile != bare:
            ranks |= 1 << RANK[_anchor(board, target, pile)]
    while ranks != known:
        known = ranks
        ranks |= _raised(known) & ups | _lowered(known) & downs
    return not (_lowered(ups) | _raised(downs)) & ~ranks


@helper
def _raised(ranks: int) -> int:
    return (ranks << 1 | ranks >> RANKS - 1) & _ALL_RANKS


@helper
def _lowered(ranks: int) -> int:
    return (ranks >> 1 | ranks << RANKS - 1) & _ALL_RANKS


@helper
def _anchor(board: Board, target: Target, pile: int) -> int:
    return int(target.piles[pile, board[FIXED + pile] - 1])


@helper
def _is_loose(board: Board, target: Target, card: int) -> bool:
    """Of a card that is not home."""
    for pile in range(PILES):
        for height in range(board[FIXED + pile]):
            if target.piles[pile, height] == card:
                return False
    return True


@helper
def _is_reached(board: Board, card: int) -> bool:
    """Whether any pile that has cards reaches the card's foundation."""
    pile = 0
    while pile < PILES and not (board[FIXED + pile] and reaches(board, pile, card)):
        pile += 1
    return pile < PILES


@helper
def _has_closing_card(board: Board, target: Target) -> bool:
    for pile in range(PILES):
        card = target.piles[pile, 0]
        if board[FIXED + pile] and ORDER[card] == RANKS - 1 and reaches(board, pile, card):
            return True
    return False
