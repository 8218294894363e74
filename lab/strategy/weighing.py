"""The student's weights and the principles' prices, by the results of games on careful deals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random

from lab.games import exact, wins
from little_spider import deal
from little_spider.players.models import POINTS_PER_WEIGHT, Model, playable_root
from little_spider.solver.packing import Root
from little_spider.study.interval import paired_interval, wilson_interval

STUDENT = exact("student-100")
TUNING_DEALS, PRICING_DEALS = 20_000_001, 30_000_001  # the first deal number of each
MIN_NUDGE, NUDGE = 1.5, 0.25  # in points, and as a share of the weight
LEARNING_RATE = 0.014


def careful_roots(first: int) -> Iterator[Root | None]:
    return (playable_root(deal(number, dealer="careful")) for number in count(first))


def tune(pairs: int) -> dict[str, float]:
    """Improve the shipped weights by stochastic approximation. Each deal is played twice: once
    with every weight nudged at random, and once with the opposite nudges. The weights then move
    towards the set that won. The result is their mean over the second half of the games."""
    chance, weights = Random(pairs), {name: float(w) for name, w in STUDENT.weights.items()}
    sizes = {name: MIN_NUDGE + NUDGE * abs(weight) for name, weight in weights.items()}
    totals, settled = dict.fromkeys(weights, 0.0), range(pairs // 2, pairs)
    for pair, root in zip(range(pairs), filter(None, careful_roots(TUNING_DEALS)), strict=False):
        nudges = {name: chance.choice((-size, size)) for name, size in sizes.items()}
        ahead, behind = (
            {name: round(weight + sign * nudges[name]) for name, weight in weights.items()}
            for sign in (1, -1)
        )
        lead = wins(Model(STUDENT.positions, seed=pair, weights=ahead), root)
        lead_behind = wins(Model(STUDENT.positions, seed=pair, weights=behind), root)
        for name in weights:
            weights[name] += LEARNING_RATE * (lead - lead_behind) * nudges[name]
            totals[name] += weights[name] if pair in settled else 0
    return {name: total / len(settled) / POINTS_PER_WEIGHT for name, total in totals.items()}


def prices(names: Sequence[str], deals: int) -> Iterator[str]:
    """Rows of a table: the student's win rate, and then how many percentage points it loses when
    each principle is left out. The deals and the other weights stay the same."""
    roots = list(islice(careful_roots(PRICING_DEALS), deals))
    whole = [wins(STUDENT, root) for root in roots]
    yield _row("wins", sum(whole) / deals, *wilson_interval(sum(whole), deals))
    for name in names:
        without = replace(STUDENT, weights={**STUDENT.weights, name: 0})
        leads = [won - wins(without, root) for won, root in zip(whole, roots, strict=True)]
        interval = paired_interval(leads.count(1), leads.count(-1), deals)
        yield _row(name, sum(leads) / deals, *interval)


def _row(name: str, share: float, low: float, high: float) -> str:
    return f"| {name} | {100 * share:.1f} | {100 * low:.1f} to {100 * high:.1f} |"
