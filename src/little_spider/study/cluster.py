"""Solves deals on a Dask cluster. Needs the `cluster` extra, on every machine."""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from importlib import import_module
from itertools import islice
from math import inf

from distributed import Client, Future, KilledWorker

from little_spider.study.errors import StudyError
from little_spider.study.rows import Row, Settings
from little_spider.study.running import solve_here

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5
# Rows are stored in order, so the other threads need enough tasks to outlast a slow one.
_TASKS_PER_THREAD = 64
# Rough figures, which decide only how many deals travel together.
_TASK_SECONDS = 0.05
_LEAST_DEAL_SECONDS = 0.001
_POSITIONS_PER_SECOND = 1e6


def solve_on_cluster(
    numbers: Iterable[int], settings: Settings, scheduler: str
) -> Generator[Row, None, None]:
    """Solve the deals on the scheduler's workers. Dask gives a lost worker's deals to the rest."""
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise StudyError(f"No Dask scheduler answers at {scheduler}") from error
    try:
        # Left to Dask, a missing package kills the workers and the study waits for ever.
        client.run_on_scheduler(import_module, __name__)
        client.run(import_module, __name__)
        yield from _in_order(client, iter(numbers), settings)
    except (CancelledError, OSError) as error:
        raise StudyError(f"The scheduler at {scheduler} is gone. Run again to go on") from error
    except KilledWorker as error:
        raise StudyError("Workers keep dying on one deal. Try a smaller --memory") from error
    except ImportError as error:
        raise StudyError(
            f"Install little-spider on the scheduler and every worker ({error})"
        ) from error
    finally:
        client.close()


def _in_order(
    client: Client, numbers: Iterator[int], settings: Settings
) -> Generator[Row, None, None]:
    size = _deals_per_task(settings)
    tasks = enumerate(iter(lambda: tuple(islice(numbers, size)), ()))
    submitted: deque[Future[list[Row]]] = deque()
    window, recount_at = 0, 0.0
    while True:
        if time.monotonic() >= recount_at:  # Workers come and go.
            window = _TASKS_PER_THREAD * max(1, sum(client.nthreads().values()))
            recount_at = time.monotonic() + _RECOUNT_SECONDS
        for turn, task in islice(tasks, max(0, window - len(submitted))):
            submitted.append(client.submit(_solve, task, settings, pure=False, priority=-turn))
        if not submitted:
            return
        yield from submitted.popleft().result()


def _deals_per_task(settings: Settings) -> int:
    """One, unless the budget is so small that scheduling a deal would cost more than solving it."""
    seconds = min(settings.seconds or inf, (settings.positions or inf) / _POSITIONS_PER_SECOND)
    return max(1, int(_TASK_SECONDS / max(seconds, _LEAST_DEAL_SECONDS)))


def _solve(numbers: tuple[int, ...], settings: Settings) -> list[Row]:
    return list(solve_here(numbers, settings, jobs=1))
