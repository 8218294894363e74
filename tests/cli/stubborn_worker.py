"""The solver's child process, which finds losses as usual, but gives up on a game that can be won
only when it is told to stop."""

import time

from little_spider.cli import solver_worker
from little_spider.solver import engine, layout
from little_spider.solver.problem import Readout


def run(library, message, should_stop, real_run=engine.run):
    answer = real_run(library, message)
    if Readout.read(answer).outcome != layout.WON:
        return answer
    while not should_stop():
        time.sleep(0.01)
    return message


engine.run = run
solver_worker.main()
