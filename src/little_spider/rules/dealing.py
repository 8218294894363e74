"""Dealing a whole pack face up, and the four choices that the player makes on the way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from little_spider.rules.cards import (
    ACE,
    COLOURS,
    KING,
    SUITS,
    Card,
    Colour,
    aces_colour,
    base_of,
    is_base,
)
from little_spider.rules.errors import NotationError, excerpt
from little_spider.rules.moves import FOUNDATIONS, PILES
from little_spider.rules.position import Pile, Position
from little_spider.rules.rule_sets import RuleSet

TAKE, LEAVE = "take", "leave"
PLACES = tuple(f"F{number}" for number in range(1, FOUNDATIONS + 1))
ALL_CHOICES = (TAKE, LEAVE, *PLACES)


class SetUp(NamedTuple):
    """What the choices come to: the aces' colour, and the foundations' suits from the left."""

    aces: Colour
    order: str

    def __str__(self) -> str:
        return f"{self.aces[0]}-{self.order}"


SET_UPS = tuple(SetUp(aces, "".join(order)) for aces in COLOURS for order in permutations(SUITS))


@dataclass(frozen=True, slots=True)
class Dealing:
    """A deal that has stopped for a choice about `card`. It holds only the cards turned so far."""

    rules: RuleSet
    foundations: tuple[Pile, ...]
    piles: tuple[Pile, ...]
    aces: Colour | None
    card: Card

    @property
    def choices(self) -> tuple[str, ...]:
        """To take or leave the first ace or king, or else a base card's free foundations."""
        if not self.aces:
            return TAKE, LEAVE
        return tuple(
            name for name, cards in zip(PLACES, self.foundations, strict=True) if not cards
        )

    @property
    def next_pile(self) -> int:
        """The pile whose turn it is."""
        return sum(map(len, self.piles)) % PILES


Dealer = Callable[[Dealing], str]


def deal_out(
    pack: Pile, rules: RuleSet, choose: Callable[[Dealing], str | None]
) -> Position | Dealing:
    """Deal until the pack is out, or until `choose` gives None. The last base card has only one
    place left, so nobody is asked about it."""
    foundations: list[Pile] = [()] * FOUNDATIONS
    dealt: list[Card] = []
    aces: Colour | None = None
    for card in pack:
        while card.rank in (ACE, KING) and (not aces or is_base(card, aces)):
            stop = Dealing(rules, tuple(foundations), _in_piles(dealt), aces, card)
            choices = stop.choices
            choice = choose(stop) if len(choices) > 1 else choices[0]
            if choice is None:
                return stop
            if choice not in choices:
                raise not_a_choice(choice, choices)
            if aces:
                foundations[PLACES.index(choice)] = (card,)
                break
            aces = colour_after(card, choice)
        else:
            dealt.append(card)
    return Position(rules, tuple(foundations), _in_piles(dealt))


def deal_by_hand(pack: Pile, rules: RuleSet, choices: Iterable[str]) -> Position | Dealing:
    """Deal as far as these choices go."""
    remaining = iter(choices)
    dealt = deal_out(pack, rules, lambda _: next(remaining, None))
    if (surplus := next(remaining, None)) is not None:
        raise not_a_choice(surplus, ())
    return dealt


def colour_after(card: Card, choice: str) -> Colour:
    """The aces' colour, once this first ace or king is taken or left."""
    taken = aces_colour(card)
    return taken if choice == TAKE else next(other for other in COLOURS if other != taken)


def not_a_choice(choice: object, choices: Iterable[str]) -> NotationError:
    offered = ", ".join(choices) or "-"
    return NotationError.of("not_a_choice", word=excerpt(choice), choices=offered)


def lay_out(pack: Pile, rules: RuleSet, set_up: SetUp) -> Position:
    """The start of the game with this set-up. All choices that come to it give the same one."""
    bases = [base_of(suit, set_up.aces) for suit in set_up.order]
    rest = [card for card in pack if card not in bases]
    return Position(rules, tuple((base,) for base in bases), _in_piles(rest))


def set_up_of(position: Position) -> SetUp:
    """The set-up of a position whose foundations are all started."""
    assert position.aces
    return SetUp(position.aces, "".join(cards[0].suit for cards in position.foundations))


def _in_piles(cards: list[Card]) -> tuple[Pile, ...]:
    return tuple(tuple(cards[pile::PILES]) for pile in range(PILES))
