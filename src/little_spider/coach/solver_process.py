"""The solver in a process of its own, where neither compiling nor searching can delay a move."""

import itertools
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from little_spider.rules import Position
from little_spider.solver import Result

WORKER = (sys.executable, "-P", "-m", "little_spider.coach.worker")
NO_RESULT = Result("unknown", (), 0, 0.0)


class Effort(NamedTuple):
    """A search ends at the first of these that it reaches."""

    positions: int
    seconds: float


EFFORTS = (Effort(100_000, 2.0), Effort(4_000_000, 10.0))


class Order(NamedTuple):
    """Tells the child to search or, with no position, to stop that search."""

    number: int
    level: int
    effort: Effort
    position: Position | None


@dataclass(frozen=True)
class Search:
    position: Position
    level: int
    result: Future[Result]
    stop: Callable[[], None]


class SolverProcess:
    """Runs one search of each effort at a time, first come first served, so that a quick question
    never waits for a long one. The child starts when it is first needed, and again if it dies."""

    def __init__(self, efforts: Sequence[Effort] = EFFORTS) -> None:
        self.efforts = efforts
        self._queues = [ThreadPoolExecutor(1, "solver-queue") for _ in efforts]
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()
        self._child: _Child | None = None
        self._closed = False

    def search(self, position: Position, level: int) -> Search:
        """Queue a search with one of the efforts. A stopped search's result means nothing."""
        order = Order(next(self._numbers), level, self.efforts[level], position)
        result = self._queues[level].submit(self._run, order)

        def stop() -> None:
            if not result.cancel() and not result.done() and (child := self._child):
                child.send(order._replace(position=None))

        return Search(position, level, result, stop)

    def wake(self) -> None:
        """Start the child, so that it is ready by the time that there is something to search."""
        with self._lock:
            if not self._closed and not (self._child and self._child.is_alive):
                with suppress(OSError):
                    self._child = _Child()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._child:
            self._child.end()
        for queue in self._queues:
            queue.shutdown()

    def _run(self, order: Order) -> Result:
        self.wake()
        return self._child.ask(order) if self._child else NO_RESULT


class _Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            WORKER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **_in_the_background(),
        )
        self.is_alive = True
        self._results: dict[int, Result] = {}
        self._news = threading.Condition()
        self._sending = threading.Lock()
        self._listener = threading.Thread(target=self._listen, name="solver-results", daemon=True)
        self._listener.start()

    def ask(self, order: Order) -> Result:
        self.send(order)
        with self._news:
            self._news.wait_for(lambda: order.number in self._results or not self.is_alive)
            return self._results.pop(order.number, NO_RESULT)

    def send(self, order: Order) -> None:
        assert self._process.stdin
        with self._sending, suppress(OSError, ValueError):  # The listener notices a dead child.
            pickle.dump(order, self._process.stdin)
            self._process.stdin.flush()

    def end(self) -> None:
        self._process.kill()
        self._listener.join()

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process:
            try:
                while True:
                    number, result = pickle.load(self._process.stdout)
                    with self._news:
                        self._results[number] = result
                        self._news.notify_all()
            finally:
                with self._news:
                    self.is_alive = False
                    self._news.notify_all()


def _in_the_background() -> dict[str, Any]:
    """Keeps Ctrl-C from the child. Elsewhere than on Windows, it lowers its priority itself."""
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return {"creationflags": flags}
    return {"process_group": 0}
