"""The solver's child process, which runs each search in a thread."""

import os
import sys
import threading
from contextlib import suppress

from little_spider import pipes
from little_spider.cli.solver_process import Request
from little_spider.solver import SolverError, engine
from little_spider.solver.problem import LIBRARIES

NICENESS = 10

# The numbers of the searches that are no longer wanted. A stop may arrive before its search does.
_stopped: set[int] = set()


def _take(request: Request, reply: pipes.Reply) -> None:
    if request.message:
        threading.Thread(target=_search, args=(request, reply)).start()
    else:
        _stopped.add(request.number)
        reply(None)


def _search(request: Request, reply: pipes.Reply) -> None:
    number, effort, message = request
    try:
        with suppress(MemoryError):  # The position is then undecided.
            message = engine.run(effort.library, message, lambda: number in _stopped)
    finally:
        _stopped.discard(number)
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
    pipes.serve(_take)
