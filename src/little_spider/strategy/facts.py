"""What a good player sees in the cards on the table."""

from collections.abc import Iterator
from itertools import pairwise

from little_spider.rules import Card, Move, Position, Step
from little_spider.rules.cards import are_neighbours, is_base
from little_spider.rules.position import wanted_by


def breaks(position: Position) -> list[Card]:
    """The cards that lie on one that is not their neighbour in rank. No move makes a new one."""
    pairs = (pair for pile in position.piles for pair in pairwise(pile))
    return [card for under, card in pairs if not are_neighbours(card, under)]


def is_one_way(position: Position, move: Move) -> bool:
    """Whether this legal move cannot be taken back at once."""
    return Step(position, move, position.play(move)).is_final


def top_cards(position: Position) -> list[Card]:
    return [pile[-1] for pile in position.piles if pile]


def wanted_cards(position: Position) -> list[Card]:
    """The next card of each foundation that is started and not complete."""
    return [card for cards in position.foundations if cards and (card := wanted_by(cards))]


def blocks(position: Position, card: Card, other: Card) -> bool:
    """Whether the card is of the other's suit and goes home after it. Until a base card has fixed
    the colours, none does."""
    if card.suit != other.suit or not position.aces:
        return False
    return (card.rank > other.rank) == is_base(Card(1, card.suit), position.aces)


def with_cards_under(position: Position) -> Iterator[tuple[Card, tuple[Card, ...]]]:
    """Each card in the piles, with all that it covers."""
    for pile in position.piles:
        for height, card in enumerate(pile):
            yield card, pile[:height]
