"""A position, and the rules that every rule set shares."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import permutations

from little_spider.rules.cards import ACE, KING, Card, Colour, aces_colour, are_neighbours, is_base
from little_spider.rules.errors import IllegalMoveError, Refusal
from little_spider.rules.moves import Build, Deal, Home, Move

Pile = tuple[Card, ...]

PILES = 8
FOUNDATIONS = 4
FIRST_LOWER_PILE = 4
EMPTY = "-"


class RuleSet(ABC):
    """The points on which rule sets differ."""

    name: str
    has_stock: bool
    lets_player_choose_aces: bool

    @abstractmethod
    def lay_out(self, pack: Pile, aces: Colour | None) -> Position:
        """The start of a game with this pack, first card dealt first."""

    @abstractmethod
    def limits_lower_row(self, cards_in_stock: int) -> bool:
        """Whether a lower pile reaches only the foundation directly above it."""

    def base_ranks(self, foundation: int) -> tuple[int, ...]:
        """The ranks that may start this foundation."""
        return ACE, KING

    def __repr__(self) -> str:
        return f"<{self.name} rules>"

    # A rule set has no state, so a copy of one (after pickling, say) is the same rule set.
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Where every card lies. Foundations and piles end with their top card; the stock starts
    with its next one. `str(position)` is board text."""

    rules: RuleSet
    foundations: tuple[Pile, ...]
    piles: tuple[Pile, ...]
    stock: Pile = ()

    @property
    def is_won(self) -> bool:
        return not self.stock and not any(self.piles)

    @property
    def aces(self) -> Colour | None:
        """The colour that is built up from the ace, once a base card has fixed it."""
        return next((aces_colour(cards[0]) for cards in self.foundations if cards), None)

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow, each in its shortest notation."""
        moves: list[Move] = []
        for source in range(PILES):
            for nth, foundation in enumerate(self._homes(source)):
                moves.append(Home(source, foundation if nth else None))
        pairs = permutations(range(PILES), 2)
        moves += [Build(*pair) for pair in pairs if not self._build_refusal(*pair)]
        return [*moves, Deal()] if self.stock else moves

    def play(self, move: Move | str) -> Position:
        """The position after the move. Raises IllegalMoveError, or NotationError for bad text."""
        move = move if isinstance(move, Move) else Move.parse(move)
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal)
        piles, foundations, stock = list(self.piles), list(self.foundations), self.stock
        match move:
            case Build(source, target):
                piles[target] += piles[source][-1:]
                piles[source] = piles[source][:-1]
            case Home(source, named):
                foundation = self._homes(source)[0] if named is None else named
                foundations[foundation] += piles[source][-1:]
                piles[source] = piles[source][:-1]
            case Deal():
                for pile, card in enumerate(stock[:PILES]):
                    piles[pile] += (card,)
                stock = stock[PILES:]
        return replace(self, foundations=tuple(foundations), piles=tuple(piles), stock=stock)

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move is not allowed, or None if it is."""
        match move:
            case Build(source, target):
                return self._build_refusal(source, target)
            case Home(source, named):
                return self._home_refusal(source, named)
        return None if self.stock else Refusal.NO_STOCK

    def _build_refusal(self, source: int, target: int) -> Refusal | None:
        if not self.piles[source]:
            return Refusal.NO_CARD
        if source == target:
            return Refusal.SAME_PILE
        if self.stock:
            return Refusal.STOCK_REMAINS
        if not self.piles[target]:
            return Refusal.EMPTY_PILE
        if not are_neighbours(self.piles[source][-1], self.piles[target][-1]):
            return Refusal.WRONG_RANK
        return None

    def _home_refusal(self, source: int, named: int | None) -> Refusal | None:
        if not self.piles[source]:
            return Refusal.NO_CARD
        takers = [n for n in range(FOUNDATIONS) if self._takes(n, self.piles[source][-1])]
        if not takers:
            return Refusal.NOT_WANTED
        meant = takers if named is None else [named]
        if not any(self._reaches(source, foundation) for foundation in meant):
            return Refusal.LOWER_PILE
        return None if named is None or named in takers else Refusal.WRONG_FOUNDATION

    def _homes(self, source: int) -> list[int]:
        """The foundations that this pile's top card may go to, from the left."""
        pile = self.piles[source]
        reached = (n for n in range(FOUNDATIONS) if pile and self._reaches(source, n))
        return [foundation for foundation in reached if self._takes(foundation, pile[-1])]

    def _reaches(self, source: int, foundation: int) -> bool:
        if source >= FIRST_LOWER_PILE and self.rules.limits_lower_row(len(self.stock)):
            return foundation == source - FIRST_LOWER_PILE
        return True

    def _takes(self, foundation: int, card: Card) -> bool:
        if cards := self.foundations[foundation]:
            return card.suit == cards[0].suit and card == wanted_by(cards)
        return card.rank in self.rules.base_ranks(foundation) and is_base(
            card, self.aces or aces_colour(card)
        )

    def __str__(self) -> str:
        lines = ["Foundations: " + " ".join(_text(cards[-1:]) for cards in self.foundations)]
        lines += [f"{number}: {_text(pile)}" for number, pile in enumerate(self.piles, 1)]
        if self.rules.has_stock:
            lines = [f"Rules: {self.rules.name}", *lines, f"Stock: {_text(self.stock)}"]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"parse_board({str(self)!r})"


def wanted_by(foundation: Pile) -> Card | None:
    """The next card of a foundation that has its base, or None when it is complete."""
    top = foundation[-1]
    rank = top.rank + (1 if foundation[0].rank == ACE else -1)
    return Card(rank, top.suit) if ACE <= rank <= KING else None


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
