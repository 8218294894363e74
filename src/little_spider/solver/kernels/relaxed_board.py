"""A looser game than the real one, with far fewer positions.

Once the stock is out, a pile is its *fixed* cards, which have not moved since the start of the
search, and a run of *loose* ones on top. The looser game forgets which loose card lies where. It
only counts the *steps*: for each rank, the loose cards that lie on the rank below, and those on the
rank above. The steps and the highest fixed cards, the *anchors*, tell which ranks are on top. It
allows a move if some way to lay out the steps as runs might, so it has every move of the real game.
Rules that fill empty piles are beyond it.

Its board has the steps in place of the cards, and each pile's count of fixed cards in place of its
top card, so a move takes one from a byte and adds one to another.
"""

import numpy as np

from little_spider.solver.kernels.board import ORDER, RANK, Board, reaches
from little_spider.solver.kernels.compiling import as_int, helper
from little_spider.solver.kernels.workspace import Target
from little_spider.solver.layout import PILES, RANKS, TOP

STEPS = 2 * RANKS  # first each rank on the one below, and then on the one above
FIXED = TOP

STEP_RANK = np.arange(STEPS) % RANKS
SUPPORT = (STEP_RANK + np.repeat([-1, 1], RANKS)) % RANKS
_ALL_RANKS = (1 << RANKS) - 1


@helper
def ranks_on_top(board: Board, target: Target) -> int:
    """Four bits for each rank, which count its cards less those that lie on one of them."""
    tops = 0
    for pile in range(PILES):
        if board[FIXED + pile]:
            tops += 1 << 4 * RANK[anchor_of(board, target, pile)]
    for step in range(STEPS):
        tops += (as_int(board[step]) << 4 * STEP_RANK[step]) - (
            as_int(board[step]) << 4 * SUPPORT[step]
        )
    return tops


@helper
def is_on_top(tops: int, rank: int) -> bool:
    return bool(tops >> 4 * rank & 15)


@helper
def steps_made(board: Board) -> int:
    """A bit for each step that some card makes."""
    steps = 0
    for step in range(STEPS):
        steps |= (board[step] > 0) << step
    return steps


@helper
def may_lift(board: Board, target: Target, tops: int, steps: int, step: int, bare: int) -> bool:
    """Whether a card that makes this step may be on top, if pile `bare` has no loose card."""
    if not board[step] or not is_on_top(tops, STEP_RANK[step]):
        return False
    return _are_anchored(board, target, steps ^ (board[step] == 1) << step, bare)


@helper
def may_be_bare(board: Board, target: Target, tops: int, steps: int, pile: int) -> bool:
    """Whether the pile may have no loose card."""
    if not board[FIXED + pile]:
        return True
    rank = RANK[anchor_of(board, target, pile)]
    return is_on_top(tops, rank) and _are_anchored(board, target, steps, pile)


@helper
def _are_anchored(board: Board, target: Target, steps: int, bare: int) -> bool:
    """Whether each step can be reached by steps from an anchor, leaving out that of `bare`."""
    ups, downs, ranks, known = steps & _ALL_RANKS, steps >> RANKS, 0, 0
    for pile in range(PILES):
        if board[FIXED + pile] and pile != bare:
            ranks |= 1 << RANK[anchor_of(board, target, pile)]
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
def anchor_of(board: Board, target: Target, pile: int) -> int:
    return int(target.piles[pile, board[FIXED + pile] - 1])


@helper
def is_loose(board: Board, target: Target, card: int) -> bool:
    """Whether a card that is not home is loose."""
    for pile in range(PILES):
        for height in range(board[FIXED + pile]):
            if target.piles[pile, height] == card:
                return False
    return True


@helper
def is_reached(board: Board, card: int) -> bool:
    """Whether any pile that has cards reaches the card's foundation."""
    pile = 0
    while pile < PILES and not (board[FIXED + pile] and reaches(board, pile, card)):
        pile += 1
    return pile < PILES


@helper
def has_closing_card(board: Board, target: Target) -> bool:
    for pile in range(PILES):
        card = target.piles[pile, 0]
        if board[FIXED + pile] and ORDER[card] == RANKS - 1 and reaches(board, pile, card):
            return True
    return False
