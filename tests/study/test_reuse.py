"""A stored row is reused only if the same work would give it again, or nothing better."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from little_spider import solver
from little_spider.study import (
    ResultRow,
    Selection,
    Study,
    StudyFolder,
    StudySettings,
    read_rows,
    running,
)
from little_spider.study.reuse import is_reusable
from little_spider.study.trials import Trial
from little_spider.study.worker import Workers
from tests.study.made_up import LARGE, SMALL, made_up, study

DEALS = Selection((range(1, 13),))
SPEED = 100  # positions a second, of the imitated solver


def searched(subject, settings, _program):
    """Deal n is decided after 50 n positions, and every 100 more take a move off its line."""
    needs = 50 * subject.number
    reach = min(settings.positions or 10**4, SPEED * (settings.seconds or 100))
    verdict = "unknown" if reach < needs else "winnable" if subject.number % 3 else "unwinnable"
    spent = reach if verdict == "winnable" and settings.shorten else min(reach, needs)
    moves = ("15",) * (200 - int(spent - needs) // 100) * (verdict == "winnable")
    effort = int(min(reach, needs)), spent / SPEED
    return ResultRow(subject, verdict, moves, *effort, settings, solver.VERSION)


def played(subject, settings, program):
    """A game of deal n takes n seconds, and each program plays its own move."""
    if subject.number > settings.seconds:
        late = f"never ended: stopped after {settings.seconds:g} s"
        return Trial(settings).forfeit(subject, settings.seconds + 0.01, late, program)
    game = subject, "lost", (program,), 0, subject.number, settings, solver.VERSION, "gave up"
    return ResultRow(*game, fingerprint=program)


def complete(folder, selection, settings, work, program=""):
    """The selection's rows after a run, and how many of them that run made."""
    with StudyFolder(folder, settings.game(next(iter(selection)))) as held:
        run = Study(held, selection, settings)
        made = list(run.run(lambda subjects: (work(it, settings, program) for it in subjects)))
    return [row for row in read_rows(folder) if row.subject in selection], len(made)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


def test_after_any_earlier_runs_each_result_is_as_good_as_a_fresh_one(tmp_path):
    def worth(row):
        return row.verdict != "unknown", -len(row.moves) * settings.shorten

    budgets = [it for it in product((None, 1, 3, 9), (None, 120, 450, 2000)) if any(it)]
    for seed in range(12):
        chance, decided = Random(seed), set()
        for seconds, positions in chance.choices(budgets, k=4):
            settings = StudySettings(
                "open", None, seconds, positions, shorten=chance.random() < 0.6
            )
            rows, _ = complete(tmp_path / str(seed), DEALS, settings, searched)
            assert all(worth(row) >= worth(searched(row.subject, settings, "")) for row in rows)
            before, decided = decided, {row.deal for row in rows if row.verdict != "unknown"}
            assert before <= decided
            assert complete(tmp_path / str(seed), DEALS, settings, searched) == (rows, 0)


def test_after_any_earlier_runs_a_players_games_are_those_of_a_fresh_one(tmp_path, monkeypatch):
    monkeypatch.setattr(running.Workers, "load", lambda *_: program)
    for seed in range(8):
        chance = Random(seed)
        for _ in range(5):
            first, program = chance.randint(1, 6), chance.choice(["15", "26"])
            selection = Selection((range(first, first + 6),), players=("mine:choose",))
            settings = StudySettings("open", seconds=chance.choice([2.5, 5.5, 30]), dealer="plain")
            rows, _ = complete(tmp_path / str(seed), selection, settings, played, program)
            fresh = [played(subject, settings, program) for subject in selection]
            assert [(it.moves, it.fingerprint) for it in rows] == [
                (it.moves, it.fingerprint) for it in fresh
            ]
            assert complete(tmp_path / str(seed), selection, settings, played, program)[1] == 0


@pytest.mark.parametrize(
    ("old", "new", "retried"),
    [
        ({"positions": 100}, {"positions": 50}, False),
        ({"positions": 100}, {"positions": 101}, True),
        ({"positions": 100}, {"seconds": 0.1}, False),
        ({"seconds": 0.1}, {"seconds": 0.2}, True),
        ({"seconds": 9}, {"seconds": 99}, False),
        ({"seconds": 9}, {"seconds": 9, "memory": 2**31}, True),
    ],
)
def test_an_unknown_deal_is_retried_only_if_the_search_would_go_further(old, new, retried):
    row = made_up(1, StudySettings("open", **old))
    assert (row.positions, row.seconds) == (100, 0.5)
    assert is_reusable(row, StudySettings("open", **new), str) is not retried


def test_a_new_solver_gets_a_try_at_the_unknowns_alone():
    assert not is_reusable(replace(made_up(1), solver="older"), SMALL, str)
    assert is_reusable(replace(made_up(2), solver="older"), SMALL, str)


def test_a_win_stays_if_the_search_for_a_shorter_line_finds_none(tmp_path):
    study(tmp_path, range(1, 2), LARGE)
    assert study(tmp_path, range(1, 2), replace(LARGE, shorten=True)) == [1]
    assert list(read_rows(tmp_path)) == [made_up(1, LARGE)]


def test_a_fingerprint_follows_the_files_that_a_player_uses_and_no_others(tmp_path, monkeypatch):
    def fingerprints():
        workers = Workers(Trial(StudySettings("open")))
        subject = made_up(1).subject._replace(player="mine:choose")
        try:
            return workers.load(subject.player), workers.run([subject])[0].fingerprint
        finally:
            workers.close()

    monkeypatch.chdir(tmp_path)
    code = "import json\nweights = open('weights.txt').read()\nopen('log.txt', 'a').write('x')\n"
    (tmp_path / "mine.py").write_text(code + "def choose(seen): import colorsys")
    (tmp_path / "weights.txt").write_text("1")
    loaded, after_a_game = fingerprints()
    (tmp_path / "other.py").write_text("")
    assert fingerprints() == (loaded, loaded) == (loaded, after_a_game)
    (tmp_path / "weights.txt").write_text("2")
    assert fingerprints()[0] != loaded
    # What it reads only in play cannot be checked beforehand, so such a game is never reused.
    (tmp_path / "mine.py").write_text("def choose(seen): import other")
    assert len(set(fingerprints())) == 2
