"""Check the review's estimate of the costliest moves.

Weak models play the careful dealer's deals, and the coach reviews their games. Stronger models then
play on from each move that it names: after the move played, and after the better one.
"""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice
from statistics import fmean
from typing import NamedTuple

from lab.reasons import timeline_of
from little_spider.coach import Coach, Level, wait_for
from little_spider.coach.backend import EFFORTS
from little_spider.coach.local_backend import LocalBackend
from little_spider.players.models import STUDENT, Model, playable_root
from little_spider.rules import Position
from little_spider.solver.layout import WON

WEAK_MODELS = "greedy", "plain-10", "plain-30", "plain-100"
# Only the student judges by the principles, as the estimate does.
JUDGES = {
    "student-100": Model(100, weights=STUDENT),
    "plain-1000": Model(1000),
    "trained-100": Model(100, is_trained=True),
}
SEEDS = range(100, 102)  # none of the coach's
FIRST_DEAL = 7 * 10**9
# Longer searches would take nearly all of the time, and only rule out moves of games already lost.
SHORTENED = EFFORTS | {
    Level.QUICK: EFFORTS[Level.QUICK]._replace(positions=30_000),
    Level.LONG: EFFORTS[Level.LONG]._replace(positions=1),
}


class Case(NamedTuple):
    deal: int
    principle: str
    played: Position
    better: Position


def cases(first_deal: int) -> Iterator[Case]:
    backend = LocalBackend(SHORTENED)
    for number, name in zip(count(first_deal), cycle(WEAK_MODELS)):
        timeline, coach = timeline_of(name, number), Coach(backend)
        wait_for(partial(coach.review, timeline, explains=False), math.inf)
        for found in wait_for(partial(coach.costly_moves, timeline), math.inf).moves:
            before, _, after = timeline.step(found.number)
            yield Case(number, found.principle, after, before.play(found.better))


def win_rate(judge: Model, position: Position) -> float:
    root = playable_root(position)
    assert root
    return fmean(replace(judge, seed=seed).play_out(root).outcome == WON for seed in SEEDS)


def gain(results: Sequence[tuple[Case, float, float]]) -> tuple[float, float]:
    """How much more often the better move won, and half the width of its 95% interval. The moves
    of one game are not independent, so the error is that of whole games."""
    mean = fmean(better - played for _, played, better in results)
    residuals = defaultdict[int, float](float)
    for case, played, better in results:
        residuals[case.deal] += better - played - mean
    return mean, 1.96 * math.hypot(*residuals.values()) / len(results)


def row(name: str, results: Sequence[tuple[Case, float, float]]) -> str:
    _, played, better = zip(*results, strict=True)
    mean, error = gain(results)
    difference = f"{100 * mean:+.1f} ({100 * (mean - error):+.1f} to {100 * (mean + error):+.1f})"
    return f"| {name} | {len(results)} | {fmean(played):.1%} | {fmean(better):.1%} | {difference} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=520, help="how many costly moves")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    args = parser.parse_args()
    found = list(islice(cases(args.first_deal), args.moves))
    print(f"{len(found)} moves from {found[-1].deal - args.first_deal + 1} games\n")
    print("| judge | moves | wins after the move played | after the better one | gain in points |")
    print("|---|---|---|---|---|")
    by_principle = defaultdict(list)
    for name, judge in JUDGES.items():
        results = [
            (case, win_rate(judge, case.played), win_rate(judge, case.better)) for case in found
        ]
        print(row(f"`{name}`", results), flush=True)
        for result in results:
            by_principle[result[0].principle].append(result)
    print("\nAll judges together, by principle:\n")
    for principle, results in sorted(by_principle.items()):
        print(row(f"`{principle}`", results))


if __name__ == "__main__":
    main()
