"""What a move is for, worked out from the line that it begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from little_spider.coach.moves import moved_card, pile_topped_by, take_back
from little_spider.coach.notebook import Step
from little_spider.rules import Build, Card, Home, Move, Position, Refusal

# An uncovered card that goes home within this many moves was uncovered for that.
SOON = 3


class Aim(StrEnum):
    """Language files key on these."""

    HOME = auto()
    STARTS_FOUNDATION = auto()
    FREES = auto()
    LIFTS = auto()
    UNCOVERS = auto()
    MAKES_ROOM = auto()
    EMPTIES = auto()
    DEAL = auto()


@dataclass(frozen=True)
class Purpose:
    aim: Aim
    card: Card | None = None
    pile: int | None = None


def purpose(line: Sequence[Step]) -> Purpose:
    """The purpose of a line's first move. Moves that can be taken back are only a means, so it lies
    in the first move that cannot."""
    first = line[0]
    card = moved_card(first.before, first.move)
    if card is None:
        return Purpose(Aim.DEAL)
    if isinstance(first.move, Home):
        starts = any(cards == (card,) for cards in first.after.foundations)
        return Purpose(Aim.STARTS_FOUNDATION if starts else Aim.HOME, card)
    count = next(n for n, step in enumerate(line) if not take_back(step.move, step.after))
    goal = line[count]
    key = moved_card(goal.before, goal.move)
    assert key is not None, "cards are built only once the stock is dealt"
    if isinstance(goal.move, Home):
        return Purpose(Aim.FREES if _is_buried(first.before, key) else Aim.LIFTS, key)
    if count:
        return Purpose(Aim.UNCOVERS if _is_buried(first.before, key) else Aim.MAKES_ROOM, key)
    return _purpose_of_progress(line, first.move)


def _purpose_of_progress(line: Sequence[Step], move: Move) -> Purpose:
    """For a line that starts with a move between piles that cannot be taken back."""
    assert isinstance(move, Build)
    *beneath, card = line[0].before.piles[move.source]
    soon = line[1 : SOON + 1]
    going_home = [
        moved_card(step.before, step.move) for step in soon if isinstance(step.move, Home)
    ]
    if card in going_home and line[0].before.refusal(Home(move.source)) == Refusal.LOWER_PILE:
        return Purpose(Aim.LIFTS, card)
    if not beneath:
        return Purpose(Aim.EMPTIES, card, move.source)
    return Purpose(Aim.FREES if beneath[-1] in going_home else Aim.UNCOVERS, beneath[-1])


def _is_buried(position: Position, card: Card) -> bool:
    return pile_topped_by(position, card) is None
