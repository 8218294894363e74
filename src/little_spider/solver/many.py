"""Runs many searches at once, one to a core."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

# Answers come in order, so while one hard position is searched the other cores must run far ahead.
AHEAD_PER_JOB = 512

T = TypeVar("T")
R = TypeVar("R")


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
