import pytest

from little_spider.coach.local_backend import LocalBackend
from tests.coach.asking import SHORTENED
from tests.playing import ManualSolver


@pytest.fixture
def manual():
    return ManualSolver()


@pytest.fixture(scope="session")
def solver():
    return LocalBackend(SHORTENED)
