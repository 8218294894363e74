import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from little_spider.coach import SolverProcess, solver_process
from little_spider.games.lesson import BOARD
from little_spider.rules import deal, parse_board, replay
from tests.processes import PATIENCE_SECONDS

ENDLESS, STUCK = deal(1), deal(25)
QUICK, LONG = 0, 1


def verdict(search):
    return search.result.result(PATIENCE_SECONDS).verdict


def workers():
    children = psutil.Process().children()
    return [child for child in children if "stubborn_worker" in "".join(child.cmdline())]


@pytest.fixture
def stubborn(monkeypatch):
    script = Path(__file__).with_name("stubborn_worker.py")
    monkeypatch.setattr(solver_process, "WORKER", (sys.executable, str(script)))
    with closing(SolverProcess()) as solver:
        yield solver


def test_the_real_solver_answers_with_a_line_that_wins(solver):
    ending = parse_board(BOARD)
    result = solver.search(ending, QUICK).result.result(PATIENCE_SECONDS)
    assert replay(ending, result.moves).is_won


def test_the_process_runs_only_once_needed_and_at_a_low_priority(stubborn):
    assert not workers()
    verdict(stubborn.search(STUCK, QUICK))
    (worker,) = workers()
    assert worker.nice() != psutil.Process().nice()
    stubborn.close()
    assert not worker.is_running()


def test_a_quick_question_does_not_wait_for_long_ones_which_take_turns(stubborn):
    running, dropped, queued = (stubborn.search(p, LONG) for p in (ENDLESS, ENDLESS, STUCK))
    assert verdict(stubborn.search(STUCK, QUICK)) == "unwinnable"
    assert not queued.result.done()
    dropped.stop()
    running.stop()
    assert verdict(queued) == "unwinnable"


def test_a_solver_that_dies_leaves_its_search_unknown_and_is_replaced(stubborn):
    doomed = stubborn.search(ENDLESS, LONG)
    verdict(stubborn.search(STUCK, QUICK))
    workers()[0].kill()
    assert verdict(doomed) == "unknown"
    assert verdict(stubborn.search(STUCK, QUICK)) == "unwinnable"
