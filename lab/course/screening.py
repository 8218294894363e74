"""A quick first look at a position. Few positions need any one technique, so a compiled search
picks out the likely ones. It proves nothing: `proving` goes through them with the plain rules."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from little_spider.rules import PACK, Card, Position
from little_spider.rules.moves import FOUNDATIONS, PILES
from little_spider.rules.position import FIRST_LOWER_PILE, wanted_by
from little_spider.strategy.techniques import Technique

# A position is one row of numbers. It has the card under each card, each pile's top card, each
# foundation's wanted card and direction, and a note for each pile. A note is the card whose move
# has just begun the technique there.
TOPS = len(PACK)
WANTED = TOPS + PILES
DIRECTIONS = WANTED + FOUNDATIONS
NOTES = DIRECTIONS + FOUNDATIONS
NONE, RANKS = -1, 13
HOLD_BACK, FERRY, POUR, MAKE_ROOM, DIG = range(len(Technique))
_NUMBERS: dict[Card | None, int] = {None: NONE, **{card: n for n, card in enumerate(PACK)}}

Row = NDArray[np.int64]


def seems_to_need(position: Position, card: Card, technique: Technique, max_states: int) -> bool:
    """Whether a search without the technique runs out of moves before the card goes up."""
    row = np.full(NOTES + PILES, NONE, np.int64)
    for number, pile in enumerate(position.piles):
        for each in pile:
            row[_NUMBERS[each]], row[TOPS + number] = row[TOPS + number], _NUMBERS[each]
    row[WANTED:DIRECTIONS] = [_NUMBERS[wanted_by(cards)] for cards in position.foundations]
    row[DIRECTIONS:NOTES] = [1 if cards[0].rank == 1 else -1 for cards in position.foundations]
    return _runs_out(row, _NUMBERS[card], technique.order, max_states)


@njit(cache=True)
def _runs_out(start: Row, goal: int, banned: int, max_states: int) -> bool:
    waiting, seen = [start], {_hash(start)}
    while len(waiting) > 0 and len(seen) <= max_states:
        row = waiting.pop()
        for source in range(PILES):
            card, rows = row[TOPS + source], _builds(row, source, banned)
            home = _home(row, source)
            if home != NONE and not (banned in (FERRY, DIG) and row[NOTES + source] != NONE):
                if card == goal:
                    return False
                after, following = _lifted(row, source), card + row[DIRECTIONS + home]
                after[WANTED + home] = following if following // RANKS == card // RANKS else NONE
                rows.append(after)
            for after in rows:
                if _hash(after) not in seen:
                    seen.add(_hash(after))
                    waiting.append(after)
    return len(waiting) == 0


@njit(cache=True)
def _builds(row: Row, source: int, banned: int) -> list[Row]:
    """The position after each move from this pile to another that does not use the technique."""
    found, card, note = [row][:0], row[TOPS + source], row[NOTES + source]
    for target in range(PILES):
        landing = row[TOPS + target]
        if not _are_neighbours(card, landing) or (
            (banned == HOLD_BACK and _home(row, target) != NONE)
            or (banned == MAKE_ROOM and row[NOTES + target] not in (NONE, card))
            or (banned == POUR and note == landing)
            or (banned == DIG and note not in (NONE, landing))
        ):
            continue
        after = _lifted(row, source)
        after[card], after[TOPS + target], after[NOTES + target] = landing, card, NONE
        if banned == FERRY and not _reaches(row, source, card):
            after[NOTES + target] = card
        is_run = _are_neighbours(card, row[card])
        if banned in (MAKE_ROOM, DIG) or (banned == POUR and is_run):
            after[NOTES + source] = card
        found.append(after)
    return found


@njit(cache=True)
def _lifted(row: Row, source: int) -> Row:
    after, card = row.copy(), row[TOPS + source]
    after[TOPS + source], after[card], after[NOTES + source] = row[card], NONE, NONE
    return after


@njit(cache=True)
def _home(row: Row, pile: int) -> int:
    """The foundation that the pile's top card can go to."""
    card = row[TOPS + pile]
    for home in range(FOUNDATIONS):
        if card != NONE and row[WANTED + home] == card and _reaches(row, pile, card):
            return home
    return NONE


@njit(cache=True)
def _reaches(row: Row, pile: int, card: int) -> bool:
    if pile < FIRST_LOWER_PILE:
        return True
    return bool(row[WANTED + pile - FIRST_LOWER_PILE] // RANKS == card // RANKS)


@njit(cache=True)
def _are_neighbours(card: int, other: int) -> bool:
    return NONE not in (card, other) and (card - other) % RANKS in (1, RANKS - 1)


@njit(cache=True)
def _hash(row: Row) -> int:
    value = 0
    for number in row:
        value = value * 1_000_003 + number
    return value
