from dataclasses import replace

import pytest

from little_spider.notation import LINE_BREAK
from little_spider.rules import IllegalMoveError, Position, replay
from little_spider.study import StudySettings, Subject
from little_spider.study.trials import Trial
from little_spider.study.verifying import FalseRowError, verify

TRIAL = Trial(StudySettings("open", positions=100_000, dealer="careful"))


@pytest.fixture(scope="module")
def rows():
    return [TRIAL.run(Subject(number, str(number))) for number in range(1, 41)]


def first(rows, verdict):
    return next(row for row in rows if row.verdict == verdict)


def on_board(row, position: Position):
    return replace(row, subject=Subject(0, "board", board=str(position).replace("\n", LINE_BREAK)))


def test_true_rows_pass_and_each_is_counted_once(rows):
    claims, verdicts = list(map(verify, rows)), [row.verdict for row in rows]
    assert claims.count("win") == verdicts.count("winnable")
    assert claims.count("loss") + claims.count("unchecked loss") == verdicts.count("unwinnable")
    assert claims.count("loss") >= sum(row.reason == "no_closing_card" for row in rows) > 0
    assert "unchecked loss" in claims


def test_an_unknown_deal_claims_nothing(rows):
    assert verify(replace(rows[0], verdict="unknown", moves=())) is None


@pytest.mark.parametrize(
    ("reason", "fault"),
    [("no_closing_card", "but has one"), ("forward_search", "can be won"), ("", "can be won")],
)
def test_a_winnable_deal_that_is_called_lost_is_found_out(rows, reason, fault):
    false = replace(first(rows, "winnable"), verdict="unwinnable", moves=(), reason=reason)
    with pytest.raises(FalseRowError, match=fault):
        verify(false)


def test_the_plain_rules_settle_a_small_board_without_the_solver(rows, monkeypatch):
    monkeypatch.delattr("little_spider.solver.solve")
    win = first(rows, "winnable")
    nearly_won = on_board(win, replay(win.start(), win.moves[:-3]))
    false = replace(nearly_won, verdict="unwinnable", moves=())
    with pytest.raises(FalseRowError, match="It is said to be lost, but can be won"):
        verify(false)


def test_a_win_is_replayed_in_the_set_up_of_its_row(rows):
    win = first(rows, "winnable")
    assert verify(win) == "win"
    with pytest.raises(IllegalMoveError):
        verify(replace(win, settings=replace(win.settings, dealer=None)))
