"""The solver's child process: requests come in on standard input, and answers go out."""

import os
import pickle
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from typing import BinaryIO

from little_spider.coach.solver_process import Request
from little_spider.solver import SolverError, engine
from little_spider.solver.task import LIBRARIES

NICENESS = 10


class Worker:
    def __init__(self, answers: BinaryIO) -> None:
        self._answers = answers
        self._answering = threading.Lock()
        self._stopped: defaultdict[bool, int] = defaultdict(int)

    def take(self, request: Request) -> None:
        if request.message:
            threading.Thread(target=self._search, args=(request,)).start()
        else:
            # A queue's searches run in order, so one number tells which of them are unwanted.
            queue = request.effort.is_long
            self._stopped[queue] = max(request.number, self._stopped[queue])

    def _search(self, request: Request) -> None:
        number, effort, message = request

        def should_stop() -> bool:
            return self._stopped[effort.is_long] >= number

        try:
            with suppress(MemoryError):  # The position is then undecided.
                message = engine.run(effort.library, message, should_stop)
        finally:
            with self._answering:
                pickle.dump((number, message), self._answers)
                self._answers.flush()


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    worker = Worker(sys.stdout.buffer)
    sys.stdout = sys.stderr
    # Before the first read: on Windows, loading a native library hangs while a thread waits on
    # standard input.
    try:
        engine.load(LIBRARIES)
    except SolverError as error:
        sys.exit(str(error))
    try:
        while True:
            worker.take(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        # The pipe closes however the parent ends, and no search is then worth waiting for.
        os._exit(0)


if __name__ == "__main__":
    main()
