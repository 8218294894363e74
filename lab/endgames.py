"""Random positions with few cards left."""

from random import Random

from little_spider.rules import Card, Position, rule_set
from little_spider.rules.cards import ACE, KING, suit_from
from little_spider.rules.moves import PILES


def endgame(chance: Random, rules: str, cards: int) -> Position:
    """A position with this many cards, at most 48, shuffled into some of the piles. The last card
    of a suit lies at the bottom of one, because a position without such a card is plainly lost."""
    up, down = chance.sample(["CS", "DH"], 2)
    bases = [Card(ACE, suit) for suit in up] + [Card(KING, suit) for suit in down]
    foundations = [list(suit_from(base)) for base in bases]
    left = [chance.choice([f for f in foundations if len(f) > 1]).pop() for _ in range(cards)]
    closing, *others = left
    chance.shuffle(others)
    in_use = chance.sample(range(PILES), chance.randint(min(2 + cards // 4, PILES), PILES))
    piles: list[list[Card]] = [[] for _ in range(PILES)]
    for n, card in enumerate([closing, *others]):
        piles[in_use[n] if n < len(in_use) else chance.choice(in_use)].append(card)
    return Position(rule_set(rules), tuple(map(tuple, foundations)), tuple(map(tuple, piles)))
