"""Numbered deals. A number never changes its cards."""

import re

from pysol_cards.cards import createCards
from pysol_cards.random import shuffle
from pysol_cards.random_base import RandomBase

from little_spider.rules.cards import Card, Colour
from little_spider.rules.errors import NotationError, quoted
from little_spider.rules.position import Pile, Position
from little_spider.rules.rule_sets import DEFAULT_RULES, rule_set

_DEAL_NUMBER = re.compile(r"[0-9]{1,20}")


def deal(number: int | str, rules: str = DEFAULT_RULES, aces: Colour | None = None) -> Position:
    """The start of a numbered deal. Under the open rules, `aces` chooses the aces' colour."""
    chosen = rule_set(rules)
    if aces not in (None, "red", "black"):
        raise NotationError(f"{quoted(aces)} is not a colour. Choose red or black")
    if aces and not chosen.lets_player_choose_aces:
        raise NotationError(
            f"The aces' colour cannot be chosen under the {rules} rules: "
            "the first base card played fixes it"
        )
    return chosen.lay_out(pack(deal_number(number)), aces)


def deal_number(number: int | str) -> int:
    text = str(number).strip()
    if not _DEAL_NUMBER.fullmatch(text) or not int(text):
        raise NotationError(f"{quoted(text)} is not a deal number, which is 1 to 20 digits, not 0")
    return int(text)


def pack(number: int) -> Pile:
    """The shuffled pack of a deal, first card dealt first."""
    shuffled = shuffle(createCards(1), number, RandomBase.DEALS_PYSOLFC)
    return tuple(Card(card.rank, card.suit_s()) for card in reversed(shuffled))
