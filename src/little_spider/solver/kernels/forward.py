"""The search from a position towards the win, under every rule set and in both phases of a game.

A *plateau* is a set of positions that differ only by moves that can be taken back. Plateaus are
vast, so a position costs more the more of its plateau the search has already seen.

Every position is played on, unless it lacks a closing card or has a card that can never move. So
if the positions run out, no line wins.
"""

import numpy as np

from little_spider.solver.kernels.board import (
    Board,
    cards_left,
    is_dealing,
    list_moves,
    loses_closing_card,
    may_return,
    play,
    top_of,
    top_ranks,
)
from little_spider.solver.kernels.compiling import MIXER, as_int, bucket, helper, mix
from little_spider.solver.kernels.deadlock import ALL_CARDS, stuck_cards
from little_spider.solver.kernels.frontier import CELLS, crowding, push
from little_spider.solver.kernels.network import NO_ESTIMATE, Weights, estimate, focus_on
from little_spider.solver.kernels.tree import NO_NODE, Tree, find_or_add, link, spare_copy
from little_spider.solver.kernels.workspace import Workspace
from little_spider.solver.layout import CARDS, DEAL, HOME


@helper
def expand_forward(tree: Tree, work: Workspace, weights: Weights, node: int) -> int:
    """Add the positions that the node's moves lead to, and return a won one if there is one."""
    parent = tree.nodes[node]
    board = parent.board
    if not is_dealing(board):
        # A move that can be taken back never loses, so one test for each plateau is enough.
        is_new_plateau = not parent.parent or parent.plateau != tree.nodes[parent.parent].plateau
        if is_new_plateau and stuck_cards(board, as_int(ALL_CARDS), as_int(ALL_CARDS), work.tops):
            parent.estimate = NO_ESTIMATE
            return NO_NODE
        focus_on(work.evaluator, weights, board)
    for n in range(list_moves(board, work.moves)):
        move, size = work.moves[n], tree.size[0]
        after = spare_copy(tree, board).board
        play(after, move)
        child = find_or_add(tree)
        if child > size or tree.nodes[child].depth > parent.depth + 1:
            link(tree, child, node, move)
        if child <= size:
            continue
        if not cards_left(after):
            return child
        added = tree.nodes[child]
        added.plateau = parent.plateau ^ plateau_change(board, move)
        added.estimate = NO_ESTIMATE
        if is_dealing(after):
            # There are few ways to play the deal, so all of them come first.
            push(work.frontier, tree, child, as_int(0), as_int(0))
        elif not loses_closing_card(after, move):
            added.estimate = estimate(work.evaluator, weights, board, move, after)
            cost = added.estimate + crowding(work.frontier, as_int(added.plateau), work.crowding)
            cost += cards_left(after) * work.greed
            cost += _likeness(work, as_int(added.plateau), after)
            cost += bucket(mix(work.seed, child), work.noise)
            push(work.frontier, tree, child, as_int(added.depth), cost)
    return NO_NODE


@helper
def _likeness(work: Workspace, plateau: int, board: Board) -> int:
    """The cost of being like earlier positions of the plateau. Those with the same ranks on top
    differ in little but suits, so they offer nearly the same moves."""
    cell = bucket(mix(mix(MIXER, plateau), top_ranks(board)), as_int(CELLS))
    return crowding(work.frontier, cell, work.likeness)


@helper
def plateau_change(board: Board, move: int) -> int:
    """A hash of what the move does that cannot be taken back; zero if there is nothing."""
    mark = np.uint64(0)
    if move != DEAL:
        card = top_of(board, move >> 4)
        if move & 15 == HOME:
            mark ^= mix(MIXER, CARDS + card)
        if not may_return(board, card):
            mark ^= mix(MIXER, card)
    return bucket(mark, as_int(CELLS))
