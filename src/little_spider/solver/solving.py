"""Solves one position."""

import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from little_spider.rules import Position
from little_spider.solver.budget import Budget
from little_spider.solver.proofs import has_no_closing_card
from little_spider.solver.result import Result
from little_spider.solver.warming import warm_up

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY = 1 << 30
LEAST_MEMORY = 8 << 20
# A repeatable search uses no more than this, so that its result is the same however many of them
# share the memory.
REPEATABLE_MEMORY = 128 << 20

_Answer = TypeVar("_Answer")


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    positions: int | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    stop: Callable[[], bool] | None = None,
) -> Result:
    """Find out whether the position can be won, and how. The solver sees the stock.

    The search ends after `seconds` or `positions`, whichever comes first, or after 10 seconds if
    neither is given. With `positions` it uses one core, and with `positions` alone its result is
    repeatable. Otherwise it uses `jobs` cores, by default all. It holds at most `memory` bytes, and
    gives up within a few milliseconds of `stop()` becoming true.
    """
    limits = Limits.checked(seconds, positions, jobs, memory)
    if position.is_won:
        return Result("winnable", (), 1, 0.0)
    began = time.monotonic()
    if has_no_closing_card(position):
        return Result("unwinnable", (), 1, time.monotonic() - began)
    warm_up()
    return _search(position, limits, stop or (lambda: False))


@dataclass(frozen=True)
class Limits:
    seconds: float
    positions: float
    jobs: int
    memory: int  # for each job

    @classmethod
    def checked(
        cls, seconds: float | None, positions: int | None, jobs: int | None, memory: int
    ) -> "Limits":
        """The limits that a caller's arguments come to, with the memory shared out."""
        for name, value in (("seconds", seconds), ("positions", positions), ("jobs", jobs)):
            if value is not None and not value > 0:
                raise ValueError(f"{name} must be more than 0, not {value}")
        if memory < LEAST_MEMORY:
            raise ValueError(f"The solver needs at least {LEAST_MEMORY >> 20} MiB of memory")
        if seconds is None and positions:
            share = min(memory, REPEATABLE_MEMORY)
            return cls(math.inf, positions, min(jobs or _cores(), memory // share), share)
        jobs = min(jobs or _cores(), memory // LEAST_MEMORY)
        return cls(seconds or DEFAULT_SECONDS, positions or math.inf, jobs, memory // jobs)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _search(position: Position, limits: Limits, stop: Callable[[], bool]) -> Result:
    from little_spider.solver import strategy
    from little_spider.solver.packing import unpack_line
    from little_spider.solver.searching import UNKNOWN, Outcome, Searcher

    began, done = time.monotonic(), threading.Event()
    workers = limits.jobs if limits.positions == math.inf else 1
    searchers = [
        Searcher(
            position,
            Budget(
                began + limits.seconds,
                limits.positions,
                limits.memory,
                lambda: done.is_set() or stop(),
            ),
        )
        for _ in range(workers)
    ]

    def decide(worker: int) -> Outcome:
        outcome = strategy.decide(searchers[worker], worker)
        done.set()
        return outcome

    outcome = next((o for o in _together(decide, workers, done) if o != UNKNOWN), UNKNOWN)
    spent = sum(searcher.budget.spent for searcher in searchers)
    if outcome.verdict != "winnable":
        return Result(outcome.verdict, (), spent, time.monotonic() - began)
    done.clear()
    wins = _together(lambda n: strategy.shorten(searchers[n], n, outcome), workers, done)
    best = min(wins, key=lambda win: len(win.line))
    moves = unpack_line(position, best.bases, best.line)
    return Result("winnable", moves, spent, time.monotonic() - began)


def _together(task: Callable[[int], _Answer], workers: int, done: threading.Event) -> list[_Answer]:
    """Run the task once for each worker. The first is this thread, so that Ctrl-C reaches it."""
    with ThreadPoolExecutor(workers) as pool:
        try:
            others = [pool.submit(task, worker) for worker in range(1, workers)]
            return [task(0), *(other.result() for other in others)]
        except BaseException:
            done.set()
            raise
