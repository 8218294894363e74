"""The closing card, without which a game is lost.

The last card to go home completes its foundation, so it is the king of a suit that is built up or
the ace of a suit that is built down. It is then the only card left, so it is the bottom card of its
pile, and that pile reaches its foundation. Once the stock is out, no card ever *becomes* a bottom
card, because an empty pile is never filled. So that card already lies there: call it a *closing
card*. A position with no stock, some cards left and no closing card cannot be won.

Under rules that fill empty piles, no closing card is needed, and none is named.
"""

from little_spider.rules.cards import ACE, KING, Card, is_base
from little_spider.rules.position import FIRST_LOWER_PILE, Position


def closing_cards(position: Position) -> list[Card]:
    """The bottom cards that could be the last card of the game."""
    if position.rules.fills_empty_piles:
        return []
    piles = enumerate(position.piles)
    return [cards[0] for pile, cards in piles if cards and _could_close(position, pile, cards[0])]


def has_no_closing_card(position: Position) -> bool:
    """Whether the position is lost for want of one."""
    needs_one = not (position.rules.fills_empty_piles or position.stock or position.is_won)
    return needs_one and not closing_cards(position)


def _could_close(position: Position, pile: int, card: Card) -> bool:
    if card.rank not in (ACE, KING) or (position.aces and is_base(card, position.aces)):
        return False
    if pile < FIRST_LOWER_PILE or not position.rules.limits_lower_row(cards_in_stock=0):
        return True
    above = position.foundations[pile - FIRST_LOWER_PILE]
    return not above or above[0].suit == card.suit
