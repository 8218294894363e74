import errno
import itertools
import mmap
import weakref
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate

import pytest

from little_spider import Position, deal, solve
from little_spider.rules import replay
from little_spider.solver import VERSION, engine, searching, warm_up
from little_spider.solver.kernels.board import MAX_MOVES
from little_spider.solver.kernels.tree import SLICE
from little_spider.solver.many import in_order
from little_spider.solver.solving import MIN_MEMORY
from tests.playing import STUBBORN_DEAL

WINNABLE = deal(51)
STUBBORN = deal(STUBBORN_DEAL)


@pytest.mark.parametrize("limit", [{"positions": 1}, {"positions": 200}, {"seconds": 1e-9}])
def test_a_search_that_reaches_its_limit_is_unknown(limit):
    result = solve(WINNABLE, **limit)
    assert (result.verdict, result.moves) == ("unknown", ())


@pytest.fixture
def memory_held(monkeypatch):
    """The bytes held after each request for more. Kernels have no memory but these maps."""
    warm_up()
    maps, totals = weakref.WeakSet(), []

    class Counted(mmap.mmap):
        def __init__(self, *_, **__):
            maps.add(self)
            totals.append(sum(len(held) for held in maps if not held.closed))

    monkeypatch.setattr(mmap, "mmap", Counted)
    monkeypatch.setattr(engine, "_idle", [])
    return totals


def test_the_least_memory_is_kept_to_and_gives_no_false_verdict(memory_held):
    result = solve(STUBBORN, positions=1_000_000, memory=MIN_MEMORY)
    assert result.verdict == "unknown"
    assert MIN_MEMORY / 2 < max(memory_held) <= MIN_MEMORY


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_shortening_keeps_to_the_least_memory_too(memory_held, rules):
    assert solve(deal(51, rules), positions=1_000_000, memory=MIN_MEMORY).verdict == "winnable"
    assert MIN_MEMORY / 2 < max(memory_held) <= MIN_MEMORY


def test_memory_that_the_system_refuses_is_a_memory_error(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    warm_up()
    with monkeypatch.context() as patch:
        patch.setattr(engine, "_idle", [])
        patch.setattr(mmap, "mmap", refuse)
        with pytest.raises(MemoryError):
            solve(WINNABLE)
    assert solve(WINNABLE, 600, shorten=False).verdict == "winnable"


@pytest.mark.parametrize("limit", [{"memory": 1e9}, {"memory": 10**30}, {"positions": 1e30}])
def test_a_limit_may_be_a_float_or_vast(limit):
    assert solve(WINNABLE, 600, shorten=False, **limit).verdict == "winnable"


@pytest.mark.parametrize(("head_start", "searches"), [(600, 1), (0, 3)])
def test_other_cores_join_in_only_once_the_head_start_is_over(monkeypatch, head_start, searches):
    run, libraries = engine.run, []
    monkeypatch.setattr(searching, "HEAD_START_SECONDS", head_start)
    monkeypatch.setattr(engine, "run", lambda *task: libraries.append(task[0]) or run(*task))
    assert solve(WINNABLE, 600, jobs=2, shorten=False).verdict == "winnable"
    assert libraries == ["deciding"] * searches


@pytest.mark.parametrize(("number", "verdict"), [(1540546, "winnable"), (1969576, "unwinnable")])
def test_a_deal_with_a_narrow_ending_or_a_blocked_opening_is_decided(number, verdict):
    assert (
        solve(deal(number, dealer="careful"), positions=500_000, shorten=False).verdict == verdict
    )


def test_a_deal_that_is_hard_at_both_ends_is_won_by_a_line_that_repeats_no_position():
    start = deal(1323601, dealer="careful")
    line = solve(start, positions=3_000_000, shorten=False).moves
    positions = list(accumulate(line, Position.play, initial=start))
    assert positions[-1].is_won
    assert len(set(positions)) == len(positions)


def test_a_stop_takes_effect_after_one_slice():
    asked = itertools.count()
    result = solve(STUBBORN, 600, jobs=1, stop=lambda: next(asked) >= 40)
    assert result.verdict == "unknown"
    assert 0 < result.positions <= 40 * SLICE * MAX_MOVES
    assert next(asked) < 45


def test_a_budget_in_positions_gives_the_same_results_alone_or_among_many():
    starts = [deal(number, rules) for number in range(45, 55) for rules in ("open", "classic")]
    alone = [solve(start, positions=50_000) for start in starts]
    together = list(in_order(partial(solve, positions=50_000), starts, jobs=3, stop=lambda: None))
    assert {result.verdict for result in alone} >= {"winnable", "unwinnable"}
    for one, other in zip(alone, together, strict=True):
        assert (one.verdict, one.moves, one.positions) == (
            other.verdict,
            other.moves,
            other.positions,
        )


def answer(start):
    result = solve(start, positions=30_000)
    return result.verdict, result.moves, result.positions, result.reason


def test_a_budget_in_positions_gives_the_same_result_whatever_was_solved_before_or_beside_it():
    starts = [deal(number, dealer="careful") for number in range(1, 31)]
    first = list(map(answer, starts))
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(answer, starts[::-1])) == first[::-1]


def test_a_version_of_the_solver_always_gives_the_same_answers():
    """On every processor. If the search or the weights change, so must `solver.VERSION`."""
    starts = [deal(number, dealer="careful") for number in range(1, 31)]
    starts += [deal(number, "classic") for number in range(1, 11)]
    assert (VERSION, zlib.crc32(repr(list(map(answer, starts))).encode())) == ("5", 3562090811)


def test_without_shortening_the_first_line_is_the_answer(monkeypatch):
    short = solve(WINNABLE, positions=500_000)
    run, libraries = engine.run, []
    monkeypatch.setattr(
        engine, "run", lambda name, *rest: libraries.append(name) or run(name, *rest)
    )
    quick = solve(WINNABLE, positions=500_000, shorten=False)
    assert libraries == ["deciding"]
    assert replay(WINNABLE, quick.moves).is_won
    assert len(quick.moves) > len(short.moves)
    assert quick.positions == short.positions


def test_a_stop_while_shortening_keeps_the_win():
    polls = itertools.count()
    quick = solve(WINNABLE, 600, jobs=1, shorten=False, stop=lambda: next(polls) < 0)
    needed, polls = next(polls), itertools.count()
    assert solve(WINNABLE, 600, jobs=1, stop=lambda: next(polls) >= needed).moves == quick.moves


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
