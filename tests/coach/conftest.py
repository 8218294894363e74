import pytest

from tests.coach.asking import SHORTENED
from tests.playing import CachingBackend, ManualSolver


@pytest.fixture
def manual():
    return ManualSolver()


@pytest.fixture(scope="session")
def solver():
    return CachingBackend(SHORTENED)
