"""Runs one problem on several cores: all decide it, and then all shorten the first win."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from little_spider.solver import engine
from little_spider.solver.layout import UNDECIDED, WON
from little_spider.solver.problem import DECIDING, SHORTENING, Problem, Readout
from little_spider.solver.result import Result

# One core searches alone for this long. Most positions are decided sooner, and starting threads
# would add a quarter to their time.
HEAD_START_SECONDS = 0.005


def search(problem: Problem, jobs: int, stop: Callable[[], bool], shorten: bool) -> Result:
    """The libraries must already be loaded: see `solving.warm_up`."""
    is_over = threading.Event()
    head_start_ends = time.perf_counter() + HEAD_START_SECONDS if jobs > 1 else math.inf

    def should_stop() -> bool:
        return is_over.is_set() or stop()

    def decide(job: int) -> Readout:
        answer = Readout.read(engine.run(DECIDING, problem.deciding(seed=job + 1), should_stop))
        is_over.set()
        return answer

    def head_start_is_over() -> bool:
        return time.perf_counter() > head_start_ends or stop()

    answers = [Readout.read(engine.run(DECIDING, problem.deciding(), head_start_is_over))]
    if answers[0].outcome == UNDECIDED and jobs > 1:
        answers += _together(decide, jobs, is_over)
    first = next((answer for answer in answers if answer.outcome != UNDECIDED), answers[0])
    wins, spent = [first], sum(answer.positions for answer in answers)

    def improve(seed: int) -> Readout:
        message = problem.shortening(len(first.line), seed, spent)
        return Readout.read(engine.run(SHORTENING, message, should_stop))

    if shorten and first.outcome == WON:
        is_over.clear()
        wins += [win for win in _together(improve, jobs, is_over) if win.outcome == WON]
    return problem.result(min(wins, key=lambda win: len(win.line))._replace(positions=spent))


def _together(work: Callable[[int], Readout], jobs: int, is_over: threading.Event) -> list[Readout]:
    """Do the work once for each job. The first is this thread's, so that Ctrl-C reaches it."""
    with ThreadPoolExecutor(jobs) as pool:
        try:
            others = [pool.submit(work, seed) for seed in range(1, jobs)]
            return [work(0), *(other.result() for other in others)]
        except BaseException:
            is_over.set()
            raise
