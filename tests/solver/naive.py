"""Brute force by the plain rules, and small positions to try it on."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

from lab.endgames import endgame
from little_spider.rules import PACK, RULE_SETS, VARIANTS, Position, deal, rule_set
from little_spider.rules.cards import COLOURS, SUITS, base_of, suit_from

ALL_RULES = [
    "+".join([rules, *variants])
    for rules in RULE_SETS
    for count in range(len(VARIANTS) + 1)
    for variants in combinations(VARIANTS, count)
]


def can_be_won(position, limit=math.inf):
    """None if that takes more positions than the limit."""
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        if here.is_won:
            return True
        if len(seen) > limit:
            return None
        for after in map(here.play, reversed(here.legal_moves())):  # Moves home are tried first.
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def shortest_win(position):
    """Its number of moves. There must be one."""
    layer, seen, length = {position}, {position}, 0
    while not any(here.is_won for here in layer):
        layer = {here.play(move) for here in layer for move in here.legal_moves()} - seen
        seen |= layer
        length += 1
    return length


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


def cramped_position(seed):
    """With an empty pile to fill, a small position is hardly ever lost. Here the cards near the
    tops are of odd ranks and fit nothing, but for one."""
    chance, start = Random(seed), deal(seed + 1)
    cards = [card for pile in start.piles for card in pile]
    cards.sort(key=lambda card: card.rank in (3, 5, 7, 9, 11))
    cards.append(cards.pop(chance.randrange(len(cards))))
    piles = [*(tuple(cards[pile::7]) for pile in range(7)), ()]
    return replace(start, piles=tuple(chance.sample(piles, 8)))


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


def colours_open(seed):
    """A classic position with no card home. It is nearly sorted into two piles, which keeps brute
    force short, and a card that would fix the other colour often lies ready in a third."""
    chance = Random(seed)
    aces = chance.choice(COLOURS)
    suits = [list(suit_from(base_of(suit, aces))) for suit in SUITS]
    *in_use, third = chance.sample(range(8), 3)
    piles = [()] * 8
    if chance.random() < 0.7:
        piles[third] = (chance.choice(suits).pop(),)
    cards = [chance.choice([s for s in suits if s]).pop(0) for _ in range(sum(map(len, suits)))]
    for _ in range(chance.randint(0, 12)):
        at = chance.randrange(len(cards) - 3)
        cards.insert(at + chance.randint(1, 3), cards.pop(at))
    stock = [cards.pop(chance.randrange(3)) for _ in range(chance.choice([0, 0, 1, 2]))]
    for card in reversed(cards):
        piles[in_use[chance.random() < 0.1]] += (card,)
    return Position(rule_set("classic"), ((),) * 4, tuple(piles), tuple(stock))
