from dataclasses import replace

import pytest

from little_spider.notation import LINE_BREAK
from little_spider.rules import Position, replay
from little_spider.study import StudySettings, Subject, Verification
from little_spider.study.trials import Trial

TRIAL = Trial(StudySettings("open", positions=100_000, dealer="careful"))


@pytest.fixture(scope="module")
def rows():
    return [TRIAL.run(Subject(number, str(number))) for number in range(1, 41)]


def first(rows, verdict):
    return next(row for row in rows if row.verdict == verdict)


def faults(row):
    return list(Verification().faults([row]))


def on_board(row, position: Position):
    return replace(row, subject=Subject(0, "board", board=str(position).replace("\n", LINE_BREAK)))


def test_true_rows_pass_and_each_is_counted_once(rows):
    checked, verdicts = Verification(), [row.verdict for row in rows]
    assert list(checked.faults(rows)) == []
    assert checked.wins == verdicts.count("winnable")
    assert checked.losses + checked.unchecked_losses == verdicts.count("unwinnable")
    assert checked.losses >= sum(row.reason == "no_closing_card" for row in rows) > 0
    assert checked.unchecked_losses > 0


def test_an_unknown_deal_claims_nothing(rows):
    checked = Verification()
    assert list(checked.faults([replace(rows[0], verdict="unknown", moves=())])) == []
    assert checked == Verification()


@pytest.mark.parametrize(
    ("reason", "fault"),
    [("no_closing_card", "but has one"), ("forward_search", "can be won"), ("", "can be won")],
)
def test_a_winnable_deal_that_is_called_lost_is_found_out(rows, reason, fault):
    false = replace(first(rows, "winnable"), verdict="unwinnable", moves=(), reason=reason)
    (found,) = faults(false)
    assert found.startswith(f"Deal {false.deal}: ")
    assert fault in found


def test_the_plain_rules_settle_a_small_board_without_the_solver(rows, monkeypatch):
    monkeypatch.delattr("little_spider.solver.solve")
    win = first(rows, "winnable")
    nearly_won = on_board(win, replay(win.start(), win.moves[:-3]))
    false = replace(nearly_won, verdict="unwinnable", moves=())
    assert faults(false) == ["board: It is said to be lost, but can be won"]


def test_a_win_is_replayed_in_the_set_up_of_its_row(rows):
    win = first(rows, "winnable")
    assert faults(win) == []
    assert len(faults(replace(win, settings=replace(win.settings, dealer=None)))) == 1
