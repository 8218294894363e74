"""Solves many positions, one to a core."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from little_spider.rules import Position
from little_spider.solver.result import Result
from little_spider.solver.solving import DEFAULT_MEMORY, Budget, solve

# Answers come in order, so while one hard position is searched the other cores must run far ahead.
AHEAD_PER_JOB = 512

T = TypeVar("T")
R = TypeVar("R")


def solve_many(
    boards: Iterable[Position],
    seconds: float | None = None,
    *,
    positions: int | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    stop: Callable[[], bool] | None = None,
    shorten: bool = True,
) -> Generator[Result, None, None]:
    """Each position's result, in order. The budget is for each, and the memory for all together.
    Closing the generator stops the work."""
    budget, boards = Budget.checked(seconds, positions, jobs, memory), iter(boards)
    first = list(islice(boards, 2))
    solve_one = partial(solve, seconds=seconds, positions=positions, shorten=shorten)
    if len(first) == 1:
        yield solve_one(first[0], jobs=jobs, memory=memory, stop=stop)
        return
    closed = threading.Event()

    def stopped() -> bool:
        return closed.is_set() or bool(stop and stop())

    yield from in_order(
        partial(solve_one, jobs=1, memory=budget.memory, stop=stopped),
        chain(first, boards),
        budget.jobs,
        closed.set,
    )


def in_order(
    work: Callable[[T], R], items: Iterable[T], jobs: int, stop: Callable[[], None]
) -> Generator[R, None, None]:
    """Do the work in threads, taking items only as they are needed. At the end, or when the
    generator is closed, `stop` must make the work under way return."""
    pool, pending = ThreadPoolExecutor(jobs), deque[Future[R]]()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            while pending and (pending[0].done() or len(pending) >= AHEAD_PER_JOB * jobs):
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        stop()
        pool.shutdown(cancel_futures=True)


def _result(future: Future[R]) -> R:
    # On Windows, Ctrl-C does not interrupt a wait that has no time limit.
    while not wait([future], timeout=0.03).done:
        pass
    return future.result()
