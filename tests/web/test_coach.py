from concurrent.futures import ThreadPoolExecutor

import pytest

from little_spider.activities.guided import BOARD, practice_line
from tests.playing import catalogued
from tests.processes import PATIENCE_SECONDS, wait_until


@pytest.fixture
def waiting(player, solver):
    """A request for a verdict, on which the solver has begun to think."""
    player.do("new/text", text=BOARD)
    with ThreadPoolExecutor() as pool:
        request = pool.submit(player.post, "coach/verdict")
        wait_until(lambda: solver.searches)
        yield request


def test_hints_alone_win_a_catalogue_deal(player, solver):
    player.deal(catalogued()[0])
    while (hint := player.ask("hint"))["move"]:
        assert hint["move"] in player.table["moves"]
        assert hint["purpose"]["card"]
        player.move(hint["move"]["move"])
    assert player.get("statistics")["helped"]["won"] == 1
    assert not solver.searches


def test_nothing_is_searched_or_marked_for_a_player_who_does_not_ask(player, solver):
    player.do("new/text", text=BOARD)
    player.move(*map(str, practice_line()))
    assert player.get("statistics")["unaided"]["won"] == 1
    assert not solver.searches


def test_a_request_waits_for_the_solver(waiting, solver):
    assert not waiting.done()
    solver.answer("winnable", practice_line())
    answer = waiting.result(PATIENCE_SECONDS).json()
    assert (answer["verdict"], answer["thinking"]) == ("winnable", False)


def test_a_move_goes_through_meanwhile_and_ends_the_wait_without_a_verdict(waiting, player):
    moved = player.move("1f")
    answer = waiting.result(PATIENCE_SECONDS).json()
    assert (answer["error"]["code"], answer["table"]) == ("stale", moved)


def test_a_long_search_is_reported_as_thinking_and_goes_on(player, solver, monkeypatch):
    monkeypatch.setattr("little_spider.api.coaching.answers.LONGEST_WAIT", 0.01)
    player.do("new/text", text=BOARD)
    for _ in range(2):
        answer = player.post("coach/hint").json()
        assert (answer["thinking"], answer["move"]) == (True, None)
    assert (len(solver.searches), solver.stopped) == (1, [])


def test_a_review_names_the_losing_move_and_rescue_goes_back_before_it(player):
    player.do("new/practice")
    lost = player.move(*map(str, practice_line()[:6]), "3f")
    assert player.ask("verdict")["reason"] == "no_closing_card"
    review = player.ask("review")
    assert review["reason"] == "no_closing_card"
    assert review["losing_move"] == {"number": 7, "move": lost["last_move"]}
    assert player.do("coach/rescue")["move_count"] == review["last_winnable"] == 6
    assert player.ask("verdict")["verdict"] == "winnable"
    assert player.do("table/seek", move_count=review["length"])["piles"] == lost["piles"]
