"""Why a goal is worth its moves. Each reason is a fact about the cards before and after them,
and names a principle only where it is a case of that one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import chain, groupby, pairwise

from little_spider.rules import Build, Card, Home, Position, Refusal, Step
from little_spider.rules.moves import HOMES
from little_spider.rules.steps import pile_topped_by
from little_spider.strategy import PRINCIPLES
from little_spider.strategy.facts import blocks, breaks, top_cards, wanted_cards


class Gain(StrEnum):
    """The kinds of reason, the most telling first. Each has a sentence in the language files."""

    KEEPS_PILE = auto()  # `card` is alone in its pile and could go home, but is built on and stays
    BUILDS_FIRST = auto()  # `card` could go home, but `other` is built on it first
    WRONG_PILE = auto()  # `card` is wanted, tops a lower pile that does not reach, and goes home
    WANTED = auto()  # `card` is wanted and buried, and ends on top or at home
    TURNS_RUN = auto()  # a run is moved, so that `card` lies on `other`, which goes home after it
    LANDING = auto()  # `card` is uncovered, and the line soon builds `other` on it
    MENDS_BREAK = auto()  # `card` leaves `other`, which is not its neighbour in rank
    IMPROVES = auto()  # no more than that the principle's count gets better


_PRINCIPLES = {principle.name: principle for principle in PRINCIPLES}
# These are cases of a principle only where its count gets better too.
_CASES = {Gain.WANTED: "free_wanted", Gain.TURNS_RUN: "reverse", Gain.MENDS_BREAK: "clean_piles"}
# Where nothing can be said of single cards. The others' counts also change for no good reason.
_COUNTED = "straight_runs", "keep_exits", "free_wanted", "reverse", "keep_moves", "own_suit"


@dataclass(frozen=True)
class HintReason:
    gain: Gain
    card: Card | None = None
    other: Card | None = None
    principle: str | None = None


def reasons_for(way: Sequence[Step], sequel: Sequence[Step]) -> Iterator[HintReason]:
    """All that hold of the way to a goal, best first. `sequel` is how the line goes on."""
    now, end = way[0].before, way[-1].after
    if now.stock:
        return

    def improves(name: str) -> bool:
        return _PRINCIPLES[name].cost(end) < _PRINCIPLES[name].cost(now)

    yield from _holds_back(way)
    for found in chain(
        _reaches_wanted(way), _turns_run(way), _makes_landing(way, sequel), _mends_break(way)
    ):
        name = _CASES.get(found.gain)
        yield replace(found, principle=name) if name and improves(name) else found
    for name in filter(improves, _COUNTED):
        yield HintReason(Gain.IMPROVES, principle=name)


def _holds_back(way: Sequence[Step]) -> Iterator[HintReason]:
    now, end = way[0].before, way[-1].after
    for step in way:
        card = _landing_of(step)
        pile = pile_topped_by(now, card) if card else None
        if card and pile is not None and now.homes(pile):
            if card in _PRINCIPLES["keep_piles"].cards(now) and end.piles[pile]:
                yield HintReason(Gain.KEEPS_PILE, card, principle="keep_piles")
            yield HintReason(Gain.BUILDS_FIRST, card, step.card, "no_hurry")


def _reaches_wanted(way: Sequence[Step]) -> Iterator[HintReason]:
    now, last = way[0].before, way[-1]
    sent = [step.card for step in reversed(way) if isinstance(step.move, Home)]
    for card in filter(wanted_cards(now).__contains__, [*sent, *top_cards(last.after)]):
        assert card
        pile = pile_topped_by(now, card)
        if pile is None:
            yield HintReason(Gain.WANTED, card)
        elif card in sent and now.refusal(HOMES[pile]) == Refusal.LOWER_PILE:
            yield HintReason(Gain.WRONG_PILE, card)


def _turns_run(way: Sequence[Step]) -> Iterator[HintReason]:
    now, end = way[0].before, way[-1].after
    for move, run in groupby(way, key=lambda step: step.move):
        cards = [step.card for step in run if step.card and isinstance(move, Build)]
        for other, card in pairwise(cards):
            is_turned = _under(now, other) == card and _under(end, card) == other
            if is_turned and blocks(now, other, card):
                yield HintReason(Gain.TURNS_RUN, card, other)


def _makes_landing(way: Sequence[Step], sequel: Sequence[Step]) -> Iterator[HintReason]:
    uncovered = set(top_cards(way[-1].after)).difference(top_cards(way[0].before))
    moved = {step.card for step in way}
    for step in sequel:
        card = _landing_of(step)
        if card and card in uncovered - moved and step.card not in moved:
            yield HintReason(Gain.LANDING, card, step.card)


def _mends_break(way: Sequence[Step]) -> Iterator[HintReason]:
    now, moved = way[0].before, [step.card for step in reversed(way)]
    for card in filter(breaks(now).__contains__, moved):
        assert card
        yield HintReason(Gain.MENDS_BREAK, card, _under(now, card))


def _landing_of(step: Step) -> Card | None:
    """The card that the move builds on."""
    return _under(step.after, step.card) if isinstance(step.move, Build) else None


def _under(position: Position, card: Card | None) -> Card | None:
    pairs = (pair for pile in position.piles for pair in pairwise(pile))
    return next((under for under, over in pairs if over == card), None)
