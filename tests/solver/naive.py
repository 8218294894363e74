"""Brute force by the plain rules, and small positions to try it on."""

from dataclasses import replace
from random import Random

from lab.endgames import endgame
from little_spider.rules import PACK, Position, rule_set
from little_spider.rules.cards import suit_from


def can_be_won(position):
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        if here.is_won:
            return True
        for after in map(here.play, here.legal_moves()):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def small_position(seed):
    """An endgame, often with its piles disturbed, and under the classic rules with a stock."""
    chance = Random(seed)
    position = endgame(chance, chance.choice(["open", "classic"]), chance.randint(2, 9))
    piles = [chance.sample(p, len(p)) if chance.random() < 0.3 else p for p in position.piles]
    stock = []
    if position.rules.has_stock and chance.random() < 0.5:
        for pile, cards in enumerate(piles):
            kept = chance.randint(0, len(cards))
            piles[pile], stock = cards[:kept], [*stock, *cards[kept:]]
    return replace(position, piles=tuple(map(tuple, piles)), stock=tuple(stock))


def one_suit_left(seed):
    """A classic position in which a foundation has yet to be started."""
    chance = Random(seed)
    bases = [card for card in PACK if str(card) in ("AC", "AS", "KD", "KH")]
    bases.sort(key=lambda card: (card.rank, chance.random()))
    foundations = [suit_from(base) for base in bases]
    cards = list(foundations[empty := chance.randrange(4)])[::-1]
    foundations[empty] = ()
    for _ in range(4):
        cards.insert(chance.randrange(13), cards.pop(chance.randrange(13)))
    piles, in_use = [()] * 8, chance.sample(range(8), 2)
    dealt = chance.choice([11, 12, 13])
    for card in cards[:dealt]:
        piles[chance.choice(in_use)] += (card,)
    return Position(rule_set("classic"), tuple(foundations), tuple(piles), tuple(cards[dealt:]))
