"""The principles of good play. Each is one fact that can be counted at a glance. Their words are
under `principles` in the language files."""

from collections.abc import Callable
from dataclasses import dataclass

from little_spider.rules import Card, Position
from little_spider.strategy.facts import blocks, breaks, wanted_cards, with_cards_under


@dataclass(frozen=True)
class Principle:
    """`cards` gives those that the count is about. A positive weight counts against a position,
    and a negative one in its favour."""

    name: str
    weight: int
    cards: Callable[[Position], list[Card]]
    counter: Callable[[Position], int] | None = None  # where the count is not of those cards

    def count(self, position: Position) -> int:
        return self.counter(position) if self.counter else len(self.cards(position))

    def cost(self, position: Position) -> int:
        """Its share of the score."""
        return self.weight * self.count(position)


def _lone_cards(position: Position) -> list[Card]:
    return [pile[0] for pile in position.piles if len(pile) == 1]


def _empty_piles(position: Position) -> int:
    return position.piles.count(())


def _blocking_cards(position: Position) -> list[Card]:
    return [
        card
        for card, under in with_cards_under(position)
        if any(blocks(position, card, other) for other in under)
    ]


def _cards_on_wanted(position: Position) -> list[Card]:
    wanted = set(wanted_cards(position))
    return [card for card, under in with_cards_under(position) if wanted.intersection(under)]


def _cards_ready(position: Position) -> list[Card]:
    return [pile[-1] for n, pile in enumerate(position.piles) if position.homes(n)]


def _cards_left(position: Position) -> list[Card]:
    return [card for pile in position.piles for card in pile]


PRINCIPLES = (
    Principle("keep_piles", 8, _lone_cards, _empty_piles),
    Principle("reverse", 6, _blocking_cards),
    Principle("mend_breaks", 4, breaks),
    Principle("free_wanted", 3, _cards_on_wanted),
    Principle("no_hurry", -3, _cards_ready),
    Principle("go_home", 5, _cards_left),
)


def score(position: Position) -> int:
    """The position by all of the principles together. Less is better."""
    return sum(principle.cost(position) for principle in PRINCIPLES)
