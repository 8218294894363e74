"""A chapter for each principle: positions in which breaking it loses, and keeping to it is enough.

An exercise is fair if every one-way move that keeps to the principle is proved to keep the win, for
as many such moves as its goal asks. It teaches if a tempting move that breaks the principle is
proved to lose. Of those found, the best has a trap that breaks the fewest other principles.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from lab.puzzles import final_steps
from little_spider import deal, solve
from little_spider.activities.faults import broken_by
from little_spider.content import Entry
from little_spider.rules import Build, Home, Position, Step, has_no_closing_card
from little_spider.rules.finish import finishing_moves
from little_spider.rules.moves import PILES
from little_spider.rules.short_deals import short_deal
from little_spider.rules.steps import steps
from little_spider.solver import Verdict
from little_spider.strategy import PRINCIPLES, Principle
from little_spider.strategy.principles import FEW_CARDS

DECIDING_POSITIONS, SHORTENING_POSITIONS = 20_000, 200_000
MIDDLE_GAME = range(28, 41)  # cards left
MOST_BUILDS = 4  # in an exercise that is played to the win


class Exercise(NamedTuple):
    """`keep` is the goal's one-way moves, or None to win. `tries` positions are looked at."""

    positions: Callable[[Principle], Iterator[Position]]
    keep: int | None
    tries: int


class Candidate(NamedTuple):
    flaws: int
    start: Position
    best: Step
    traps: list[Step]


def principle_chapters() -> Iterator[Entry]:
    for principle in PRINCIPLES:
        for number, exercise in enumerate(EXERCISES, 1):
            # With few cards, no move breaks this one, and a win is too long a way to go.
            keep = exercise.keep or (2 if _needs_many_cards(principle) else None)
            found = _best(principle, exercise._replace(keep=keep))
            line = solve(found.best.after, positions=SHORTENING_POSITIONS).moves
            yield Entry(
                id=f"{principle.name}-{number}",
                group=principle.name,
                board=str(found.start),
                keep=keep,
                notation=" ".join(map(str, (found.best.move, *line))),
                traps=" ".join(str(trap.move) for trap in found.traps),
            )


def _best(principle: Principle, exercise: Exercise) -> Candidate:
    found: list[Candidate] = []
    for tried, start in enumerate(islice(exercise.positions(principle), 40 * exercise.tries)):
        if found and (not found[-1].flaws or tried > exercise.tries):
            break
        flaws = found[-1].flaws if found else len(PRINCIPLES)
        found += filter(None, [_candidate(principle, start, exercise.keep, flaws)])
    if not found:
        raise LookupError(f"No exercise for {principle.name}")
    return found[-1]


def _candidate(
    principle: Principle, start: Position, keep: int | None, flaws: int
) -> Candidate | None:
    """One with fewer flaws than that, if this position gives it."""
    options = final_steps(start)
    sound = [step for step in options if not broken_by(principle, step)]
    tempting = [step for step in options if step not in sound and _is_tempting(principle, step)]
    tempting = [step for step in tempting if _other_faults(principle, step) < flaws]
    if not sound or not tempting or has_no_closing_card(start) or finishing_moves(start):
        return None
    traps = [step for step in tempting if _verdict(step.after) == "unwinnable"]
    if not traps or not _is_fair(principle, start, keep or 2):
        return None
    traps.sort(key=lambda step: _other_faults(principle, step))
    best = min(sound, key=lambda step: (principle.cost(step.after), _other_faults(principle, step)))
    if keep is None and _builds_to_win(best.after) + isinstance(best.move, Build) > MOST_BUILDS:
        return None
    return Candidate(_other_faults(principle, traps[0]), start, best, traps)


def _is_fair(principle: Principle, position: Position, moves: int) -> bool:
    if not moves or position.is_won or finishing_moves(position):
        return True
    sound = [step for step in final_steps(position) if not broken_by(principle, step)]
    if not sound or any(_verdict(step.after) != "winnable" for step in sound):
        return False
    return all(_is_fair(principle, step.after, moves - 1) for step in sound)


def _is_tempting(principle: Principle, step: Step) -> bool:
    """It looks like progress, and does not lose for the plainer reason of another chapter."""
    if has_no_closing_card(step.after):
        return False
    if principle.name in ("no_hurry", "keep_piles"):
        return isinstance(step.move, Home) or principle.name == "keep_piles"
    return isinstance(step.move, Build) and bool(step.after.piles[step.move.source])


def _other_faults(principle: Principle, step: Step) -> int:
    return sum(bool(broken_by(other, step)) for other in PRINCIPLES if other != principle)


@cache
def _verdict(position: Position) -> Verdict:
    if has_no_closing_card(position):
        return "unwinnable"
    return solve(position, positions=DECIDING_POSITIONS, shorten=False).verdict


def _builds_to_win(position: Position) -> int:
    line = solve(position, positions=DECIDING_POSITIONS).moves
    return sum(isinstance(move, Build) for move in line)


def _needs_many_cards(principle: Principle) -> bool:
    return principle.name == "keep_piles"


def _heaped(cards: int, piles: int) -> Callable[[Principle], Iterator[Position]]:
    """Endings with their cards in a few piles, as evenly dealt ones would have none buried."""

    def positions(principle: Principle) -> Iterator[Position]:
        size = max(cards, FEW_CARDS + 2) if _needs_many_cards(principle) else cards
        rng = random.Random(f"{principle.name} {cards}")
        while True:
            dealt = short_deal(size, rng.randrange(1, 10**9))
            left = [card for pile in dealt.piles for card in pile]
            for _ in range(20):
                rng.shuffle(left)
                heaps, used = (
                    [list(left[:0]) for _ in range(PILES)],
                    rng.sample(range(PILES), piles),
                )
                for n, card in enumerate(left):
                    heaps[used[n] if n < piles else rng.choice(used)].append(card)
                if not has_no_closing_card(start := replace(dealt, piles=tuple(map(tuple, heaps)))):
                    yield start

    return positions


def _middle_games(principle: Principle) -> Iterator[Position]:
    """Each chapter starts from a deal of its own, so that no two share a position."""
    for number in count(1000 * sum(principle.name.encode())):
        start = deal(number, dealer="careful")
        if not has_no_closing_card(start):
            for step in steps(
                start, solve(start, positions=DECIDING_POSITIONS, shorten=False).moves
            ):
                if step.is_final and sum(map(len, step.after.piles)) in MIDDLE_GAME:
                    yield step.after


# The first is the one that is shown.
EXERCISES = (
    Exercise(_heaped(7, 4), keep=1, tries=3000),
    Exercise(_heaped(9, 5), keep=None, tries=3000),
    Exercise(_heaped(18, 7), keep=2, tries=1000),
    Exercise(_middle_games, keep=1, tries=600),
)
