import io

import pytest

from little_spider.cli.progress import Progress, count_status
from tests.processes import wait_until


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("done", "total", "seconds", "words"),
    [
        (0, 10, 5, "0 of 10 deals"),
        (5, 10, 30, "5 of 10 deals, about 30 s left"),
        (100, 1000, 60, "100 of 1,000 deals, about 9 min left"),
        (1, 10**9, 1, "1 of 1,000,000,000 deals, about 32 years left"),
    ],
)
def test_the_time_left_follows_from_the_pace_so_far(done, total, seconds, words):
    assert count_status(done, total, "deals", seconds) == (done / total, words)


def test_a_terminal_gets_a_bar_that_is_gone_afterwards(monkeypatch):
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    with Progress(lambda _: (0.5, "half")):
        wait_until(screen.getvalue)
    bar = "[##########..........] half"
    assert screen.getvalue().startswith(f"\r{bar}")
    assert screen.getvalue().endswith(f"\r{' ' * len(bar)}\r")


def test_a_log_gets_plain_lines(monkeypatch):
    monkeypatch.setattr("sys.stderr", log := io.StringIO())
    with Progress(lambda _: (0.5, "half")):
        wait_until(log.getvalue)
    assert set(log.getvalue().splitlines(keepends=True)) == {"half\n"}
