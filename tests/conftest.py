import gc
import io
import json
import os
import random
import signal
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from little_spider.cli import main
from tests.sampling import by_effort
from tests.shared import load_referee

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=by_effort(25, 100),
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The tests start hundreds of processes, and each would otherwise compile the package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Brute force makes millions of objects and no cycles.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The libraries that are now loaded stay to the end, and need not be searched for garbage."""
    gc.freeze()


@pytest.fixture(autouse=True)
def seeded_picks(request):
    """The table picks deals, boards and puzzles at random. In this process a test gets the same
    ones on every run, and others with SEED=1 and so on. A server or the site picks for itself, so
    a test of those must name what it plays, or hold for every pick."""
    random.seed(request.node.nodeid + os.environ.get("SEED", ""))


@pytest.fixture(scope="session")
def referee():
    return load_referee()


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process."""

    def run(*words, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit:
            status = exit.code
        return Outcome(status, *capsys.readouterr())

    return run
