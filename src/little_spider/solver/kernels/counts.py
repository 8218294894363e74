"""A model's judgement by a weighted sum of counts. `strategy.principles` has the plain definitions,
and a test holds these to them.

A set of cards is a bit for each. The sets are found once for the position whose moves are being
judged, since a move changes them by one card.
"""

import numpy as np

from little_spider.solver.kernels.board import (
    EARLIER,
    ORDER,
    RANK,
    SUIT,
    Board,
    Numbers,
    cards_left,
    may_return,
    suit_above,
    supports_of,
    top_of,
    under,
)
from little_spider.solver.kernels.compiling import bits_in, field, helper
from little_spider.solver.layout import (
    AT_HOME,
    CARDS,
    FEW_CARDS,
    HOME,
    NO_CARD,
    PILES,
    RANKS,
    SUITS,
    Count,
)

NO_MOVE = HOME * 16 + HOME  # Neither its source nor its target is a pile.

_BITS = 2 ** np.arange(CARDS)
# For each card, those of its suit that go home after it.
_LATER = ((SUIT[:, None] == SUIT) & (ORDER[:, None] < ORDER)) @ _BITS
# For each suit, and then ANY_SUIT, the cards that a pile under it can send home.
_REACHED = np.append((np.arange(SUITS)[:, None] == SUIT) @ _BITS, _BITS.sum())
_RANK = np.append(RANK, -1)  # NO_CARD has none


class Tally:
    weights: Numbers = field(np.int64, len(Count))
    piles: Numbers = field(np.int64, PILES)
    above: Numbers = field(np.int64, CARDS)  # for each card in a pile, those that cover it
    breaks: int
    blocking: int
    turns: int


@helper
def tally_piles(tally: Tally, board: Board) -> None:
    """Prepare to judge the position and its moves."""
    breaks = blocking = turns = 0
    for pile in range(PILES):
        card, above = top_of(board, pile), 0
        while card != NO_CARD:
            breaks |= _is_break(board, card) << card
            turns |= _is_turn(board, card) << card
            blocking |= above & _LATER[card]
            tally.above[card] = above
            above |= 1 << card
            card = under(board, card)
        tally.piles[pile] = above
    tally.breaks, tally.blocking, tally.turns = breaks, blocking, turns


@helper
def weighted_sum(tally: Tally, before: Board, move: int, after: Board) -> int:
    """The cost of a move of the tallied position. With NO_MOVE, it is that position's own."""
    target, card = move & 15, top_of(before, move >> 4)
    moved = 0 if move == NO_MOVE else 1 << card
    breaks, blocking, turns = tally.breaks & ~moved, tally.blocking & ~moved, tally.turns & ~moved
    covered = 0 if target == HOME else tally.piles[target]
    if covered:
        blocking |= moved if covered & EARLIER[card] else 0
        turns |= _is_turn(after, card) << card

    wanted = on_wanted = 0
    for suit in range(SUITS):
        if after[AT_HOME + suit] < RANKS:
            next_card = suit * RANKS + after[AT_HOME + suit]
            wanted |= 1 << next_card
            on_wanted |= tally.above[next_card] & ~moved
    on_wanted |= moved if covered & wanted else 0

    tops = 0
    for pile in range(PILES):
        tops |= 1 << top_of(after, pile)
    unclean = strays = empty = movable = exits = 0
    for pile in range(PILES):
        top, cards = top_of(after, pile), tally.piles[pile] & ~moved
        cards |= moved if pile == target else 0
        unclean |= cards if cards & breaks else 0
        strays |= cards & ~_REACHED[suit_above(after, pile)]
        if top == NO_CARD:
            empty += 1
        else:
            can_move = supports_of(after, top) & tops != 0
            movable += can_move
            exits += can_move & (cards & breaks != 0)

    weights, left = tally.weights, cards_left(after)
    return int(
        weights[Count.BREAKS] * bits_in(breaks)
        + weights[Count.CLEAN_PILES] * bits_in(unclean)
        + weights[Count.FREE_WANTED] * bits_in(on_wanted)
        + weights[Count.GO_HOME] * left
        + weights[Count.KEEP_EXITS] * exits
        + weights[Count.KEEP_MOVES] * movable
        + weights[Count.KEEP_PILES] * (empty if left > FEW_CARDS else 0)
        + weights[Count.NO_HURRY] * bits_in(tops & wanted & ~strays)
        + weights[Count.OWN_SUIT] * bits_in(strays)
        + weights[Count.REVERSE] * bits_in(blocking)
        + weights[Count.STRAIGHT_RUNS] * bits_in(turns)
    )


@helper
def _is_break(board: Board, card: int) -> int:
    return (under(board, card) != NO_CARD) & (1 - may_return(board, card))


@helper
def _is_turn(board: Board, card: int) -> int:
    beneath = under(board, card)
    if beneath == NO_CARD:
        return 0
    return int(_RANK[under(board, beneath)] == _RANK[card]) & may_return(board, card)
