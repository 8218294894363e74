from contextlib import closing

import pytest

from little_spider.cli.solver_process import SolverProcess
from little_spider.games import Record
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.table import Table
from tests.playing import CachingBackend
from tests.sampling import by_effort


@pytest.fixture
def backend():
    """What stands in for the solver's process."""
    return by_effort(CachingBackend, SolverProcess)


@pytest.fixture
def type_in(run, tmp_path, monkeypatch, backend):
    """Starts the terminal game, types the lines, and returns what was printed."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("little_spider.cli.play.SolverProcess", backend)

    def type_in(typed, *options):
        outcome = run("play", "--text", "--data-dir", tmp_path, *options, stdin=typed)
        assert (outcome.status, outcome.err) == (0, "")
        assert "{" not in outcome.out
        return outcome.out

    return type_in


@pytest.fixture
def table(tmp_path):
    """The same player's table, as another window has it."""
    with closing(GameStore(tmp_path)) as store:
        yield Table(store, LOCAL_PLAYER)


@pytest.fixture
def lay(table):
    return lambda position: table.put(lambda _: Record.of_board(position)).game.position
