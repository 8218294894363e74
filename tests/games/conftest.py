from contextlib import closing

import pytest

from little_spider.games import LOCAL_PLAYER, Store, Table


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def table(store):
    return Table(store, LOCAL_PLAYER)


@pytest.fixture
def elsewhere(tmp_path):
    """The same person's table on another machine."""
    with closing(Store(tmp_path / "elsewhere")) as store:
        yield Table(store, LOCAL_PLAYER)
