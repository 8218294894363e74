import itertools
import tracemalloc
from itertools import accumulate

import pytest

from little_spider import Position, deal, solve
from little_spider.solver import solve_many, warm_up
from little_spider.solver.kernels.board import MOST_MOVES
from little_spider.solver.kernels.tree import SLICE
from little_spider.solver.solving import LEAST_MEMORY
from tests.playing import STUBBORN_DEAL

WINNABLE = deal(51)
STUBBORN = deal(STUBBORN_DEAL)


@pytest.mark.parametrize("limit", [{"positions": 1}, {"positions": 200}, {"seconds": 1e-9}])
def test_a_search_that_reaches_its_limit_is_unknown(limit):
    result = solve(WINNABLE, **limit)
    assert (result.verdict, result.moves) == ("unknown", ())


def test_the_least_memory_is_kept_to_and_gives_no_false_verdict():
    warm_up()
    tracemalloc.start()
    result = solve(STUBBORN, positions=1_000_000, memory=LEAST_MEMORY)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result.verdict == "unknown"
    assert LEAST_MEMORY / 2 < peak <= LEAST_MEMORY


def test_a_stop_takes_effect_after_one_slice():
    asked = itertools.count()
    result = solve(STUBBORN, 600, jobs=1, stop=lambda: next(asked) >= 40)
    assert result.verdict == "unknown"
    assert 0 < result.positions <= 40 * SLICE * MOST_MOVES
    assert next(asked) < 45


def test_a_budget_in_positions_gives_the_same_results_alone_or_among_many():
    starts = [deal(number, rules) for number in range(45, 55) for rules in ("open", "classic")]
    alone = [solve(start, positions=50_000) for start in starts]
    together = list(solve_many(starts, positions=50_000, jobs=3))
    assert {result.verdict for result in alone} >= {"winnable", "unwinnable"}
    for one, other in zip(alone, together, strict=True):
        assert (one.verdict, one.moves, one.positions) == (
            other.verdict,
            other.moves,
            other.positions,
        )


@pytest.mark.parametrize("limit", [{"positions": 2_000_000}, {"seconds": 600, "jobs": 2}])
def test_a_line_is_short_and_never_comes_back_to_a_position(limit):
    positions = list(accumulate(solve(WINNABLE, **limit).moves, Position.play, initial=WINNABLE))
    assert positions[-1].is_won
    assert len(set(positions)) == len(positions) < 100


@pytest.mark.parametrize(
    "limit", [{"seconds": 0}, {"seconds": float("nan")}, {"positions": -1}, {"jobs": 0}]
)
def test_a_limit_that_makes_no_sense_is_named(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        solve(WINNABLE, **limit)
