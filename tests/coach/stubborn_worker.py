"""The solver's child process, with a solver that gives up on a game only when it is told to stop,
and finds every dead end at once."""

import time

from little_spider.coach import worker
from little_spider.solver import Result


def solve(position, *_, stop, **__):
    while position.legal_moves() and not stop():
        time.sleep(0.01)
    return Result("unknown" if position.legal_moves() else "unwinnable", (), 0, 0.0)


worker.solve, worker.warm_up = solve, lambda: None
worker.main()
