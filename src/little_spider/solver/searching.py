"""Runs one task on several cores: all decide it, and then all shorten the first win."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from little_spider.solver import engine
from little_spider.solver.layout import UNDECIDED, WON
from little_spider.solver.result import Result
from little_spider.solver.task import DECIDING, SHORTENING, Answer, Task

# The other threads wait this long, as most positions are decided before they could help.
HEAD_START_SECONDS = 0.005


def search(task: Task, jobs: int, stop: Callable[[], bool], shorten: bool) -> Result:
    """The libraries must already be loaded: see `solving.warm_up`."""
    is_over = threading.Event()

    def should_stop() -> bool:
        return is_over.is_set() or stop()

    def decide(seed: int) -> Answer:
        if seed and is_over.wait(HEAD_START_SECONDS):
            return Answer()
        answer = Answer.read(engine.run(DECIDING, task.deciding(seed), should_stop))
        is_over.set()
        return answer

    answers = _together(decide, jobs, is_over)
    first = next((answer for answer in answers if answer.outcome != UNDECIDED), answers[0])
    wins, spent = [first], sum(answer.positions for answer in answers)

    def improve(seed: int) -> Answer:
        message = task.shortening(len(first.line), seed, spent)
        return Answer.read(engine.run(SHORTENING, message, should_stop))

    if shorten and first.outcome == WON:
        is_over.clear()
        wins += [win for win in _together(improve, jobs, is_over) if win.outcome == WON]
    return task.result(min(wins, key=lambda win: len(win.line))._replace(positions=spent))


def _together(work: Callable[[int], Answer], jobs: int, is_over: threading.Event) -> list[Answer]:
    """Do the work once for each job. The first is this thread's, so that Ctrl-C reaches it."""
    if jobs == 1:
        return [work(0)]
    with ThreadPoolExecutor(jobs) as pool:
        try:
            others = [pool.submit(work, seed) for seed in range(1, jobs)]
            return [work(0), *(other.result() for other in others)]
        except BaseException:
            is_over.set()
            raise
