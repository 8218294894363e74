"""Solves one position."""

import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from little_spider.rules import Position
from little_spider.solver.layout import UNDECIDED, WON
from little_spider.solver.result import Result
from little_spider.solver.task import DECIDING, SHORTENING, Answer, Task, at_a_glance

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY = 1 << 30
MIN_MEMORY = 8 << 20
# A repeatable search uses no more than this, so that its result is the same however many of them
# share the memory.
REPEATABLE_MEMORY = 128 << 20
# Most positions are decided sooner than another thread could be of help.
HEAD_START = 0.005


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    positions: int | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    stop: Callable[[], bool] | None = None,
    shorten: bool = True,
) -> Result:
    """Find out whether the position can be won, and how. The solver sees the stock.

    The search ends after `seconds` or `positions`, whichever comes first, or after 10 seconds if
    neither is given. With `positions` it uses one core, and with `positions` alone its result is
    repeatable. Otherwise it uses `jobs` cores, by default all. It holds at most `memory` bytes, and
    gives up within a few milliseconds of `stop()` becoming true. Without `shorten`, it stops at the
    first winning line.
    """
    budget = Budget.checked(seconds, positions, jobs, memory)
    began = time.perf_counter()
    if not (result := at_a_glance(position)):
        warm_up(shorten=shorten)
        began = time.perf_counter()
        deadline = began + budget.seconds
        result = _search(
            position,
            budget,
            lambda: time.perf_counter() >= deadline or bool(stop and stop()),
            shorten,
        )
    return replace(result, seconds=time.perf_counter() - began)


def warm_up(on_compile: Callable[[], object] | None = None, *, shorten: bool = True) -> None:
    """Make the solver ready. `on_compile` is called first if that takes compiling."""
    from little_spider.solver import engine

    engine.load([DECIDING, SHORTENING] if shorten else [DECIDING], on_compile)


@dataclass(frozen=True)
class Budget:
    seconds: float
    positions: float
    jobs: int
    memory: int  # for each job

    @classmethod
    def checked(
        cls, seconds: float | None, positions: int | None, jobs: int | None, memory: int
    ) -> "Budget":
        """The budget that a caller's arguments come to, with the memory shared out."""
        for name, value in (("seconds", seconds), ("positions", positions), ("jobs", jobs)):
            if value is not None and not value > 0:
                raise ValueError(f"{name} must be more than 0, not {value}")
        if memory < MIN_MEMORY:
            raise ValueError(f"The solver needs at least {MIN_MEMORY >> 20} MiB of memory")
        if seconds is None and positions:
            share = min(memory, REPEATABLE_MEMORY)
            return cls(math.inf, positions, min(jobs or cores(), memory // share), share)
        jobs = min(jobs or cores(), memory // MIN_MEMORY)
        return cls(seconds or DEFAULT_SECONDS, positions or math.inf, jobs, memory // jobs)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _search(position: Position, budget: Budget, stop: Callable[[], bool], shorten: bool) -> Result:
    from little_spider.solver.engine import run

    task = Task(position, budget.positions, budget.memory)
    jobs, is_over = budget.jobs if budget.positions == math.inf else 1, threading.Event()

    def should_stop() -> bool:
        return is_over.is_set() or stop()

    def decide(seed: int) -> Answer:
        if seed and is_over.wait(HEAD_START):
            return Answer()
        answer = Answer.read(run(DECIDING, task.deciding(seed), should_stop))
        is_over.set()
        return answer

    answers = _together(decide, jobs, is_over)
    first = next((answer for answer in answers if answer.outcome != UNDECIDED), answers[0])
    wins, spent = [first], sum(answer.positions for answer in answers)

    def improve(seed: int) -> Answer:
        message = task.shortening(len(first.line), seed, spent)
        return Answer.read(run(SHORTENING, message, should_stop))

    if shorten and first.outcome == WON:
        is_over.clear()
        wins += [win for win in _together(improve, jobs, is_over) if win.outcome == WON]
    return task.result(min(wins, key=lambda win: len(win.line))._replace(positions=spent))


def _together(work: Callable[[int], Answer], jobs: int, is_over: threading.Event) -> list[Answer]:
    """Do the work once for each job. The first is this thread's, so that Ctrl-C reaches it."""
    if jobs == 1:
        return [work(0)]
    with ThreadPoolExecutor(jobs) as pool:
        try:
            others = [pool.submit(work, seed) for seed in range(1, jobs)]
            return [work(0), *(other.result() for other in others)]
        except BaseException:
            is_over.set()
            raise
