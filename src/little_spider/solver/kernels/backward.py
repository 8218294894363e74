"""Proves a game lost by searching back from the win.

Once the stock is out, a card is only ever put on a neighbour in rank. So in every later position,
each pile is what is left of its present cards, bottom first, with a run of neighbours on top, and
no foundation is shorter than it is now. This search takes moves back from the won position in
every way that keeps to that form. Any winning line, read backward, is among them. So if they run
out without meeting the present position, there is no such line.

It settles in a few dozen positions many games whose forward search could never finish.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from little_spider.solver.kernels.board import (
    AT_HOME,
    NEIGHBOURS,
    NO_CARD,
    PILES,
    STOCK,
    SUITS,
    TOP,
    TURNS,
    Board,
    put,
    reaches,
    take,
)
from little_spider.solver.kernels.compiling import helper, kernel
from little_spider.solver.kernels.tree import (
    EXHAUSTED,
    FULL,
    PAUSED,
    SLICE,
    Tree,
    draft,
    find,
    room,
)

MOST_TAKEN_BACK = PILES * (PILES + SUITS)


class Backward(NamedTuple):
    start: Board  # the position in question
    expanded: NDArray[np.int64]  # one number: the last node whose moves have been taken back


def new_backward(start: Board) -> Backward:
    return Backward(start, np.zeros(1, np.int64))


def won_from(start: Board) -> Board:
    """The position in which a win from this one ends."""
    won = start.copy()
    won[: STOCK + 1] = NO_CARD
    won[AT_HOME : AT_HOME + SUITS] = TURNS
    return won


@kernel
def search_backward(tree: Tree, search: Backward) -> int:
    """Search on from the tree's root, the won position, for one slice. EXHAUSTED is a proof."""
    for _ in range(SLICE):
        if search.expanded[0] == tree.size[0]:
            return FULL if _holds(tree, search.start) else EXHAUSTED
        if room(tree) < MOST_TAKEN_BACK:
            return FULL
        search.expanded[0] += 1
        for pile in range(PILES):
            _take_back_to(tree, search.expanded[0], pile, search.start)
    return PAUSED


@helper
def _take_back_to(tree: Tree, node: int, pile: int, start: Board) -> None:
    """Add each position from which this pile's top card moved to make the node."""
    board = tree.boards[node]
    top, restored = board[TOP + pile], _next_restored(board, pile, start)
    for suit in range(SUITS):
        if board[AT_HOME + suit] > start[AT_HOME + suit]:
            card = suit * TURNS + board[AT_HOME + suit] - 1
            if (card == restored or NEIGHBOURS[card, top]) and reaches(board, pile, card):
                before = tree.boards[draft(tree, node)]
                before[AT_HOME + suit] -= 1
                put(before, pile, card)
                find(tree, True)
    for other in range(PILES):
        card = board[TOP + other]
        was_built = other != pile and card != NO_CARD and NEIGHBOURS[card, board[card]]
        if was_built and (card == restored or NEIGHBOURS[card, top]):
            before = tree.boards[draft(tree, node)]
            put(before, pile, take(before, other))
            find(tree, True)


@helper
def _next_restored(board: Board, pile: int, start: Board) -> int:
    """If the pile is the lower part of what it was at the start, the card that came next."""
    card = board[TOP + pile]
    while card != NO_CARD:
        if board[card] != start[card]:
            return NO_CARD
        card = board[card]
    card = start[TOP + pile]
    while card != NO_CARD and start[card] != board[TOP + pile]:
        card = start[card]
    return int(card)


@helper
def _holds(tree: Tree, board: Board) -> bool:
    spare = tree.boards[tree.size[0] + 1]
    for byte in range(len(board)):
        spare[byte] = board[byte]
    return bool(find(tree, False))
