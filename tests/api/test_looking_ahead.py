"""A player may try moves that nothing judges."""

import pytest

from little_spider.content import puzzles
from tests.api.players import MISTAKE, keys
from tests.api.test_slips import LINE


@pytest.fixture
def marked(player):
    """The table just before the mark, with a move that can be redone."""
    player.deal(68)
    player.move(*MISTAKE[:3])
    before = player.do("table/undo")
    assert player.do("table/try")["looking_ahead"] == 0
    return before


def apart_from_time(table):
    return {name: it for name, it in table.items() if name not in ("revision", "seconds", "clock")}


def test_the_verdict_is_silent_and_going_back_leaves_the_game_as_it_was(player, seat, marked):
    player.move(*MISTAKE[2:])
    verdict = player.ask("verdict", reveal=True)
    assert (verdict["verdict"], verdict["warning"], verdict["slips"]) == ("unknown", [], 0)
    for question in ("analysis", "review", "way-out", "rescue"):
        error = player.refused(f"coach/{question}", reveal=True)
        assert keys(error["sentences"]) == ["impossible.looking_ahead"]
    reloaded = seat()
    assert reloaded.table["looking_ahead"] == 3
    assert apart_from_time(reloaded.do("table/back")) == apart_from_time(marked)
    assert reloaded.do("table/redo")["last_move"]["move"] == MISTAKE[2]


def test_a_hint_keeps_the_verdict_to_itself(player, marked):
    player.move(*MISTAKE[2:])
    assert player.ask("hint", reveal=True)["verdict"] == "unknown"
    assert player.look()["game"]["slips"] == 0


def test_keeping_a_line_that_loses_is_one_slip(player, marked):
    player.move(*MISTAKE[2:])
    player.move(player.table["moves"][0]["move"])
    assert player.do("table/keep")["looking_ahead"] is None
    assert player.ask("verdict")["slips"] == 1
    assert player.do("coach/rescue")["move_count"] == len(MISTAKE) - 1


def test_nothing_leads_back_past_the_mark(player, marked):
    player.move(MISTAKE[2])
    assert not player.do("table/undo")["can_undo"]
    for route in ("undo", "restart", "seek", "try"):
        assert player.refused(f"table/{route}", move_count=0)["code"] == "not_possible"


def test_the_mark_travels_with_an_export(player, seat, marked):
    player.move(*MISTAKE[2:])
    other = seat(2)
    other.call("POST", "archive", player.get("archive"))
    assert other.look()["looking_ahead"] == 3
    assert other.do("table/back")["piles"] == marked["piles"]


def test_a_game_that_was_only_looked_into_is_not_begun(player):
    player.deal(68)
    player.do("table/try")
    player.move(*MISTAKE)
    player.do("table/back")
    player.deal(51)
    assert player.get("games")["total"] == player.get("statistics")["played"] == 0


def test_a_friends_undone_moves_are_still_theirs_after_looking_ahead(player):
    player.do("new/text", text=f"Deal: 68\nMoves:\nUndone: {' '.join(MISTAKE)}")
    player.do("table/try")
    player.move(MISTAKE[0])
    player.do("table/back")
    player.do("table/seek", move_count=len(MISTAKE))
    assert player.ask("verdict")["slips"] == 0


def test_a_win_keeps_the_moves(player):
    player.deal(68)
    player.do("table/try")
    won = player.do("table/move", moves=LINE)
    assert (won["looking_ahead"], won["game"]["won"]) == (None, True)


def test_an_exercise_is_judged_only_by_the_moves_that_are_kept(player):
    puzzle = next(iter(puzzles().values()))
    trap = puzzle.traps.split()[0]
    player.do("new/puzzle", puzzle=puzzle.id)
    player.do("table/try")
    assert player.move(trap)["task"]["state"] == player.ask("task")["task"]["state"] == "trying"
    player.do("table/back")
    player.do("table/move", moves=puzzle.solution)
    assert player.get("puzzles")["first_try"] == 1
    player.do("new/puzzle", puzzle=puzzle.id)
    player.do("table/try")
    player.move(trap)
    assert player.do("table/keep")["task"]["state"] == "failed"


def test_looking_ahead_does_not_tell_whether_moves_keep_a_puzzles_win(player):
    puzzle = next(it for it in puzzles().values() if it.keep)
    player.do("new/puzzle", puzzle=puzzle.id)
    player.do("table/try")
    table = player.do("table/move", moves=puzzle.solution[:-20])
    assert (table["task"]["state"], table["looking_ahead"] is None) == ("trying", False)
    assert player.do("table/keep")["task"]["state"] == "solved"


def test_a_friends_game_that_was_only_looked_into_is_not_the_players_own(player):
    player.do("new/text", text=f"Deal: 68\nMoves: {' '.join(MISTAKE[:2])}")
    player.do("table/try")
    player.move(*MISTAKE[2:])
    player.do("table/back")
    assert player.get("statistics")["played"] == 0
