"""Runs a study on a Dask cluster. Needs the `cluster` extra, on every machine."""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from importlib import import_module
from itertools import islice

from distributed import Client, Future, KilledWorker

from little_spider.study.errors import StudyError
from little_spider.study.rows import ResultRow
from little_spider.study.running import batches, run_here
from little_spider.study.subjects import Subject
from little_spider.study.trials import Trial

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5
# Rows are stored in order, so the other threads need enough tasks to outlast a slow one.
_TASKS_PER_THREAD = 64
_GAMES_PER_TASK = 32  # each task starts a process for the player


def run_on_cluster(
    subjects: Iterable[Subject], trial: Trial, scheduler: str
) -> Generator[ResultRow, None, None]:
    """Run the trials on the scheduler's workers. Dask gives a lost worker's deals to the rest."""
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise StudyError(f"No Dask scheduler answers at {scheduler}") from error
    try:
        # Left to Dask, a missing package kills the workers and the study waits for ever.
        client.run_on_scheduler(import_module, __name__)
        client.run(import_module, __name__)
        yield from _in_order(client, iter(subjects), trial)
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
    client: Client, subjects: Iterator[Subject], trial: Trial
) -> Generator[ResultRow, None, None]:
    tasks = enumerate(batches(subjects, trial, _GAMES_PER_TASK))
    submitted: deque[Future[list[ResultRow]]] = deque()
    window, recount_at = 0, 0.0
    while True:
        if time.monotonic() >= recount_at:  # Workers come and go.
            window = _TASKS_PER_THREAD * max(1, sum(client.nthreads().values()))
            recount_at = time.monotonic() + _RECOUNT_SECONDS
        for turn, task in islice(tasks, max(0, window - len(submitted))):
            submitted.append(client.submit(_run, task, trial, pure=False, priority=-turn))
        if not submitted:
            return
        yield from submitted.popleft().result()


def _run(subjects: list[Subject], trial: Trial) -> list[ResultRow]:
    return list(run_here(subjects, trial, jobs=1))
