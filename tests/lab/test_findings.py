import pytest
from lab.players.field import FINDINGS, GAMES, PLAYERS

from lab.findings import gain, played, solved, verdict_row
from little_spider.study import false_wins, read_rows
from tests.shared import ROOT


@pytest.mark.parametrize("name", ["open", "classic", "red-aces", "black-aces"])
def test_every_stored_win_replays(name):
    rows = list(read_rows(FINDINGS / name))
    assert len(rows) >= 2000
    assert list(false_wins(rows)) == []


def test_the_page_gives_the_stored_counts():
    page = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")
    for game, verdicts in solved().items():
        assert " | ".join(verdict_row(game, verdicts)) in page


def test_no_model_won_a_deal_that_the_solver_proved_lost():
    verdicts, wins = solved(), played()
    for game in GAMES:
        for player in PLAYERS:
            assert len(wins[game, player]) == 2000
            assert (1, "unwinnable") not in zip(wins[game, player], verdicts[game], strict=False)


def test_a_gain_is_measured_on_the_same_deals():
    # The differences are 100, 0, 0 and 0: a deviation of 50, and a standard error of 25.
    assert gain([1, 1, 0, 0], [0, 1, 0, 0]) == "50.0% against 25.0%: +25.0 ± 49.0"
