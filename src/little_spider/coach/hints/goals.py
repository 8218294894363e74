"""What a hint's move is for. A purpose is named only where the position and the line that
follows bear it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import takewhile

from little_spider.coach.hints.ordering import prerequisites
from little_spider.rules import Build, Card, Home, Position, Refusal, Step
from little_spider.rules.moves import HOMES
from little_spider.rules.steps import pile_topped_by

# A card that goes home within this many moves is what they are for.
LONGEST_GOAL = 8


class Aim(StrEnum):
    """The kinds of purpose. Each has its sentences in the language files."""

    HOME = auto()  # the move sends the card home
    STARTS_FOUNDATION = auto()
    FREES = auto()  # the card is buried, and the line soon sends it home
    LIFTS = auto()  # it is wanted and on top, but in the wrong lower pile; the line soon sends it
    USES = auto()  # it could go home now, and the line builds on it first
    UNCOVERS = auto()  # it is buried, and the line soon has it on top
    MAKES_ROOM = auto()  # it is on top and has no move to a pile, and the line soon gives it one
    EMPTIES = auto()  # the move takes the pile's last card
    DEAL = auto()


@dataclass(frozen=True)
class Purpose:
    """An aim, with the card or pile that it is about."""

    aim: Aim
    card: Card | None = None
    pile: int | None = None


def purpose_of(line: Sequence[Step]) -> tuple[Purpose, int]:
    """The best purpose that the line's first move serves, and how many moves it takes."""
    now, move, _ = first = line[0]
    if not first.card:
        return Purpose(Aim.DEAL), 1
    if not isinstance(move, Build):
        if (first.card,) in first.after.foundations:
            return Purpose(Aim.STARTS_FOUNDATION, first.card), 1
        homes = list(takewhile(lambda step: isinstance(step.move, Home), line))
        return Purpose(Aim.HOME, first.card), len(homes)
    # The steps that depend on the first, each with the number of moves up to it.
    needs = prerequisites(line[:LONGEST_GOAL])
    sequels = [(step, n + 1) for n, step in enumerate(line[: len(needs)]) if needs[n] & 1]
    for step, count in sequels:
        if isinstance(step.move, Home) and (found := _sends_home(line[:count])):
            return found, count
    for step, count in sequels:
        if step.is_final and (found := _makes_progress(now, step, count)):
            return found, count
    pile = now.piles[move.source]
    run = len(list(takewhile(lambda step: step.move == move, line[: len(pile) - 1])))
    return (Purpose(Aim.UNCOVERS, pile[-run - 1]), run) if run else (_empties(first), 1)


def _sends_home(line: Sequence[Step]) -> Purpose | None:
    now, card = line[0].before, line[-1].card
    assert card
    pile = pile_topped_by(now, card)
    if pile is None:
        return Purpose(Aim.FREES, card)
    refusal = now.refusal(HOMES[pile])
    if refusal == Refusal.LOWER_PILE:
        return Purpose(Aim.LIFTS, card)
    builds = [(step.before, step.move) for step in line]
    is_used = any(isinstance(m, Build) and at.piles[m.target][-1] == card for at, m in builds)
    return Purpose(Aim.USES, card) if is_used and not refusal else None


def _makes_progress(now: Position, step: Step, count: int) -> Purpose | None:
    """What is gained by this move between piles, which cannot be taken back."""
    if not isinstance(step.move, Build):
        return None
    *beneath, card = step.before.piles[step.move.source]
    source = pile_topped_by(now, card)
    if count > 1 and source is not None:
        moves = now.legal_moves()
        if not any(isinstance(move, Build) and move.source == source for move in moves):
            return Purpose(Aim.MAKES_ROOM, card)
    if beneath:
        is_buried = pile_topped_by(now, beneath[-1]) is None
        return Purpose(Aim.UNCOVERS, beneath[-1]) if is_buried else None
    return _empties(step) if count == 1 else None


def _empties(step: Step) -> Purpose:
    assert isinstance(step.move, Build)
    return Purpose(Aim.EMPTIES, step.card, step.move.source)
