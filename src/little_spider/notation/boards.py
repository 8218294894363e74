"""A board's position, checked against the rules: one pack, and foundations that are possible."""

import re
from itertools import combinations

from little_spider.notation.layout import Direction, Layout, lay_out
from little_spider.notation.lines import Line
from little_spider.notation.rows import Row, Written, read_row
from little_spider.notation.tokens import has_norwegian_initials
from little_spider.rules.cards import ACE, KING, PACK, Card, aces_colour, suit_from
from little_spider.rules.errors import BoardError
from little_spider.rules.moves import PILES
from little_spider.rules.position import Pile, Position
from little_spider.rules.rule_sets import RuleSet


def read_board(rows: list[Row], rules: RuleSet | None, piles: Direction | None) -> Position:
    """KD is the king of diamonds. In a board of Norwegian initials it may also be "kløver dame",
    the queen of clubs, so such a board is read again that way if KD is what fails."""
    try:
        return _position(lay_out(rows, rules, piles))
    except BoardError as error:
        is_about_kd = re.search("KD|QC", str(error))
        if not (is_about_kd and has_norwegian_initials(" ".join(row.text for row in rows))):
            raise
    lines = [Line(row.line, re.sub(r"(?i)\b(?:k-?d|d-?k)\b", "QC", row.text)) for row in rows]
    return _position(lay_out(list(map(read_row, lines)), rules, piles))


def _position(layout: Layout) -> Position:
    in_play = [written for pile in (*layout.piles, layout.stock) for written in pile]
    left = {written.card for written in in_play}
    position = Position(
        layout.rules,
        foundations=tuple(_foundation(top.card, left) if top else () for top in layout.tops),
        piles=tuple(_cards(pile) for pile in layout.piles),
        stock=_cards(layout.stock),
    )
    _check_tops(layout)
    _check_pack(layout, position, in_play)
    _check_bases(layout, position)
    count, limit = len(position.stock), len(PACK) - PILES if layout.rules.has_stock else 0
    if count > limit:
        line = layout.stock[0].line
        raise BoardError("stock_too_long", line=line, count=count, limit=limit)
    return position


def _cards(pile: list[Written]) -> Pile:
    return tuple(written.card for written in pile)


def _foundation(top: Card, left: set[Card]) -> Pile:
    """The foundation under this top card, built in the direction that best fits what is left."""
    ways = [suit_from(Card(base, top.suit)) for base in (ACE, KING)]
    suit_left = left.intersection(ways[0])
    way = min(ways, key=lambda way: len(suit_left.symmetric_difference(way[way.index(top) + 1 :])))
    return way[: way.index(top) + 1]


def _check_tops(layout: Layout) -> None:
    if not layout.rules.has_stock and not all(layout.tops):
        raise BoardError("foundation_empty", line=layout.tops_line)
    for (card, _), (other, line) in combinations(filter(None, layout.tops), 2):
        if card.suit == other.suit:
            fault = "foundation_suit_twice"
            raise BoardError(fault, line=line, card=str(card), other_card=str(other))


def _check_pack(layout: Layout, position: Position, in_play: list[Written]) -> None:
    top_over = {card: cards[-1] for cards in position.foundations for card in cards}
    present = {written.card for written in in_play}.union(top_over)
    missing = [str(card) for card in PACK if card not in present]
    seen: dict[Card, int] = {}
    for card, line in sorted([*filter(None, layout.tops), *in_play], key=lambda it: it.line):
        if card in seen:
            fault = "card_mistaken" if len(missing) == 1 else "card_twice"
            other = {"other_card": missing[0]} if len(missing) == 1 else {}
            raise BoardError(fault, card=str(card), line=line, other_line=seen[card], **other)
        # With many cards missing, what lies under a foundation's top card is only a guess.
        if top_over.get(card, card) != card and len(missing) <= 1:
            fault = "card_on_foundation"
            raise BoardError(fault, line=line, card=str(card), other_card=str(top_over[card]))
        seen[card] = line
    if missing:
        raise BoardError("cards_missing", cards=" ".join(missing))


def _check_bases(layout: Layout, position: Position) -> None:
    if len({aces_colour(cards[0]) for cards in position.foundations if cards}) > 1:
        raise BoardError("foundation_colours", line=layout.tops_line)
    for place, cards in enumerate(position.foundations):
        if cards and cards[0].rank not in layout.rules.base_ranks(place):
            fault, top = "foundation_place", str(cards[-1])
            raise BoardError(fault, line=layout.tops_line, card=top, foundation=place + 1)
