"""What a good player sees in the cards on the table.

A *break* is a card that lies on one that is not its neighbour in rank. A *run* is cards that each
lie on a neighbour, so a pile's breaks part it into runs.
"""

from collections.abc import Iterator
from itertools import pairwise

from little_spider.rules import Card, Position
from little_spider.rules.cards import ACE, are_neighbours, is_base
from little_spider.rules.position import Pile, wanted_by


def breaks(position: Position) -> list[Card]:
    """The cards that lie on one that is not their neighbour in rank. Only a deal makes new ones."""
    return [card for pile in position.piles for card in breaks_in(position, pile)]


def breaks_in(position: Position, pile: Pile) -> list[Card]:
    """The breaks of one pile, listed from its bottom to its top."""
    wraps = position.rules.wraps
    return [card for under, card in pairwise(pile) if not are_neighbours(card, under, wraps)]


def top_cards(position: Position) -> list[Card]:
    return [pile[-1] for pile in position.piles if pile]


def movable_cards(position: Position) -> list[Card]:
    """The top cards that may be built on another pile."""
    tops, rules = top_cards(position), position.rules
    if position.stock:
        return []
    if rules.fills_empty_piles and not all(position.piles):
        return tops
    return [card for card in tops if any(are_neighbours(card, top, rules.wraps) for top in tops)]


def ready_cards(position: Position) -> list[Card]:
    """The top cards that may go to a foundation."""
    return [pile[-1] for n, pile in enumerate(position.piles) if position.homes(n)]


def wanted_cards(position: Position) -> list[Card]:
    """The next card of each foundation that is started and not complete."""
    return [card for cards in position.foundations if cards and (card := wanted_by(cards))]


def blocks(position: Position, card: Card, other: Card) -> bool:
    """Whether the two cards share a suit, and `other` must go to the foundation before `card`.
    That order is not known until a base card has fixed the colours."""
    if card == other or card.suit != other.suit or not (aces := position.aces):
        return False
    return (card.rank > other.rank) == is_base(Card(ACE, card.suit), aces)


def with_cards_under(position: Position) -> Iterator[tuple[Card, Pile]]:
    """Each card in the piles, with the cards that lie under it."""
    for pile in position.piles:
        for height, card in enumerate(pile):
            yield card, pile[:height]
