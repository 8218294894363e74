"""The solver's child process: orders come in on standard input, and results go out."""

import os
import pickle
import sys
import threading
import traceback
from collections import defaultdict
from typing import BinaryIO

from little_spider.coach.solver_process import NO_RESULT, Order
from little_spider.solver import solve, warm_up

NICENESS = 10
MEMORY_PER_SEARCH = 512 << 20


class Worker:
    def __init__(self, results: BinaryIO) -> None:
        self._results = results
        self._answering = threading.Lock()
        self._stopped: defaultdict[int, int] = defaultdict(int)

    def take(self, order: Order) -> None:
        if order.position:
            threading.Thread(target=self._search, args=(order,)).start()
        else:
            # A level's searches run in order, so one number tells which of them are unwanted.
            self._stopped[order.level] = max(order.number, self._stopped[order.level])

    def _search(self, order: Order) -> None:
        assert order.position
        result = NO_RESULT
        try:
            result = solve(
                order.position,
                order.effort.seconds,
                positions=order.effort.positions,
                jobs=1,
                memory=MEMORY_PER_SEARCH,
                stop=lambda: self._stopped[order.level] >= order.number,
            )
        except Exception:
            traceback.print_exc()
        with self._answering:
            pickle.dump((order.number, result), self._results)
            self._results.flush()


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    worker = Worker(sys.stdout.buffer)
    sys.stdout = sys.stderr
    threading.Thread(target=warm_up).start()
    try:
        while True:
            worker.take(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        # The pipe closes however the parent ends, and no search is then worth waiting for.
        os._exit(0)


if __name__ == "__main__":
    main()
