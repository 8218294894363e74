"""The shortest win of a small board without a stock, by an exact search.

The search is breadth first, so it meets each position by a shortest way. It plays on from a
position only if a lower bound leaves room for a line shorter than a known one.

The bound is this. Each card takes one move to go home. Call it *direct* if that is its only move.
A direct card lies still until then, so its pile reaches its foundation, and no card beneath it has
gone home. Every other card takes at least one move more. So a line is no shorter than the cheapest
order of sending the cards home, where a card costs 1 if it could be direct and otherwise 2.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab.compiling import kernel
from little_spider.rules import Move, Position
from little_spider.solver.kernels.board import (
    MAX_MOVES,
    ORDER,
    SUIT,
    Board,
    Numbers,
    cards_left,
    list_moves,
    loses_closing_card,
    play,
    reaches,
    top_of,
    under,
)
from little_spider.solver.kernels.compiling import as_int, helper
from little_spider.solver.kernels.tree import (
    BYTES_PER_NODE,
    EXHAUSTED,
    EXTRA_BYTES,
    FULL,
    NODE,
    Tree,
    add_root,
    find_or_add,
    free_nodes,
    link,
    spare_copy,
    tree_at,
)
from little_spider.solver.layout import AT_HOME, CARDS, NO_CARD, PILES, RANKS, SUITS
from little_spider.solver.packing import Root, roots_of, unpack_line

NEVER = 1000  # more moves than any bound
SIDE = RANKS + 2  # of the table of foundations' lengths, with a margin


class Scratch(NamedTuple):
    moves: Numbers
    # For each card and suit, the most cards of that suit that may be home while it is direct.
    latest: Numbers
    rest: NDArray[np.int16]  # for each four lengths of the foundations, the bound from there


def shortest_line(
    position: Position, known: tuple[Move, ...], positions: int
) -> tuple[Move, ...] | None:
    """A shortest win, which is the known one if nothing beats that. None if it takes more than so
    many positions to tell."""
    root = _root_of(position)
    arena = np.zeros(positions * BYTES_PER_NODE + EXTRA_BYTES, np.uint8)
    address: Any = arena.ctypes.data
    node = _search(_board(root), len(known), address, positions, _scratch())
    if node < 0:
        return known if node == EXHAUSTED else None
    nodes, codes = np.frombuffer(arena, NODE, positions + 2, offset=8), []
    while nodes[node]["parent"]:
        codes.append(int(nodes[node]["move"]))
        node = nodes[node]["parent"]
    line, end = unpack_line(position, root.bases, reversed(codes))
    assert end.is_won
    return line


def lower_bound(position: Position) -> int:
    return _bound(_board(_root_of(position)), _scratch())


def _root_of(position: Position) -> Root:
    if position.stock or not all(position.foundations):
        raise ValueError("The stock must be out, and every foundation started")
    return roots_of(position)[0]


def _board(root: Root) -> Board:
    return np.frombuffer(bytearray(root.board), np.int8)


def _scratch() -> Scratch:
    rest = np.full((SIDE,) * SUITS, NEVER, np.int16)
    return Scratch(np.zeros(MAX_MOVES, np.int64), np.zeros((CARDS + 1, SUITS), np.int64), rest)


@kernel
def _search(start: Board, to_beat: int, arena: int, capacity: int, scratch: Scratch) -> int:
    """Returns the won node, EXHAUSTED or FULL. The arena must be zeroed. Nodes are expanded in the
    order in which they were added."""
    tree = tree_at(arena, capacity)
    node = add_root(tree, start)
    while node <= tree.size[0]:
        if free_nodes(tree) < MAX_MOVES:
            return FULL
        here = tree.nodes[node]
        if here.depth + here.estimate < to_beat:
            if not cards_left(here.board):
                return node
            _expand(tree, node, scratch)
        node += 1
    return EXHAUSTED


@helper
def _expand(tree: Tree, node: int, scratch: Scratch) -> None:
    board = tree.nodes[node].board
    for n in range(list_moves(board, scratch.moves)):
        move, child = scratch.moves[n], tree.size[0] + 1
        added = spare_copy(tree, board)
        play(added.board, move)
        if not loses_closing_card(added.board, move) and find_or_add(tree) == child:
            link(tree, child, node, move)
            added.estimate = _bound(added.board, scratch)


@kernel
def _bound(board: Board, scratch: Scratch) -> int:
    _note_latest(board, scratch.latest)
    rest, latest = scratch.rest, scratch.latest
    homes = board[AT_HOME : AT_HOME + SUITS]
    for a in range(RANKS, homes[0] - 1, -1):
        for b in range(RANKS, homes[1] - 1, -1):
            for c in range(RANKS, homes[2] - 1, -1):
                for d in range(RANKS, homes[3] - 1, -1):
                    sent = a, b, c, d
                    cheapest = min(
                        rest[a + 1, b, c, d] + _price(latest[a], sent),
                        rest[a, b + 1, c, d] + _price(latest[RANKS + b], sent),
                        rest[a, b, c + 1, d] + _price(latest[2 * RANKS + c], sent),
                        rest[a, b, c, d + 1] + _price(latest[3 * RANKS + d], sent),
                    )
                    rest[a, b, c, d] = 0 if a + b + c + d == CARDS else cheapest
    return as_int(rest[homes[0], homes[1], homes[2], homes[3]])


@helper
def _price(latest: Numbers, sent: tuple[int, int, int, int]) -> int:
    is_late = False
    for suit in range(SUITS):
        is_late |= sent[suit] > latest[suit]
    return 1 + is_late


@helper
def _note_latest(board: Board, latest: Numbers) -> None:
    for pile in range(PILES):
        card = top_of(board, pile)
        while card != NO_CARD:
            for suit in range(SUITS):
                latest[card, suit] = RANKS if reaches(board, pile, card) else -1
            beneath = under(board, card)
            while beneath != NO_CARD:
                latest[card, SUIT[beneath]] = min(latest[card, SUIT[beneath]], ORDER[beneath])
                beneath = under(board, beneath)
            card = under(board, card)
