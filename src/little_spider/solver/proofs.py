"""The argument that proves most lost games lost, with no search.

The last card to go home completes its foundation, so it is the king of a suit that is built up or
the ace of a suit that is built down. It is then the only card left, so it is the bottom card of its
pile, and that pile reaches its foundation. Once the stock is out, no card ever *becomes* a bottom
card, because an empty pile is never filled. So that card already lies there: call it a *closing
card*. A position with no stock, some cards left and no closing card cannot be won.
"""

from little_spider.rules import Card, Position
from little_spider.rules.cards import ACE, KING, is_base
from little_spider.rules.position import FIRST_LOWER_PILE


def closing_cards(position: Position) -> list[Card]:
    """The bottom cards that could be the last card of the game."""
    piles = enumerate(position.piles)
    return [cards[0] for pile, cards in piles if cards and _could_close(position, pile, cards[0])]


def has_no_closing_card(position: Position) -> bool:
    """Whether the argument proves the position lost."""
    return not (position.stock or position.is_won or closing_cards(position))


def _could_close(position: Position, pile: int, card: Card) -> bool:
    if card.rank not in (ACE, KING) or (position.aces and is_base(card, position.aces)):
        return False
    if pile < FIRST_LOWER_PILE or not position.rules.limits_lower_row(cards_in_stock=0):
        return True
    above = position.foundations[pile - FIRST_LOWER_PILE]
    return not above or above[0].suit == card.suit
