import io

import pytest

from little_spider.cli.progress import print_beside_progress, with_progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def work(monkeypatch):
    """Does some of the deals by a clock of its own, and gives what standard error was sent."""

    def work(stream, done, total, seconds_each):
        now = 0

        def deals():
            nonlocal now
            for number in range(done):
                now += seconds_each
                yield number

        monkeypatch.setattr("tqdm.std.time", lambda: now)
        monkeypatch.setattr("sys.stderr", stream)
        assert list(with_progress(deals(), total, "deals")) == list(range(done))
        return stream.getvalue()

    return work


@pytest.mark.parametrize(
    ("done", "total", "seconds_each", "words"),
    [
        (5, 10, 12, "5 of 10 deals, 01:00 left"),
        (100, 1000, 0.5, "100 of 1,000 deals, 07:30 left"),
        (1, 10**9, 18, "1 of 1,000,000,000 deals, 4999999:59:42 left"),
    ],
)
def test_the_time_left_follows_from_the_pace_so_far(work, done, total, seconds_each, words):
    assert work(io.StringIO(), done, total, seconds_each).splitlines()[-1] == words


@pytest.mark.parametrize("stream", [Terminal, io.StringIO])
def test_quick_work_shows_nothing(work, stream):
    assert work(stream(), 10, 10, 0.01) == ""


@pytest.mark.parametrize("total", [2, 10**20])
def test_a_terminal_gets_a_bar_that_is_gone_afterwards(work, total):
    *_, bar, blank, rest = work(Terminal(), 1, total, 5).split("\r")
    assert f"| 1/{total} " in bar
    assert (blank, rest) == (" " * len(bar), "")


def test_a_log_gets_plain_lines(work):
    log = work(io.StringIO(), 4, 4, 5)
    assert log == "2 of 4 deals, 00:10 left\n4 of 4 deals, 00:00 left\n"


def test_a_result_starts_on_a_clean_line_of_a_terminal(work, monkeypatch):
    monkeypatch.setattr("sys.stdout", screen := Terminal())
    work(screen, 2, 2, 0)
    print_beside_progress("winnable")
    assert screen.getvalue() == "\r\x1b[Kwinnable\n"
