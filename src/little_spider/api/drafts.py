"""A board that a player is tapping in, card by card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import MaxLen

from little_spider.api.registry import Context, operation
from little_spider.api.requests import CardName, Rules
from little_spider.api.views import card_names
from little_spider.rules import PACK, Card, Colour, Position, closing_cards, rule_set
from little_spider.rules.cards import ACE, KING, aces_colour, base_of, is_base, suit_from
from little_spider.rules.dealing import PLACES
from little_spider.rules.moves import FOUNDATIONS, PILES
from little_spider.rules.position import Pile
from little_spider.shapes import ShapeError
from little_spider.words import CARDS, Phrase, phrase

_DEALT_PILE = (len(PACK) - FOUNDATIONS) // PILES


@dataclass(frozen=True)
class Draft:
    """`tops` is each foundation's top card. `aces` is their colour in a game under way, and None
    for cards that lie as they were dealt. A classic game can be entered once its stock is out."""

    rules: Rules
    aces: Colour | None
    tops: list[CardName | None]
    piles: list[Annotated[list[CardName], MaxLen(len(PACK))]]


@dataclass(frozen=True)
class DraftView:
    """`offers` lists the cards that could lie on top of each foundation. `pile_size` is how many
    cards each pile has, if that is known. `text` is the board, once it is whole and possible.
    `warnings` say that the game cannot be won, and do not keep it from being played."""

    unused: list[str]
    offers: dict[str, list[str]]
    problems: list[Phrase]
    warnings: list[Phrase]
    pile_size: int | None
    text: str | None


@operation("POST", "board/draft", is_quick=True)
def draft(_: Context, request: Draft) -> DraftView:
    """What is left to place, and what is wrong so far. Nothing is stored."""
    if len(request.tops) != FOUNDATIONS:
        raise ShapeError("tops")
    if len(request.piles) != PILES:
        raise ShapeError("piles")
    position = _position(request, request.aces)
    unused = _unused(position)
    problems = list(_problems(position))
    if request.aces and len(problems) > 1:
        other: Colour = "black" if request.aces == "red" else "red"
        if not any(_problems(_position(request, other))):
            problems = [phrase(f"draft.aces.{other}")]
    return DraftView(
        card_names(unused),
        {name: card_names(_offers(position, n, request.aces)) for n, name in enumerate(PLACES)},
        problems,
        [] if problems else _warnings(position, unused),
        None if request.aces else _DEALT_PILE,
        None if unused or problems else str(position),
    )


def _position(request: Draft, aces: Colour | None) -> Position:
    return Position(
        rule_set(request.rules),
        tuple(_foundation(CARDS[top], aces) if top else () for top in request.tops),
        tuple(tuple(CARDS[name] for name in pile) for pile in request.piles),
    )


def _unused(position: Position) -> list[Card]:
    used = set[Card]().union(*position.foundations, *position.piles)
    return [card for card in PACK if card not in used]


def _foundation(top: Card, aces: Colour | None) -> Pile:
    suit = suit_from(base_of(top.suit, aces or aces_colour(top)))
    return suit[: suit.index(top) + 1]


def _offers(position: Position, foundation: int, aces: Colour | None) -> Iterator[Card]:
    others = [cards for n, cards in enumerate(position.foundations) if cards and n != foundation]
    in_piles = set[Card]().union(*position.piles)
    for card in PACK:
        cards = _foundation(card, aces)
        is_free = all(card.suit != other[0].suit for other in others) and in_piles.isdisjoint(cards)
        fits = aces or all(is_base(card, aces_colour(base)) for base, *_ in (cards, *others))
        if is_free and fits and cards[0].rank in position.rules.base_ranks(foundation):
            yield card


def _warnings(position: Position, unused: list[Card]) -> list[Phrase]:
    """The game is dead if it has no closing card, whichever unused card starts an empty pile."""
    filled = (tuple(pile or (card,) for pile in position.piles) for card in unused)
    guesses = [position, *(replace(position, piles=piles) for piles in filled)]
    if not any(position.piles) or any(map(closing_cards, guesses)):
        return []
    if position.rules.has_stock:  # Such a game is dealt with no choices.
        return [phrase("draft.dead")]
    advice = [
        phrase("draft.save_foundation", card=pile[0], pile=number)
        for number, pile in enumerate(position.piles, 1)
        if pile and pile[0].rank in (ACE, KING)
    ]
    return [phrase("draft.dead"), advice[0] if advice else phrase("draft.leave_bottom")]


def _problems(position: Position) -> Iterator[Phrase]:
    places: dict[Card, Phrase] = {}
    named = [("foundation", position.foundations), ("pile", position.piles)]
    for kind, stacks in named:
        for number, cards in enumerate(stacks, 1):
            place = phrase(f"places.{kind}", number=number)
            for card in cards:
                if card in places:
                    yield phrase("draft.twice", card=card, place=place, other=places[card])
                    break
                places[card] = place
    if len({aces_colour(cards[0]) for cards in position.foundations if cards}) > 1:
        yield phrase("draft.colours")
    for number, cards in enumerate(position.foundations, 1):
        if cards and cards[0].rank not in position.rules.base_ranks(number - 1):
            yield phrase("draft.wrong_place", card=cards[-1], number=number)
        elif not (cards or position.rules.has_stock or _unused(position)):
            yield phrase("draft.no_base", number=number)
