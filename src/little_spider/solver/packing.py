"""Between the plain rules' positions and moves, and the kernels' bytes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, permutations
from typing import NamedTuple

import numpy as np

from little_spider.rules import PACK, Build, Card, Colour, Deal, Home, Move, Position
from little_spider.rules.cards import ACE, is_base, suit_from
from little_spider.rules.position import FOUNDATIONS
from little_spider.solver.kernels.board import (
    ANY_SUIT,
    AT_HOME,
    BOARD_BYTES,
    DEAL,
    HOME,
    NO_CARD,
    STOCK,
    TIE,
    TIES_LAST,
    TOP,
    TURNS,
    Board,
)

# The game is the same with two suits of a colour swapped, or with all ranks turned upside down.
# The network does not know that, so each of the eight views gives it a slightly different opinion.
VIEWS = 8

Bases = tuple[Card, ...]  # each foundation's base card, from the left


class Root(NamedTuple):
    """A position in bytes, for one way in which its empty foundations may come to be started."""

    board: Board
    bases: Bases


def roots_of(position: Position, view: int = 0) -> list[Root]:
    """A position can be won just when one of these can."""
    return [Root(_pack(position, bases, view), bases) for bases in _possible_bases(position)]


def unpack_line(position: Position, bases: Bases, line: Iterable[int]) -> tuple[Move, ...]:
    """The moves in their shortest notation. The plain rules replay them, and must end in a win."""
    moves = []
    for code in line:
        moves.append(unpack_move(position, bases, code))
        position = position.play(moves[-1])
    if not position.is_won:
        raise AssertionError(f"The solver's line does not win, but ends in\n{position}")
    return tuple(moves)


def unpack_move(position: Position, bases: Bases, code: int) -> Move:
    source, target = divmod(code, 16)
    if code == DEAL:
        return Deal()
    if target != HOME:
        return Build(source, target)
    card = position.piles[source][-1]
    if card in bases and (named := Home(source, bases.index(card))) in position.legal_moves():
        return named
    return Home(source)


def _possible_bases(position: Position) -> Iterator[Bases]:
    colours: tuple[Colour, ...] = (position.aces,) if position.aces else ("red", "black")
    for aces in colours:
        for bases in permutations(card for card in PACK if is_base(card, aces)):
            if all(_may_start(position, n, bases[n]) for n in range(FOUNDATIONS)):
                yield bases


def _may_start(position: Position, foundation: int, base: Card) -> bool:
    cards = position.foundations[foundation]
    return cards[0] == base if cards else base.rank in position.rules.base_ranks(foundation)


def _pack(position: Position, bases: Bases, view: int) -> Board:
    up_first = sorted(bases, key=lambda base: (base.rank != ACE, base.suit))
    suits = {base: n ^ (view >> n // 2 & 1) ^ (view >> 1 & 2) for n, base in enumerate(up_first)}
    numbers = {
        card: suit * TURNS + turn
        for base, suit in suits.items()
        for turn, card in enumerate(suit_from(base))
    }
    board = [NO_CARD] * (STOCK + 1) + [0] * (BOARD_BYTES - STOCK - 1)
    for pile, cards in enumerate((*position.piles, position.stock[::-1])):
        for under, card in pairwise(cards):
            board[numbers[card]] = numbers[under]
        if cards:
            board[TOP + pile] = numbers[cards[-1]]
    tied = position.rules.limits_lower_row(len(position.stock))
    for foundation, base in enumerate(bases):
        board[AT_HOME + suits[base]] = len(position.foundations[foundation])
        board[TIE + foundation] = suits[base] if tied else ANY_SUIT
    board[TIES_LAST] = position.rules.limits_lower_row(cards_in_stock=0)
    return np.array(board, np.int8)
