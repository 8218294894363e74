import time
from contextlib import closing

import pytest

from little_spider.api import Context
from little_spider.coach.backend import EFFORTS
from little_spider.storage import LOCAL_PLAYER
from little_spider.table import Coaching
from tests.api.players import DirectPlayer
from tests.playing import CachingBackend
from tests.stores import quick_store

SHORTENED = {
    level: effort._replace(positions=min(effort.positions, 500_000))
    for level, effort in EFFORTS.items()
}


@pytest.fixture
def store(tmp_path):
    with closing(quick_store(tmp_path)) as store:
        yield store


@pytest.fixture
def seat(store):
    """Seats a player, by default the local one, with a coach that knows nothing yet."""

    def seat(player=LOCAL_PLAYER, backend=None):
        coaching = Coaching(backend or CachingBackend(SHORTENED))
        return DirectPlayer(Context(store, coaching, player))

    return seat


@pytest.fixture
def player(seat):
    return seat()


class Clock:
    def __init__(self):
        self.now = time.time()

    def advance(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock
