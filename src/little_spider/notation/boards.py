"""A board's position, checked against the rules: one pack, and foundations that are possible."""

import re
from itertools import combinations

from little_spider.notation.layout import Direction, lay_out
from little_spider.notation.lines import Line
from little_spider.notation.rows import Row, read_row
from little_spider.notation.tokens import has_norwegian_initials
from little_spider.rules.cards import ACE, KING, PACK, Card, aces_colour, suit_from
from little_spider.rules.errors import BoardError
from little_spider.rules.moves import PILES
from little_spider.rules.position import Pile, Position
from little_spider.rules.rule_sets import DEFAULT_RULES, RULE_SETS, RuleSet


def read_board(rows: list[Row], rules: RuleSet | None, piles: Direction | None) -> Position:
    """KD is the king of diamonds. In a board of Norwegian initials it may also be "kløver dame",
    the queen of clubs, so such a board is read again that way if KD is what fails."""
    try:
        return _position(rows, rules, piles)
    except BoardError as error:
        is_about_kd = re.search("KD|QC", str(error))
        if not (is_about_kd and has_norwegian_initials(" ".join(row.text for row in rows))):
            raise
    lines = [Line(row.line, re.sub(r"(?i)\b(?:k-?d|d-?k)\b", "QC", row.text)) for row in rows]
    return _position(list(map(read_row, lines)), rules, piles)


def _position(rows: list[Row], rules: RuleSet | None, direction: Direction | None) -> Position:
    tops, piles, stock = lay_out(rows, direction)
    if stock and not stock.cards and not rules:
        raise BoardError("rules_missing", line=stock.line)
    rules = rules or RULE_SETS["classic" if stock else DEFAULT_RULES]
    if rules.has_stock and not stock and piles[-1].is_wrapped:  # That may be the stock's line.
        raise BoardError("stray_cards", line=piles[-1].line + 1)
    undealt = tuple(stock.cards) if stock else ()
    left = {card for pile in piles for card in pile.cards}.union(undealt)
    foundations = tuple(_foundation(top, left) if top else () for top in tops.places)
    position = Position(rules, foundations, tuple(tuple(pile.cards) for pile in piles), undealt)
    _check_tops(tops, rules)
    _check_pack(position, left, rows)
    _check_bases(position, tops.line)
    limit = len(PACK) - PILES if rules.has_stock else 0
    if stock and len(undealt) > limit:
        raise BoardError("stock_too_long", line=stock.line, count=len(undealt), limit=limit)
    return position


def _foundation(top: Card, left: set[Card]) -> Pile:
    """The foundation under this top card, built in the direction that best fits what is left."""
    ways = [suit_from(Card(base, top.suit)) for base in (ACE, KING)]
    suit_left = left.intersection(ways[0])
    way = min(ways, key=lambda way: len(suit_left.symmetric_difference(way[way.index(top) + 1 :])))
    return way[: way.index(top) + 1]


def _check_tops(tops: Row, rules: RuleSet) -> None:
    if not rules.has_stock and not all(tops.places):
        raise BoardError("foundation_empty", line=tops.line)
    for card, other in combinations(tops.cards, 2):
        if card.suit == other.suit:
            cards = {"card": str(card), "other_card": str(other)}
            raise BoardError("foundation_suit_twice", line=tops.line, **cards)


def _check_pack(position: Position, left: set[Card], rows: list[Row]) -> None:
    top_over = {card: cards[-1] for cards in position.foundations for card in cards}
    missing = [str(card) for card in PACK if card not in left and card not in top_over]
    seen: dict[Card, int] = {}
    for card, line in ((card, row.line) for row in rows if row.is_cards for card in row.cards):
        if card in seen:
            code = "card_mistaken" if len(missing) == 1 else "card_twice"
            other = {"other_card": missing[0]} if len(missing) == 1 else {}
            raise BoardError(code, card=str(card), line=line, other_line=seen[card], **other)
        # With many cards missing, what lies under a foundation's top card is only a guess.
        if (top := top_over.get(card, card)) != card and len(missing) <= 1:
            raise BoardError("card_on_foundation", line=line, card=str(card), other_card=str(top))
        seen[card] = line
    if missing:
        raise BoardError("cards_missing", cards=" ".join(missing))


def _check_bases(position: Position, line: int) -> None:
    if len({aces_colour(cards[0]) for cards in position.foundations if cards}) > 1:
        raise BoardError("foundation_colours", line=line)
    for n, cards in enumerate(position.foundations):
        if cards and cards[0].rank not in position.rules.base_ranks(n):
            raise BoardError("foundation_place", line=line, card=str(cards[-1]), foundation=n + 1)
