"""The ten things that the student model counts to judge a position."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from little_spider.rules import Card, Position
from little_spider.rules.cards import are_neighbours
from little_spider.rules.position import FIRST_LOWER_PILE, Pile
from little_spider.strategy.facts import (
    blocks,
    breaks_in,
    movable_cards,
    ready_cards,
    wanted_cards,
    with_cards_under,
)

FEW_CARDS = 12  # With no more than these left, an empty pile is no loss.


@dataclass(frozen=True)
class Principle:
    """`counted` finds the cards or piles that are counted. A positive weight counts against a
    position, and a negative one in its favour."""

    name: str
    weight: int
    counted: Callable[[Position], Sequence[Card] | Sequence[Pile]]

    def count(self, position: Position) -> int:
        return len(self.counted(position))


def _cards_in_broken_piles(position: Position) -> list[Card]:
    return [card for pile in position.piles if breaks_in(position, pile) for card in pile]


def _cards_on_wanted(position: Position) -> list[Card]:
    wanted = set(wanted_cards(position))
    return [card for card, under in with_cards_under(position) if not wanted.isdisjoint(under)]


def _blocking_cards(position: Position) -> list[Card]:
    return [
        card
        for card, under in with_cards_under(position)
        if any(blocks(position, card, other) for other in under)
    ]


def _mendable_breaks(position: Position) -> list[Card]:
    """The highest break of each pile whose top card can move. The rest of the run can follow that
    card, and the break is the run's last card."""
    movable = movable_cards(position)
    piles = (pile for pile in position.piles if pile and pile[-1] in movable)
    return [card for pile in piles for card in breaks_in(position, pile)[-1:]]


def _turning_cards(position: Position) -> list[Card]:
    """The cards at which a run has turned back, such as the second 6 of 6 7 6."""
    return [
        card
        for pile in position.piles
        for first, between, card in zip(pile, pile[1:], pile[2:], strict=False)
        if card.rank == first.rank and are_neighbours(card, between, position.rules.wraps)
    ]


def _cards_left(position: Position) -> list[Card]:
    return [card for pile in (position.stock, *position.piles) for card in pile]


def _early_empty_piles(position: Position) -> list[Pile]:
    is_early = position.cards_left > FEW_CARDS
    return [pile for pile in position.piles if is_early and not pile]


def _stray_cards(position: Position) -> list[Card]:
    """The cards that lie in a lower pile, under the foundation of another suit."""
    if not position.rules.limits_lower_row(len(position.stock)):
        return []
    columns = zip(position.foundations, position.piles[FIRST_LOWER_PILE:], strict=True)
    return [card for home, pile in columns for card in pile if home and card.suit != home[0].suit]


# The most valuable come first. `python -m lab.strategy price` measures what each is worth.
PRINCIPLES = (
    Principle("clean_piles", 4, _cards_in_broken_piles),
    Principle("no_hurry", -8, ready_cards),
    Principle("free_wanted", 2, _cards_on_wanted),
    Principle("reverse", 3, _blocking_cards),
    Principle("keep_exits", -6, _mendable_breaks),
    Principle("straight_runs", 8, _turning_cards),
    Principle("keep_moves", -3, movable_cards),
    Principle("go_home", 5, _cards_left),
    Principle("keep_piles", 6, _early_empty_piles),
    Principle("own_suit", 2, _stray_cards),
)


def score(position: Position) -> int:
    """The position by all of the principles together. Less is better."""
    return sum(principle.weight * principle.count(position) for principle in PRINCIPLES)
