"""Shows on standard error how long work is getting on. Quick work shows nothing."""

import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

from little_spider.cli.console import note

# From the seconds gone by, to the share that is done and the words to go with it.
Status = Callable[[float], tuple[float, str]]

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 10.0
_BAR_WIDTH = 20


class Progress:
    """A bar that is redrawn in a terminal, and an occasional plain line anywhere else."""

    def __init__(self, status: Status) -> None:
        self._status = status
        self._drawn = 0
        self._lock = threading.Lock()
        self._finished = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._watcher.join()
        self._erase()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Take the bar away while something else is printed."""
        with self._lock:
            self._erase()
            yield

    def _watch(self) -> None:
        started, pause = time.monotonic(), _QUIET_SECONDS
        in_terminal = sys.stderr.isatty()
        with suppress(OSError):  # The work goes on even if nobody is watching any more.
            while not self._finished.wait(pause):
                share, words = self._status(time.monotonic() - started)
                with self._lock:
                    if in_terminal:
                        self._draw(share, words)
                    else:
                        note(words)
                pause = _REDRAW_SECONDS if in_terminal else _LOG_SECONDS

    def _draw(self, share: float, words: str) -> None:
        bar = "#" * int(_BAR_WIDTH * min(share, 1))
        line = f"[{bar:.<{_BAR_WIDTH}}] {words}"[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line:{self._drawn}}", end="", file=sys.stderr, flush=True)
        self._drawn = len(line)

    def _erase(self) -> None:
        if self._drawn:
            print(f"\r{'':{self._drawn}}\r", end="", file=sys.stderr, flush=True)
            self._drawn = 0


def count_status(done: int, total: int, things: str, seconds: float) -> tuple[float, str]:
    """The status of work on many things, with the time left at the pace so far."""
    words = f"{done:,} of {total:,} {things}"
    if done:
        words += f", about {duration(seconds / done * (total - done))} left"
    return done / total, words


def duration(seconds: float) -> str:
    for unit, length in (("years", 31_557_600), ("days", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} s"


def announce_compiling() -> None:
    note("Compiling the solver, which takes up to a minute. Later runs start at once.")
