"""Reads board text."""

from little_spider.rules.cards import ACE, KING, PACK, Card, suit_from
from little_spider.rules.position import Pile, Position
from little_spider.rules.rule_sets import DEFAULT_RULES, rule_set

_CARDS = {str(card): card for card in PACK}


def parse_board(text: str) -> Position:
    """The position that canonical board text describes."""
    rows = dict(line.split(": ") for line in text.strip().splitlines())

    def cards(text: str) -> Pile:
        return tuple(_CARDS[word] for word in text.split() if word != "-")

    piles = tuple(cards(rows[str(number)]) for number in range(1, 9))
    stock = cards(rows.get("Stock", ""))
    left = {card for pile in (*piles, stock) for card in pile}

    def foundation(top: Card) -> Pile:
        suits = (suit_from(Card(rank, top.suit)) for rank in (ACE, KING))
        whole = next(suit for suit in suits if set(suit[suit.index(top) + 1 :]) == left & set(suit))
        return whole[: whole.index(top) + 1]

    tops = rows["Foundations"].split()
    foundations = tuple(() if top == "-" else foundation(_CARDS[top]) for top in tops)
    return Position(rule_set(rows.get("Rules", DEFAULT_RULES)), foundations, piles, stock)
