import math
from dataclasses import replace

import pytest

from little_spider.api import ApiError, Context, call
from little_spider.games import StaleError
from little_spider.rules import deal
from little_spider.table import Coaching
from little_spider.table.coaching import MAX_SHUFFLES
from tests.games.tables import LESSON, new_deal, open_text, step, win_at_once
from tests.playing import catalogued, play, redo, timeline_of, undo
from tests.small_game import BOARD, winning_line

UP_TO_THE_TRAP = winning_line()[:6]


def ask(question, table, coaching, state):
    """Through the API, which answers at once with what the coach knows."""
    context, body = Context(table.store, coaching, table.player), {"revision": state.revision}
    return call(context, "POST", f"coach/{question}", body, waited=math.inf)


def test_a_catalogue_deal_needs_no_solver_and_good_news_is_not_help(table, coaching, solver):
    number, line = catalogued()
    new_deal(table, number)
    for move in line:
        judgement, _ = coaching.verdict(table, play(table, move))
        assert judgement.verdict == "winnable"
    assert not solver.searches
    assert not table.look().record.helped


@pytest.mark.parametrize("question", [Coaching.hint, Coaching.analyse])
def test_asking_for_help_is_noted_without_changing_the_table(table, coaching, question):
    state = new_deal(table, catalogued()[0])
    question(coaching, table, state)
    assert table.look(state.revision).record.helped


def test_an_earlier_position_gets_no_answer(table, coaching):
    revision = table.put(LESSON).revision
    play(table, "1f")
    with pytest.raises(StaleError):
        coaching.verdict(table, table.look(revision))


def small_game(table, coaching):
    """The coach has seen it won, and so knows a line from its start."""
    state = open_text(table, BOARD)
    coaching.verdict(table, replace(state, content=state.game.play(*winning_line()).seek(0)))


def test_rescue_returns_to_the_last_winnable_position_and_can_be_redone(table, coaching):
    small_game(table, coaching)
    lost = play(table, *UP_TO_THE_TRAP, "3f")
    rescued = ask("rescue", table, coaching, lost)
    assert rescued["move_count"] == len(UP_TO_THE_TRAP)
    assert redo(table, rescued["revision"]).game == lost.game


def test_a_deal_that_is_lost_from_the_start_has_no_rescue(table, coaching):
    with pytest.raises(ApiError) as refused:
        ask("rescue", table, coaching, new_deal(table, 25))
    assert refused.value.view.code == "no_rescue"


def test_a_new_game_stops_the_search_for_the_old_one(table, coaching, solver):
    old = open_text(table, BOARD)
    coaching.verdict(table, old)
    coaching.verdict(table, table.put(LESSON))
    assert solver.stopped == [old.game.position]


def test_a_question_after_the_win_is_no_help(table, coaching):
    coaching.review(table, undo(table, win_at_once(table).revision))
    assert not table.look().record.helped


def test_par_is_told_only_after_a_win(table, coaching):
    with pytest.raises(ApiError, match="once the game is won"):
        ask("par", table, coaching, new_deal(table, catalogued()[0]))


def test_par_is_the_shorter_of_the_known_line_and_the_players_own(table, coaching, solver):
    number, line = catalogued()
    timeline = timeline_of(deal(number), line)
    point = next(n for n in range(1, len(line)) if timeline.way_back(n))
    new_deal(table, number)
    won = step(table, *line[:point], timeline.way_back(point), *line[point - 1 :])
    assert won.record.move_count == len(line) + 2
    assert ask("par", table, coaching, won)["moves"] == len(line)
    open_text(table, BOARD)
    won = step(table, *winning_line())
    assert ask("par", table, coaching, won)["moves"] == len(winning_line())


def test_the_dealer_waits_for_each_search_and_shuffles_until_a_deal_wins(table, coaching, solver):
    for count, verdict in enumerate(["unwinnable", "unknown", "winnable"], 1):
        for _ in ("asked", "asked again"):
            record, answer = coaching.winnable_deal(table, "open")
            assert (record, answer.search) == (None, solver.searches[-1].result)
        assert len(solver.searches) == count
        solver.answer(verdict)
    record, answer = coaching.winnable_deal(table, "open")
    assert (record.start(), answer.search) == (solver.searches[-1].position, None)
    assert coaching.winnable_deal(table, "open")[0] is None


def test_the_dealer_gives_up_on_a_solver_that_decides_nothing(table, coaching, solver):
    for _ in range(MAX_SHUFFLES):
        assert coaching.winnable_deal(table, "open")[1].search
        solver.answer("unknown")
    record, answer = coaching.winnable_deal(table, "open")
    assert (record, answer.search) == (None, None)
