"""Shows on standard error how long work is getting on. Quick work shows nothing."""

import sys
import threading
from collections.abc import Iterable, Iterator
from typing import TypeVar

from little_spider.cli.console import note

T = TypeVar("T")

_QUIET_SECONDS = 1.0
_LOG_SECONDS = 10.0


class _Log:
    """A file for tqdm that prints each update on a line of its own, for output to a log."""

    def write(self, text: str) -> None:
        if text.strip():
            note(text.strip())

    def flush(self) -> None:
        pass


def with_progress(things: Iterable[T], total: int, unit: str) -> Iterator[T]:
    """A bar that is redrawn in a terminal, and an occasional line anywhere else."""
    if total < 2 or sys.stderr is None:
        yield from things
        return
    from tqdm import tqdm

    # tqdm's default lock spans processes, and Python reports it as leaked if this one is killed.
    tqdm.set_lock(threading.RLock())
    in_terminal = sys.stderr.isatty()
    yield from tqdm(
        things,
        total=total,
        unit=f" {unit}",
        file=sys.stderr if in_terminal else _Log(),
        leave=False,
        delay=_QUIET_SECONDS if in_terminal else _LOG_SECONDS,
        mininterval=0.2 if in_terminal else _LOG_SECONDS,
        maxinterval=float("inf"),
        miniters=1,
        smoothing=0,
        bar_format=None if in_terminal else "{n:,} of {total:,}{unit}, {remaining} left",
    )


def print_beside_progress(text: str) -> None:
    """Print a result without running it into the bar."""
    if sys.stdout.isatty() and "tqdm" in sys.modules:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
    print(text, flush=True)


def announce_compiling() -> None:
    note("Compiling the solver, which takes some seconds. Later runs start at once.")
