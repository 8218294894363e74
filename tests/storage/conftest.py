from contextlib import closing

import pytest

from little_spider.storage import GameStore
from tests.games.conftest import clock, coaching, elsewhere, solver, table  # noqa: F401


@pytest.fixture
def store(tmp_path):
    """Just as the program opens it."""
    with closing(GameStore(tmp_path)) as store:
        yield store
