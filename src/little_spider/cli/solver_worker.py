"""The solver's child process, which runs each search in a thread."""

import os
import sys
import threading
from collections import defaultdict
from contextlib import suppress

from little_spider import pipes
from little_spider.cli.solver_process import Request
from little_spider.solver import SolverError, engine
from little_spider.solver.problem import LIBRARIES

NICENESS = 10


class Worker:
    def __init__(self) -> None:
        self._stopped: defaultdict[bool, int] = defaultdict(int)

    def take(self, request: Request, reply: pipes.Reply) -> None:
        if request.message:
            threading.Thread(target=self._search, args=(request, reply)).start()
        else:
            # A queue's searches run in order, so one number tells which of them are unwanted.
            queue = request.effort.is_long
            self._stopped[queue] = max(request.number, self._stopped[queue])
            reply(None)

    def _search(self, request: Request, reply: pipes.Reply) -> None:
        number, effort, message = request

        def should_stop() -> bool:
            return self._stopped[effort.is_long] >= number

        try:
            with suppress(MemoryError):  # The position is then undecided.
                message = engine.run(effort.library, message, should_stop)
        finally:
            reply(message)


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    # Before the first read: on Windows, loading a native library hangs while a thread waits on
    # standard input.
    try:
        engine.load(LIBRARIES)
    except SolverError as error:
        sys.exit(str(error))
    pipes.serve(Worker().take)
