"""Solves many positions, one to a core."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import chain, islice

from little_spider.rules import Position
from little_spider.solver.result import Result
from little_spider.solver.solving import DEFAULT_MEMORY, Limits, solve

# Answers come in order, so while one hard position is searched the other cores must run far ahead.
AHEAD_PER_JOB = 128


def solve_many(
    boards: Iterable[Position],
    seconds: float | None = None,
    *,
    positions: int | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    stop: Callable[[], bool] | None = None,
) -> Generator[Result, None, None]:
    """Each position's result, in order. The budget is for each, and the memory for all together.
    Closing the generator stops the work."""
    limits, boards = Limits.checked(seconds, positions, jobs, memory), iter(boards)
    first = list(islice(boards, 2))
    if len(first) == 1:
        yield solve(first[0], seconds, positions=positions, jobs=jobs, memory=memory, stop=stop)
        return
    closed = threading.Event()

    def stopped() -> bool:
        return closed.is_set() or bool(stop and stop())

    def solve_one(board: Position) -> Result:
        return solve(
            board, seconds, positions=positions, jobs=1, memory=limits.memory, stop=stopped
        )

    pool, pending = ThreadPoolExecutor(limits.jobs), deque[Future[Result]]()
    try:
        for board in chain(first, boards):
            pending.append(pool.submit(solve_one, board))
            while pending and (pending[0].done() or len(pending) >= AHEAD_PER_JOB * limits.jobs):
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        closed.set()
        pool.shutdown(cancel_futures=True)


def _result(future: Future[Result]) -> Result:
    # On Windows, Ctrl-C does not interrupt a wait that has no time limit.
    while not wait([future], timeout=0.03).done:
        pass
    return future.result()
