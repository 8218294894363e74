"""The commands that make the catalogues, the ladder and the principles' figures."""

from dataclasses import replace

import pytest

from lab import catalogue, ladder
from lab.entries import write_entries
from lab.games import after_the_stock, exact, wins
from lab.lines import gestures
from lab.strategy import weighing
from little_spider.content import GRADES
from little_spider.content.entries import FOLDER, read_entries
from little_spider.notation import parse_board
from little_spider.rules import RULE_SETS, Move, replay
from little_spider.strategy import PRINCIPLES


def test_a_run_of_cards_is_one_gesture_but_each_deal_is_its_own():
    assert gestures([Move.parse(move) for move in ["d", "d", "12", "12", "1f", "1f", "12"]]) == 5


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_command_gives_the_shipped_grades(rules, grade):
    shipped = read_entries(FOLDER / f"{rules}.tsv", rules).values()
    entry = next(it for it in shipped if it.group == grade)
    assert catalogue.graded(entry) == entry


def test_the_command_gives_the_shipped_choice_of_easy_deals():
    shipped = read_entries(FOLDER / "open.tsv").values()
    passed = next(it for it in shipped if it.panel_wins)
    assert catalogue.graded(replace(passed, panel_wins=None)) == passed


def test_a_model_that_had_no_part_in_the_choice_wins_half_of_the_easy_deals():
    passed = [it for it in read_entries(FOLDER / "open.tsv").values() if it.panel_wins]
    outsider = exact(catalogue.OUTSIDER)
    assert 2 * sum(wins(outsider, after_the_stock(it.start)) for it in passed) >= len(passed)


def test_adding_deals_leaves_the_others_as_they_are_and_gives_the_new_ones_no_day(tmp_path):
    path, old = tmp_path / "open.tsv", list(read_entries(FOLDER / "open.tsv").values())[:5]
    write_entries(path, "test", old)
    for _ in range(2):
        catalogue.main(["open", f"--file={path}", "add", "1000001", "1000004"])
    rows = list(read_entries(path).values())
    assert rows[:5] == old
    assert len({row.id for row in rows}) == len(rows) > 5
    assert {(row.day, row.released) for row in rows[5:]} == {(None, None)}


def test_days_that_are_given_are_not_given_again(tmp_path, capsys):
    path = tmp_path / "open.tsv"
    path.write_bytes(shipped := (FOLDER / "open.tsv").read_bytes())
    with pytest.raises(SystemExit):
        catalogue.main(["open", f"--file={path}", "days"])
    assert "never change" in capsys.readouterr().err
    assert path.read_bytes() == shipped


def test_a_step_is_made_with_lines_that_win(tmp_path):
    path = tmp_path / "ladder.tsv"
    ladder.main(["make", "--steps=1", "--boards=2", f"--file={path}"])
    boards = read_entries(path).values()
    assert [replay(parse_board(it.board), it.solution).is_won for it in boards] == [True, True]


def test_tuning_and_pricing_play_games():
    assert set(weighing.tune(4)) == {it.name for it in PRINCIPLES}
    wins, price = (float(row.split("|")[2]) for row in weighing.prices(["clean_piles"], 60))
    assert 0 < price <= wins
