"""Puts a line's moves in an order that a person can follow: one thing at a time."""

from collections.abc import Hashable, Sequence

from little_spider.rules import Build, Home, Move, Position, Step
from little_spider.rules.moves import PILES
from little_spider.rules.steps import steps


def prerequisites(line: Sequence[Step]) -> list[int]:
    """For each step, a bit for itself and for each earlier one that it depends on. Two moves that
    share no pile and no foundation can be made in either order."""
    latest: dict[Hashable, int] = {}
    needs = []
    for number, step in enumerate(line):
        bits, touched = 1 << number, _touched(step)
        for place in touched:
            bits |= latest.get(place, 0)
        latest.update(dict.fromkeys(touched, bits))
        needs.append(bits)
    return needs


def goal_by_goal(position: Position, moves: Sequence[Move]) -> list[Move]:
    """The same moves, reordered. The card that needs the fewest of them to get home is served
    first, and then the next. A card that needs none waits until it is in the way, or to the end."""
    line = list(steps(position, moves))
    needs, waiting = prerequisites(line), (1 << len(line)) - 1
    builds = sum(1 << n for n, move in enumerate(moves) if not isinstance(move, Home))
    homes = [n for n, move in enumerate(moves) if isinstance(move, Home)]
    order: list[int] = []
    while waiting:
        goals = [needs[n] & waiting for n in homes if needs[n] & waiting & builds]
        stretch = min(goals, key=int.bit_count, default=waiting)
        while True:
            ready = [n for n in range(len(line)) if needs[n] & waiting == 1 << n]
            again = [n for n in ready if order and moves[n] == moves[order[-1]]]
            chosen = again or [n for n in ready if stretch >> n & 1]
            if not chosen:
                break
            order.append(chosen[0])
            waiting ^= 1 << chosen[0]
    return [moves[n] for n in order]


def _touched(step: Step) -> list[Hashable]:
    move, card = step.move, step.card
    if isinstance(move, Build):
        return [move.source, move.target]
    if isinstance(move, Home) and card and not step.before.stock:
        is_base = (card,) in step.after.foundations
        return [move.source, card.suit, "base"] if is_base else [move.source, card.suit]
    return [*range(PILES), *"CDHS", "base"]
