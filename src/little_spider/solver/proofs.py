"""The ways to prove a game lost, and the rule sets that each holds for.

The simplest needs no search. The last card to go home completes its foundation, so it is the king
of a suit that is built up or the ace of a suit that is built down. It is then the only card left,
so it is the bottom card of its pile, and that pile reaches its foundation. Once the stock is out,
no card ever *becomes* a bottom card, because an empty pile is never filled. So that card already
lies there: call it a *closing card*. A position with no stock, some cards left and no closing card
cannot be won.
"""

from dataclasses import dataclass, fields
from functools import cache

from little_spider.rules import Card, Position, RuleSet
from little_spider.rules.cards import ACE, KING, is_base
from little_spider.rules.position import FIRST_LOWER_PILE

EITHER, NEVER = (False, True), (False,)


@dataclass(frozen=True, eq=False)
class Proof:
    """`premises` gives, for each fact of a rule set, the values that the argument allows. A fact
    that it does not name has not been thought about, and so rules it out."""

    name: str
    premises: dict[str, tuple[bool, ...]]

    @cache  # noqa: B019 (proofs live as long as the program)
    def holds_under(self, rules: RuleSet) -> bool:
        facts = (field.name for field in fields(rules) if field.name != "name")
        return all(getattr(rules, fact) in self.premises.get(fact, ()) for fact in facts)


EMPTY_PILES_STAY_EMPTY = {
    "has_stock": EITHER,
    "keeps_lower_row_limit": EITHER,
    "fills_empty_piles": NEVER,
}
NO_CLOSING_CARD = Proof("no_closing_card", EMPTY_PILES_STAY_EMPTY)
# The kernels have their own copy of the moves, and their arguments stand beside them.
FORWARD_SEARCH = Proof("forward_search", EMPTY_PILES_STAY_EMPTY)
BACKWARD_SEARCH = Proof("backward_search", EMPTY_PILES_STAY_EMPTY)


def closing_cards(position: Position) -> list[Card]:
    """The bottom cards that could be the last card of the game."""
    if not NO_CLOSING_CARD.holds_under(position.rules):
        return []
    piles = enumerate(position.piles)
    return [cards[0] for pile, cards in piles if cards and _could_close(position, pile, cards[0])]


def has_no_closing_card(position: Position) -> bool:
    """Whether the argument proves the position lost."""
    return NO_CLOSING_CARD.holds_under(position.rules) and not (
        position.stock or position.is_won or closing_cards(position)
    )


def _could_close(position: Position, pile: int, card: Card) -> bool:
    if card.rank not in (ACE, KING) or (position.aces and is_base(card, position.aces)):
        return False
    if pile < FIRST_LOWER_PILE or not position.rules.keeps_lower_row_limit:
        return True
    above = position.foundations[pile - FIRST_LOWER_PILE]
    return not above or above[0].suit == card.suit
