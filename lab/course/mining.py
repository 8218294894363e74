"""Mine the exercises on techniques: positions in which one card cannot go up without one."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from lab.course.proving import needs, random_passes
from lab.course.screening import seems_to_need
from lab.endgames import endgame
from little_spider import solve
from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.content import catalogue
from little_spider.rules import (
    DEFAULT_RULES,
    Card,
    Home,
    Move,
    Position,
    Step,
    has_no_closing_card,
)
from little_spider.rules.steps import legal_steps, steps
from little_spider.strategy.facts import breaks, wanted_cards
from little_spider.strategy.techniques import Technique, uses
from little_spider.strategy.ways import MAX_POSITIONS, shortest_way

MAX_STATES = 2000  # of a proof, which the tests repeat
SOLVER_POSITIONS = 100_000
# Random play may pass one try in ten. The margin is for the luck of the sample.
RANDOM_TRIES, MAX_RANDOM_PASSES = 1000, 75
MAX_TRIED = 30_000  # small boards, for one exercise
MAX_CHOICES = 7  # A position with more legal moves is too loose to need any one technique.
NEAR = 14  # A card is a possible goal if the game's own line sends it up within so many moves.

Source = Callable[[], Iterator[tuple[Position, Card]]]


class Plan(NamedTuple):
    """What an exercise must be like. The shortest way to its goal has so many `moves`, uses only
    the `taught` techniques, and `suits` the lesson."""

    technique: Technique
    source: Source
    moves: range
    taught: Sequence[Technique]
    suits: Callable[[Sequence[Step]], bool] = lambda way: True


def mine(plan: Plan, taken: list[Position]) -> tuple[Position, Card, list[Move]]:
    """The start, the goal's card, and a win that begins with the shortest way to the goal. Its
    foundations' suits or heights differ from those of the positions that are already `taken`."""
    for start, card in plan.source():
        if any(start.foundations == other.foundations for other in taken):
            continue
        if not seems_to_need(start, card, plan.technique, MAX_STATES):
            continue
        way = shortest_way(start, card, 3 * MAX_POSITIONS).steps
        if way and _fits(plan, way) and _is_a_test(plan, way, card):
            rest = solve(end := way[-1].after, positions=SOLVER_POSITIONS)
            if rest.verdict == "winnable":
                return start, card, [*(it.move for it in way), *goal_by_goal(end, rest.moves)]
    raise LookupError(f"No position fits {plan}")


def _fits(plan: Plan, way: Sequence[Step]) -> bool:
    used = {use.technique for use in uses(way)}
    return len(way) in plan.moves and used <= set(plan.taught) and plan.suits(way)


def _is_a_test(plan: Plan, way: Sequence[Step], card: Card) -> bool:
    start = way[0].before
    # Whatever the first move, the table's own small search must be able to judge it.
    is_judged = (shortest_way(it.after, card).is_complete for it in legal_steps(start))
    return (
        random_passes(start, card, 20) <= 2
        and all(is_judged)
        and random_passes(start, card, RANDOM_TRIES) <= MAX_RANDOM_PASSES
        and bool(needs(start, card, plan.technique, MAX_STATES))
    )


def small_boards(cards: int, seed: int = 0) -> Source:
    def source() -> Iterator[tuple[Position, Card]]:
        chance = Random(f"{cards} {seed}")
        boards = iter(lambda: endgame(chance, DEFAULT_RULES, cards), None)
        for start in islice(boards, MAX_TRIED):
            if not has_no_closing_card(start):
                yield from ((start, card) for card in wanted_cards(start))

    return source


def real_games(cards: range, *, has_breaks: bool, skip: int = 0) -> Source:
    """Positions from the winning lines of the graded deals, after the first `skip` of them."""

    def source() -> Iterator[tuple[Position, Card]]:
        for entry in islice(catalogue(DEFAULT_RULES).values(), skip, None):
            line = list(steps(entry.start, entry.line))
            for number, step in enumerate(line, 1):
                start = step.after
                is_wanted = start.cards_left in cards and step.is_final
                if is_wanted and bool(breaks(start)) == has_breaks and _is_tight(start):
                    soon = [it.card for it in line[number:][:NEAR] if isinstance(it.move, Home)]
                    yield from ((start, card) for card in wanted_cards(start) if card in soon)

    return source


def _is_tight(position: Position) -> bool:
    return len(position.legal_moves()) <= MAX_CHOICES
