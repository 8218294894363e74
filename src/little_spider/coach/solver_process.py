"""The back end that searches in a child process, where neither compiling nor searching can delay a
move."""

import itertools
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from little_spider.coach.backend import EFFORTS, Effort, KernelBackend, Level

WORKER = (sys.executable, "-P", "-m", "little_spider.coach.worker")


class Request(NamedTuple):
    """Tells the child to work on a message or, with none, to stop that work."""

    number: int
    effort: Effort
    message: bytes


class SolverProcess(KernelBackend):
    """Runs one short and one long search at a time, first come first served. The child starts when
    it is first needed, and again if it dies."""

    def __init__(self, efforts: Mapping[Level, Effort] = EFFORTS) -> None:
        super().__init__(efforts)
        self._queues = [ThreadPoolExecutor(1, "solver-queue") for _ in ("short", "long")]
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()
        self._child: _Child | None = None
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
                child.send(request._replace(message=b""))

        return stop

    def wake(self) -> None:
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

    def _run(self, request: Request) -> bytes:
        self.wake()
        return self._child.ask(request) if self._child else request.message


class _Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            WORKER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **_in_the_background()
        )
        self.is_alive = True
        self._answers: dict[int, bytes] = {}
        self._news = threading.Condition()
        self._sending = threading.Lock()
        self._listener = threading.Thread(target=self._listen, name="solver-results", daemon=True)
        self._listener.start()

    def ask(self, request: Request) -> bytes:
        self.send(request)
        with self._news:
            self._news.wait_for(lambda: request.number in self._answers or not self.is_alive)
            return self._answers.pop(request.number, request.message)

    def send(self, request: Request) -> None:
        assert self._process.stdin
        with self._sending, suppress(OSError, ValueError):  # The listener notices a dead child.
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()

    def end(self) -> None:
        self._process.kill()
        self._listener.join()

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process:
            try:
                while True:
                    number, message = pickle.load(self._process.stdout)
                    with self._news:
                        self._answers[number] = message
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
