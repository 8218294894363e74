import pickle
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from little_spider.cli import solver_process
from little_spider.cli.solver_process import SolverProcess
from little_spider.coach import Cause, Coach, Level
from little_spider.notation import parse_board
from little_spider.rules import deal, replay
from little_spider.solver.problem import Problem
from tests.coach.asking import MISTAKE, SHORTENED, final
from tests.playing import STUBBORN_DEAL, timeline_of
from tests.processes import PATIENCE_SECONDS
from tests.small_game import BOARD

ENDLESS = parse_board(BOARD)
STUCK = MISTAKE.position
QUICK, LONG = Level.QUICK, Level.LONG


def verdict(search):
    return search.result.result(PATIENCE_SECONDS).verdict


def workers():
    children = psutil.Process().children()
    return [child for child in children if "stubborn_worker" in "".join(child.cmdline())]


def use_worker(monkeypatch, name):
    script = Path(__file__).with_name(name)
    monkeypatch.setattr(solver_process, "WORKER", (sys.executable, str(script)))


@pytest.fixture
def process():
    with closing(SolverProcess(SHORTENED)) as solver:
        yield solver


@pytest.fixture
def stubborn(monkeypatch, process):
    use_worker(monkeypatch, "stubborn_worker.py")
    return process


def test_the_real_solver_answers_with_a_line_that_wins(process):
    result = process.search(ENDLESS, QUICK).result.result(PATIENCE_SECONDS)
    assert replay(ENDLESS, result.moves).is_won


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
    assert verdict(running) == verdict(dropped) == "unknown"


def test_a_solver_that_dies_leaves_its_search_unknown_and_is_replaced(stubborn):
    doomed = stubborn.search(ENDLESS, LONG)
    verdict(stubborn.search(STUCK, QUICK))
    workers()[0].kill()
    assert verdict(doomed) == "unknown"
    assert verdict(stubborn.search(STUCK, QUICK)) == "unwinnable"


def test_a_search_ends_unknown_when_its_positions_are_spent():
    with closing(SolverProcess({QUICK: SHORTENED[QUICK]._replace(positions=1)})) as solver:
        assert verdict(solver.search(deal(STUBBORN_DEAL), QUICK)) == "unknown"


def test_closing_ends_every_search_and_later_ones_are_unknown(stubborn):
    searches = [stubborn.search(ENDLESS, LONG) for _ in range(2)]
    verdict(stubborn.search(STUCK, QUICK))
    stubborn.close()
    searches.append(stubborn.search(STUCK, QUICK))
    assert [verdict(search) for search in searches] == ["unknown"] * 3
    assert not workers()


@pytest.mark.parametrize("worker", [("no-such-program",), (sys.executable, "-c", "print('hello')")])
def test_a_solver_that_cannot_start_leaves_the_coach_undecided(monkeypatch, process, worker):
    monkeypatch.setattr(solver_process, "WORKER", worker)
    hint = final(Coach(process).hint, timeline_of(ENDLESS))
    assert (hint.verdict, hint.basis) == ("unknown", "guess")


def test_the_process_ends_when_its_parent_is_gone():
    ended = subprocess.run(solver_process.WORKER, input=b"", timeout=PATIENCE_SECONDS, check=False)
    assert ended.returncode == 0


def test_the_process_says_nothing_when_its_parent_dies_before_an_answer():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    effort = SHORTENED[QUICK]
    request = solver_process.Request(1, effort, Problem(STUCK, 1000, 1 << 26).deciding())
    with subprocess.Popen(solver_process.WORKER, **pipes) as child:
        child.stdout.close()
        # The second is answered at once, and the first from a thread.
        for number, asked in enumerate([request, request._replace(message=b"")]):
            pickle.dump((number, asked), child.stdin)
        child.stdin.close()
        assert (child.stderr.read(), child.wait(PATIENCE_SECONDS)) == (b"", 0)


def test_the_process_loads_nothing_once_it_reads_its_input(monkeypatch, process):
    use_worker(monkeypatch, "windows_worker.py")
    assert final(Coach(process).review, MISTAKE).explanation.cause == Cause.ONLY_PLACE
    assert verdict(process.search(ENDLESS, Level.PAR)) == "winnable"
