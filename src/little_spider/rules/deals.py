"""Numbered deals and their names. A number never changes its cards."""

import re
from dataclasses import dataclass
from functools import lru_cache

from pysol_cards.cards import createCards
from pysol_cards.random import shuffle
from pysol_cards.random_base import RandomBase

from little_spider.rules.cards import ACE, COLOURS, KING, SUITS, Card, Colour, aces_colour, is_base
from little_spider.rules.dealers import PLAIN, dealer_named
from little_spider.rules.dealing import SetUp, deal_out, lay_out, set_up_of
from little_spider.rules.errors import NotationError, excerpt
from little_spider.rules.moves import DEAL, FOUNDATIONS, PILES
from little_spider.rules.position import Pile, Position
from little_spider.rules.rule_sets import DEFAULT_RULES, RuleSet, rule_set

_NUMBER = re.compile(r"[0-9]{1,20}")
# Whatever starts like a name is taken for one, so that a typing error in it is explained as such.
_NAME = re.compile(r"(?P<number>[0-9]+)(?P<set_up>[a-z]*-[a-z]*|[rb][a-z]*)", re.IGNORECASE)
_SET_UP = re.compile(r"(?P<colour>[rb])-(?P<order>[a-z]+)", re.IGNORECASE)
# Word processors turn a hyphen into one of these.
_HYPHENS = dict.fromkeys(range(0x2010, 0x2015), "-")


@dataclass(frozen=True, slots=True)
class NumberedDeal:
    """All that fixes the start of a game. Rules with a stock have no set-up."""

    number: int
    rules: RuleSet
    set_up: SetUp | None

    @property
    def name(self) -> str:
        """The number alone where that means this set-up, and otherwise such as "51r-HCDS"."""
        is_plain = self.set_up in (None, _as_they_fall(pack(self.number)))
        return str(self.number) if is_plain else f"{self.number}{self.set_up}"

    def start(self) -> Position:
        cards = pack(self.number)
        if self.set_up:
            return lay_out(cards, self.rules, self.set_up)
        return Position(self.rules, ((),) * FOUNDATIONS, ((),) * PILES, cards).play(DEAL)


def deal(
    number: int | str,
    rules: str = DEFAULT_RULES,
    aces: Colour | None = None,
    order: str | None = None,
    dealer: str | None = None,
) -> Position:
    """The start of a deal, given by its number or by a name such as "51r-HCDS".

    Under the open rules, `aces` is the aces' colour and `order` the foundations' suits from the
    left. What is not given falls as the cards do, unless a `dealer` chooses both.
    """
    return find_deal(number, rules, aces, order, dealer).start()


def find_deal(
    name: int | str,
    rules: str = DEFAULT_RULES,
    aces: str | None = None,
    order: str | None = None,
    dealer: str | None = None,
) -> NumberedDeal:
    """The deal that these mean. NotationError says why they mean none."""
    chosen_rules, colour = rule_set(rules), _colour(aces)
    order = None if order is None else read_order(order)
    choose = None if dealer is None else dealer_named(dealer)
    number, named = read_deal_name(name)
    if chosen_rules.has_stock:
        if named or colour or order or dealer not in (None, PLAIN):
            raise NotationError.of("no_set_up", rules=rules)
        return NumberedDeal(number, chosen_rules, None)
    if choose:
        if named or colour or order:
            raise NotationError.of("dealer_and_set_up")
        start = deal_out(pack(number), chosen_rules, choose)
        assert isinstance(start, Position)
        return NumberedDeal(number, chosen_rules, set_up_of(start))
    for given in filter(None, (colour, order)):
        if named and given not in named:
            raise NotationError.of("two_set_ups", name=f"{number}{named}", word=given)
    fallen = named or _as_they_fall(pack(number), colour)
    return NumberedDeal(number, chosen_rules, SetUp(fallen.aces, order or fallen.order))


def looks_like_a_deal(text: str) -> bool:
    """Whether the text is meant as a deal's number or name, even if it is a faulty one."""
    return text.strip().isdigit() or bool(_NAME.fullmatch(text.strip().translate(_HYPHENS)))


def read_deal_name(name: int | str) -> tuple[int, SetUp | None]:
    parts = _NAME.fullmatch(str(name).strip().translate(_HYPHENS))
    if not parts:
        return deal_number(name), None
    set_up = _SET_UP.fullmatch(parts["set_up"])
    if not set_up or not _is_order(set_up["order"]):
        raise NotationError.of("not_a_deal_name", word=excerpt(parts[0]))
    aces = next(colour for colour in COLOURS if colour[0] == set_up["colour"].lower())
    return deal_number(parts["number"]), SetUp(aces, set_up["order"].upper())


def deal_number(number: int | str) -> int:
    text = str(number).strip()
    if not _NUMBER.fullmatch(text) or not int(text):
        raise NotationError.of("not_a_deal", word=excerpt(text))
    return int(text)


def read_order(text: str) -> str:
    if not isinstance(text, str) or not _is_order(text.strip()):
        raise NotationError.of("not_an_order", word=excerpt(text))
    return text.strip().upper()


@lru_cache(maxsize=256)
def pack(number: int) -> Pile:
    """The shuffled pack of a deal, first card dealt first."""
    shuffled = shuffle(createCards(1), number, RandomBase.DEALS_PYSOLFC)
    return tuple(Card(card.rank, card.suit_s()) for card in reversed(shuffled))


def _is_order(text: str) -> bool:
    return text.isascii() and sorted(text.upper()) == sorted(SUITS)


def _colour(name: str | None) -> Colour | None:
    if name is not None and name not in COLOURS:
        raise NotationError.of("not_a_colour", word=excerpt(name))
    return next((colour for colour in COLOURS if colour == name), None)


def _as_they_fall(cards: Pile, aces: Colour | None = None) -> SetUp:
    """The plain dealer's set-up, or its order for a colour that was named beforehand."""
    aces = aces or aces_colour(next(card for card in cards if card.rank in (ACE, KING)))
    return SetUp(aces, "".join(card.suit for card in cards if is_base(card, aces)))
