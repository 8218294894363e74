"""A position, and the rules of play."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from little_spider.rules.cards import (
    ACE,
    Card,
    Colour,
    aces_colour,
    are_neighbours,
    is_base,
    suit_from,
)
from little_spider.rules.errors import IllegalMoveError, Refusal
from little_spider.rules.moves import (
    BUILDS,
    DEAL,
    FOUNDATIONS,
    HOMES,
    PILES,
    Build,
    Deal,
    Home,
    Move,
    not_a_move,
)
from little_spider.rules.rule_sets import DEFAULT_RULES, RuleSet

Pile = tuple[Card, ...]

FIRST_LOWER_PILE = 4
EMPTY = "-"


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Where every card lies. Foundations and piles end with their top card; the stock starts
    with its next one. `str(position)` is board text."""

    rules: RuleSet
    foundations: tuple[Pile, ...]
    piles: tuple[Pile, ...]
    stock: Pile = ()

    @property
    def cards_left(self) -> int:
        """How many cards are not yet on a foundation."""
        return sum(map(len, self.piles)) + len(self.stock)

    @property
    def is_won(self) -> bool:
        return not self.stock and not any(self.piles)

    @property
    def aces(self) -> Colour | None:
        """The colour that is built up from the ace, once a base card has fixed it."""
        return next((aces_colour(cards[0]) for cards in self.foundations if cards), None)

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow, each in its shortest notation."""
        sources = [pile for pile in range(PILES) if self.piles[pile]]
        moves: list[Move] = [
            Home(source, foundation) if nth else HOMES[source]
            for source in sources
            for nth, foundation in enumerate(self.homes(source))
        ]
        if self.stock:
            return [*moves, DEAL]
        return moves + [
            BUILDS[source][target]
            for source in sources
            for target in range(PILES)
            if self._builds_on(target, self.piles[source][-1])
        ]

    def play(self, move: Move | str) -> Position:
        """The position after the move. Raises IllegalMoveError, or NotationError for bad text."""
        piles = list(self.piles)
        if type(move) is Build:
            if refusal := self._build_refusal(move.source, move.target):
                raise IllegalMoveError(refusal)
            source = piles[move.source]
            piles[move.source], piles[move.target] = source[:-1], piles[move.target] + source[-1:]
            return Position(self.rules, self.foundations, tuple(piles), self.stock)
        if isinstance(move, str):
            return self.play(Move.parse(move))
        homes = self.homes(move.source) if type(move) is Home and move.foundation is None else []
        if not homes and (refusal := self.refusal(move)):
            raise IllegalMoveError(refusal)
        if type(move) is Home:
            source, foundations = piles[move.source], list(self.foundations)
            foundations[homes[0] if move.foundation is None else move.foundation] += source[-1:]
            piles[move.source] = source[:-1]
            return Position(self.rules, tuple(foundations), tuple(piles), self.stock)
        for pile, card in enumerate(self.stock[:PILES]):
            piles[pile] += (card,)
        return Position(self.rules, self.foundations, tuple(piles), self.stock[PILES:])

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move is not allowed, or None if it is."""
        if type(move) is Build:
            return self._build_refusal(move.source, move.target)
        if type(move) is Home:
            return self._home_refusal(move.source, move.foundation)
        if type(move) is Deal:
            return None if self.stock else Refusal.NO_STOCK
        raise not_a_move(move)

    def homes(self, source: int) -> list[int]:
        """The foundations that this pile's top card may go to, from the left."""
        pile = self.piles[source]
        if not pile:
            return []
        card, reached = pile[-1], self.reached_from(source)
        for foundation, cards in enumerate(self.foundations):
            if cards and cards[0].suit == card.suit:  # Then no other can take it.
                return [foundation] if foundation in reached and card == wanted_by(cards) else []
        return [foundation for foundation in reached if self.takes(foundation, card)]

    def reached_from(self, pile: int) -> range:
        """The foundations that a pile may play to."""
        if pile >= FIRST_LOWER_PILE and self.rules.limits_lower_row(len(self.stock)):
            return range(pile - FIRST_LOWER_PILE, pile - FIRST_LOWER_PILE + 1)
        return range(FOUNDATIONS)

    def takes(self, foundation: int, card: Card) -> bool:
        """Whether the card may be the next on this foundation."""
        if cards := self.foundations[foundation]:
            return card.suit == cards[0].suit and card == wanted_by(cards)
        return card.rank in self.rules.base_ranks(foundation) and is_base(
            card, self.aces or aces_colour(card)
        )

    def _builds_on(self, target: int, card: Card) -> bool:
        pile, rules = self.piles[target], self.rules
        return are_neighbours(card, pile[-1], rules.wraps) if pile else rules.fills_empty_piles

    def _build_refusal(self, source: int, target: int) -> Refusal | None:
        if not self.piles[source]:
            return Refusal.NO_CARD
        if source == target:
            return Refusal.SAME_PILE
        if self.stock:
            return Refusal.STOCK_REMAINS
        if self._builds_on(target, self.piles[source][-1]):
            return None
        return Refusal.WRONG_RANK if self.piles[target] else Refusal.EMPTY_PILE

    def _home_refusal(self, source: int, named: int | None) -> Refusal | None:
        if not self.piles[source]:
            return Refusal.NO_CARD
        card, homes = self.piles[source][-1], self.homes(source)
        if homes and (named is None or named in homes):
            return None
        if not any(self.takes(foundation, card) for foundation in range(FOUNDATIONS)):
            is_base_rank = any(
                not cards and card.rank in self.rules.base_ranks(foundation)
                for foundation, cards in enumerate(self.foundations)
            )
            return Refusal.WRONG_COLOUR if is_base_rank else Refusal.NOT_WANTED
        if named not in self.reached_from(source):
            return Refusal.LOWER_PILE
        return Refusal.WRONG_FOUNDATION

    def __str__(self) -> str:
        lines = [] if self.rules.name == DEFAULT_RULES else [f"Rules: {self.rules.name}"]
        lines += ["Foundations: " + " ".join(_text(cards[-1:]) for cards in self.foundations)]
        lines += [f"{number}: {_text(pile)}" for number, pile in enumerate(self.piles, 1)]
        if self.rules.has_stock:
            lines += [f"Stock: {_text(self.stock)}"]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"parse_board({str(self)!r})"


def wanted_by(foundation: Pile) -> Card | None:
    """The next card of a foundation that has its base, or None when it is complete."""
    whole = suit_from(foundation[0])
    return whole[len(foundation)] if len(foundation) < len(whole) else None


def is_built_up(position: Position, foundation: int) -> bool:
    """Whether the foundation runs from ace to king, or will once it has its base."""
    cards = position.foundations[foundation]
    return (cards[0].rank if cards else position.rules.base_ranks(foundation)[0]) == ACE


def deals_left(position: Position) -> int:
    return math.ceil(len(position.stock) / PILES)


def replay(position: Position, moves: Iterable[Move | str]) -> Position:
    """The position after all of the moves."""
    for move in moves:
        position = position.play(move)
    return position


def _text(cards: Pile) -> str:
    return " ".join(map(str, cards)) or EMPTY
