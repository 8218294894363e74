import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from little_spider.storage import LOCAL_PLAYER
from little_spider.table import Coaching, Table
from tests.playing import ManualSolver
from tests.stores import quick_store


@pytest.fixture
def store(tmp_path):
    with closing(quick_store(tmp_path)) as store:
        yield store


@pytest.fixture
def table(store):
    return Table(store, LOCAL_PLAYER)


@pytest.fixture
def elsewhere(tmp_path):
    """The same person's table on another machine."""
    with closing(quick_store(tmp_path / "elsewhere")) as store:
        yield Table(store, LOCAL_PLAYER)


@pytest.fixture
def clock(monkeypatch):
    """The time at the table, which stands still until a test adds to `now`."""
    clock = SimpleNamespace(now=round(time.time()) + 60.0, time=lambda: clock.now)
    for module in ("table.table", "table.scoring", "activities.activity"):
        monkeypatch.setattr(f"little_spider.{module}.time", clock)
    return clock


@pytest.fixture
def solver():
    return ManualSolver()


@pytest.fixture
def coaching(solver):
    return Coaching(solver)
