"""A lower bound on the length of a winning line, for a position whose stock is out.

Every card that is left takes one move to go home. Call a card *direct* if that is its only move.
Until then a direct card lies where it started, so its pile must reach its foundation, and none of
the cards that started beneath it can have gone home. Every other card takes at least one move more.

A winning line sends the cards home in some order that keeps each suit's. So it is no shorter than
the cheapest such order, where a card costs 1 if it could be direct and otherwise 2. That is a
shortest path through at most 13**4 states of the foundations.
"""

from functools import cache

from little_spider.rules.cards import suit_from


def fewest_moves(position):
    wanted = [suit_from(cards[0])[len(cards) :] for cards in position.foundations]
    turns = {card: (n, turn) for n, cards in enumerate(wanted) for turn, card in enumerate(cards)}
    # For each card that may be direct, the turns of the cards beneath it.
    beneath = {
        turns[card]: [turns[other] for other in cards[:height]]
        for pile, cards in enumerate(position.piles)
        for height, card in enumerate(cards)
        if turns[card][0] in position.reached_from(pile)
    }

    def cost(card, sent):
        return 1 if card in beneath and all(sent[n] <= turn for n, turn in beneath[card]) else 2

    @cache
    def rest(sent):
        """`sent` counts the cards that have gone to each foundation."""
        ways = (
            cost((n, turn), sent) + rest((*sent[:n], turn + 1, *sent[n + 1 :]))
            for n, turn in enumerate(sent)
            if turn < len(wanted[n])
        )
        return min(ways, default=0)

    return rest((0,) * len(wanted))
