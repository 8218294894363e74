"""The back end that searches in a child process, where neither compiling nor searching can delay a
move."""

import itertools
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from little_spider import pipes
from little_spider.coach.backend import EFFORTS, Effort, Level, SearchBackend

WORKER = pipes.command("little_spider.cli.solver_worker")


class Request(NamedTuple):
    """Tells the child to work on a message or, with none, to stop that work."""

    number: int
    effort: Effort
    message: bytes


class SolverProcess(SearchBackend):
    """Runs one short and one long search at a time, first come first served. The child starts when
    it is first needed, and again if it dies."""

    def __init__(self, efforts: Mapping[Level, Effort] = EFFORTS) -> None:
        super().__init__(efforts)
        self._queues = [ThreadPoolExecutor(1, "solver-queue") for _ in ("short", "long")]
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()
        self._child: pipes.Child | None = None
        self._closed = False

    def submit(
        self, effort: Effort, message: bytes, deliver: Callable[[bytes], None]
    ) -> Callable[[], None]:
        with self._lock:
            if self._closed:
                deliver(message)
                return lambda: None
            request = Request(next(self._numbers), effort, message)
            queued = self._queues[effort.is_long].submit(lambda: deliver(self._run(request)))

        def stop() -> None:
            if queued.cancel():
                deliver(message)
            elif not queued.done() and (child := self._child):
                child.ask(request._replace(message=b""))

        return stop

    def wake(self) -> None:
        with self._lock:
            if not self._closed and not (self._child and self._child.is_alive):
                with suppress(OSError):
                    self._child = pipes.Child(WORKER, **_in_the_background())

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._child:
            self._child.end()
        for queue in self._queues:
            queue.shutdown()

    def _run(self, request: Request) -> bytes:
        self.wake()
        return (self._child and self._child.ask(request).result()) or request.message


def _in_the_background() -> dict[str, Any]:
    """Keeps Ctrl-C from the child. Elsewhere than on Windows, it lowers its priority itself."""
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return {"creationflags": flags}
    return {"process_group": 0}
