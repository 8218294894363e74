"""What makes an exercise a real test: it needs its technique, and luck seldom passes it."""

from random import Random

from little_spider.rules import Build, Card, Position, Step
from little_spider.rules.moves import PILES
from little_spider.rules.steps import legal_steps
from little_spider.strategy.techniques import (
    Technique,
    holds_back,
    piles_touched,
    technique_of_pair,
)
from little_spider.strategy.ways import is_met

MAX_RANDOM_MOVES = 300

Latest = tuple[Step | None, ...]  # for each pile, the last move that touched it


def needs(start: Position, card: Card | None, technique: Technique, max_states: int) -> bool | None:
    """Whether every line that meets the goal uses the technique. None if the search gave up.

    It tries every move that does not complete the technique. Whether a move does depends on the
    last move that touched each of its piles, so those are part of the search's state. Of such a
    move, only its piles and its card matter.
    """
    waiting: list[tuple[Position, Latest]] = [(start, (None,) * PILES)]
    seen = set[object]()
    while waiting and len(seen) <= max_states:
        position, latest = waiting.pop()
        for step in legal_steps(position):
            if _completes(technique, latest, step):
                continue
            if is_met(step.after, card):
                return False
            remembered = list(latest)
            for pile in piles_touched(step.move):
                remembered[pile] = step if _matters(technique, step, pile) else None
            key = step.after.piles, *(it and (it.move, it.card) for it in remembered)
            if key not in seen:
                seen.add(key)
                waiting.append((step.after, tuple(remembered)))
    return None if waiting else True


def _completes(technique: Technique, latest: Latest, step: Step) -> bool:
    if technique == Technique.HOLD_BACK:
        return holds_back(step)
    firsts = (latest[pile] for pile in piles_touched(step.move))
    return any(first and technique_of_pair(first, step) == technique for first in firsts)


def _matters(technique: Technique, step: Step, pile: int) -> bool:
    """Whether to remember the move for this pile. Forgetting one only lets the search try more
    moves, so it can cost a proof, but never give a false one."""
    if not isinstance(step.move, Build) or technique == Technique.HOLD_BACK:
        return False
    if technique == Technique.FERRY:
        return pile == step.move.target and len(step.before.reached_from(step.move.source)) == 1
    return pile == step.move.source and not (technique == Technique.POUR and step.is_final)


def random_passes(start: Position, card: Card | None, tries: int, seed: int = 0) -> int:
    """How many of so many tries meet the goal, by random legal moves."""
    chance, passes = Random(seed), 0
    for _ in range(tries):
        position = start
        for _ in range(MAX_RANDOM_MOVES):
            if is_met(position, card) or not (moves := position.legal_moves()):
                break
            position = position.play(chance.choice(moves))
        passes += is_met(position, card)
    return passes
