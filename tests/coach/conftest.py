from contextlib import closing

import pytest

from little_spider.coach import SolverProcess
from little_spider.coach.solver_process import Effort
from tests.playing import ManualSolver


@pytest.fixture
def manual():
    return ManualSolver()


@pytest.fixture(scope="session")
def solver():
    """The real one, limited by positions alone, so that a busy machine changes no verdict."""
    with closing(SolverProcess([Effort(100_000, 300), Effort(500_000, 300)])) as solver:
        yield solver
