"""Solves one position. The machinery is imported on first use, so the library starts quickly."""

import math
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from little_spider.rules import Position
from little_spider.solver.result import Result

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY = 1 << 30
MIN_MEMORY = 8 << 20
# A repeatable search uses no more than this, so that its result is the same however many of them
# share the memory.
REPEATABLE_MEMORY = 128 << 20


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
    from little_spider.solver.problem import Problem, at_a_glance

    budget = Budget.checked(seconds, positions, jobs, memory)
    began = time.perf_counter()
    if not (result := at_a_glance(position)):
        from little_spider.solver.searching import search

        warm_up(shorten=shorten)
        began = time.perf_counter()
        deadline = began + budget.seconds
        result = search(
            Problem(position, budget.positions, budget.memory),
            budget.jobs if budget.positions == math.inf else 1,
            lambda: time.perf_counter() >= deadline or bool(stop and stop()),
            shorten,
        )
    return replace(result, seconds=time.perf_counter() - began)


def warm_up(on_compile: Callable[[], object] | None = None, *, shorten: bool = True) -> None:
    """Make the solver ready. `on_compile` is called first if that takes compiling."""
    from little_spider.solver import engine
    from little_spider.solver.problem import DECIDING, SHORTENING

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
