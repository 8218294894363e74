"""The techniques: short patterns of moves, which a line either contains or does not.

Holding back is a single move. Each of the others is a pair: a move between two piles, and then the
next move that touches one of those piles. Moves elsewhere on the table may come in between.
Their words are under `techniques` in the language files.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from little_spider.rules import Build, Card, Home, Move, Step
from little_spider.words import Phrase, phrase


class Technique(StrEnum):
    """A move may be part of several. It is then named after the one that comes first here."""

    HOLD_BACK = auto()  # `card` could go to its foundation, but `other` is built on it
    FERRY = auto()  # `card` leaves a pile that misses its foundation, and goes up from `other`
    POUR = auto()  # `other` leaves a run, and `card`, which lay under it, follows it
    MAKE_ROOM = auto()  # `card` is uncovered, and `other` is built on it
    DIG = auto()  # `other` is moved off `card`, which then goes up, or onto another card

    @property
    def order(self) -> int:
        return list(Technique).index(self)

    @property
    def title_in_words(self) -> Phrase:
        return phrase(f"techniques.{self}.name")


class Use(NamedTuple):
    """One place where a line uses a technique. `moves` are the indexes in the line of the moves
    that it names, and `end` is the index of the move that completes it."""

    technique: Technique
    card: Card
    other: Card | None
    moves: tuple[int, ...]
    end: int

    def in_words(self) -> Phrase:
        """The technique's name, and what it does with these cards."""
        cards = {"card": self.card, "other": self.other or self.card}
        return phrase(f"techniques.{self.technique}.use", **cards)


def uses(line: Iterable[Step]) -> Iterator[Use]:
    """Every use of a technique in the line, in the order in which they are completed."""
    latest: dict[int, tuple[int, Step]] = {}  # for each pile, the last move that touched it
    for number, step in enumerate(line):
        piles = piles_touched(step.move)
        if holds_back(step) and (landing := _landing(step)):
            yield Use(Technique.HOLD_BACK, landing, step.card, (number,), number)
        for earlier, first in dict(latest[pile] for pile in piles if pile in latest).items():
            if found := technique_of_pair(first, step):
                yield _use(found, first, step, earlier, number)
        latest.update(dict.fromkeys(piles, (number, step)))


def main_use(line: Sequence[Step], moves: Container[int] = (0,)) -> Use | None:
    """The most telling use that names one of these moves: by default, the line's first move."""
    found = (use for use in uses(line) if any(number in moves for number in use.moves))
    return min(found, key=lambda use: use.technique.order, default=None)


def opening_technique(line: Sequence[Step]) -> Technique | None:
    """The most telling technique of the line's first building moves, as far as its next move that
    cannot be taken back. If they have none, the first technique that the line uses."""
    first = next((n for n, step in enumerate(line) if isinstance(step.move, Build)), len(line))
    last = next((n for n in range(first, len(line)) if line[n].is_final), len(line))
    use = main_use(line, range(first, last + 1)) or next(uses(line), None)
    return use.technique if use else None


def holds_back(step: Step) -> bool:
    return isinstance(step.move, Build) and bool(step.before.homes(step.move.target))


def technique_of_pair(first: Step, second: Step) -> Technique | None:
    """`first` is the last move before `second` that touched one of the piles of `second`."""
    if not isinstance(first.move, Build) or not isinstance(second.move, Build | Home):
        return None
    uncovered, landing = _uncovered(first), _landing(second)
    if second.card == first.card:
        homes = second.before.homes(second.move.source) if isinstance(second.move, Home) else []
        was_cut_off = homes and homes[0] not in first.before.reached_from(first.move.source)
        return Technique.FERRY if was_cut_off else None
    if second.card != uncovered:
        return Technique.MAKE_ROOM if uncovered and landing == uncovered else None
    return Technique.POUR if landing == first.card else Technique.DIG


def piles_touched(move: Move) -> tuple[int, ...]:
    if isinstance(move, Build):
        return move.source, move.target
    return (move.source,) if isinstance(move, Home) else ()


def _use(technique: Technique, first: Step, second: Step, earlier: int, number: int) -> Use:
    card, other = second.card, first.card
    if technique == Technique.FERRY:
        other = _landing(first)
    elif technique == Technique.MAKE_ROOM:
        card, other = _landing(second), second.card
    assert card
    # The second move of a dig or a ferry is what the first was for, and has a purpose of its own.
    is_one_move = technique in (Technique.DIG, Technique.FERRY)
    return Use(technique, card, other, (earlier,) if is_one_move else (earlier, number), number)


def _uncovered(step: Step) -> Card | None:
    """The card that a move between piles brings to the top of the pile that it leaves."""
    pile = step.after.piles[step.move.source] if isinstance(step.move, Build) else ()
    return pile[-1] if pile else None


def _landing(step: Step) -> Card | None:
    """The card that the move builds on."""
    pile = step.before.piles[step.move.target] if isinstance(step.move, Build) else ()
    return pile[-1] if pile else None
