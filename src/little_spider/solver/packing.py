"""Turns the plain rules' positions into the kernels' bytes, and the kernels' moves back."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from little_spider.rules import Card, Home, Move, Position, closing_cards
from little_spider.rules.cards import COLOURS, SUITS, base_of, suit_from
from little_spider.rules.moves import BUILDS, DEAL, HOMES
from little_spider.solver import layout

Bases = tuple[Card, ...]  # each foundation's base card, from the left

_MOVES: dict[int, Move] = {
    **{move.source * 16 + move.target: move for moves in BUILDS for move in moves},
    **{move.source * 16 + layout.HOME: move for move in HOMES},
    layout.DEAL: DEAL,
}


class Root(NamedTuple):
    """A position in bytes, for one way in which its empty foundations may come to be started."""

    board: bytes
    bases: Bases
    order: Bases  # the same cards, in the order in which the board numbers their suits

    def cards_in(self, bits: int) -> frozenset[Card]:
        return frozenset(card for card, n in _numbers(self.order).items() if bits >> n & 1)


def roots_of(position: Position) -> list[Root]:
    """The position can be won if and only if one of its roots can."""
    found: dict[bytes, Root] = {}
    for bases in _possible_bases(position):
        order = _suit_order(position, bases)
        board = pack(position, bases, order)
        found.setdefault(board, Root(board, bases, order))
    return list(found.values())


def unpack_line(
    position: Position, bases: Bases, line: Iterable[int]
) -> tuple[tuple[Move, ...], Position]:
    """The moves in their shortest notation, and where the plain rules say that they lead."""
    moves = []
    for code in line:
        moves.append(move := unpack_move(position, bases, code))
        position = position.play(move)
    return tuple(moves), position


def unpack_move(position: Position, bases: Bases, code: int) -> Move:
    """A base card's move names its foundation, unless that is the leftmost that would take it."""
    if code & 15 == layout.HOME and not all(position.foundations):
        card = position.piles[source := code >> 4][-1]
        if card in bases and bases.index(card) in position.homes(source)[1:]:
            return Home(source, bases.index(card))
    return _MOVES[code]


def pack(position: Position, bases: Bases, order: Bases) -> bytes:
    """The position as a board. `Root` says what `bases` and `order` are."""
    numbers = _numbers(order)
    board = bytearray([layout.NO_CARD] * layout.AT_HOME).ljust(layout.BOARD_BYTES, b"\0")
    for pile, cards in enumerate((*position.piles, position.stock[::-1])):
        under = layout.NO_CARD
        for card in cards:
            board[numbers[card]], under = under, numbers[card]
        board[layout.TOP + pile] = under
    is_limited = position.rules.limits_lower_row(len(position.stock))
    for foundation, base in enumerate(bases):
        suit = order.index(base)
        board[layout.AT_HOME + suit] = len(position.foundations[foundation])
        board[layout.SUIT_ABOVE + foundation] = suit if is_limited else layout.ANY_SUIT
    board[layout.KEEPS_LIMIT] = position.rules.limits_lower_row(cards_in_stock=0)
    board[layout.VARIANT] = (0 if position.rules.wraps else layout.NO_WRAP) + (
        layout.FILLS if position.rules.fills_empty_piles else 0
    )
    return bytes(board)


def _suit_order(position: Position, bases: Bases) -> Bases:
    """The game is the same with two suits of a colour swapped, or with all ranks upside down. So
    suit 0 can always be that of the first closing card, and the network relies on that."""
    closing = (card for card in closing_cards(position) if card not in bases)
    suit = next(closing, min(bases)).suit
    first = next(base for base in bases if base.suit == suit)
    return tuple(sorted(bases, key=lambda base: (base.rank != first.rank, base != first, base)))


@cache
def _numbers(order: Bases) -> dict[Card, int]:
    return {card: n for n, card in enumerate(card for base in order for card in suit_from(base))}


def _possible_bases(position: Position) -> Iterator[Bases]:
    if all(position.foundations):
        yield tuple(cards[0] for cards in position.foundations)
        return
    for aces in (position.aces,) if position.aces else COLOURS:
        for bases in permutations(base_of(suit, aces) for suit in SUITS):
            if all(_may_start(position, *placed) for placed in enumerate(bases)):
                yield bases


def _may_start(position: Position, foundation: int, base: Card) -> bool:
    cards = position.foundations[foundation]
    return cards[0] == base if cards else base.rank in position.rules.base_ranks(foundation)
