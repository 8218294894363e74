import pytest

from little_spider.games import Coaching, GameError, StaleError
from little_spider.games.lesson import BOARD, practice_line
from tests.playing import ManualSolver, catalogued, play

UP_TO_THE_TRAP = practice_line()[:6]


@pytest.fixture
def solver():
    return ManualSolver()


@pytest.fixture
def coaching(solver):
    return Coaching(solver)


def test_a_catalogue_deal_needs_no_solver_and_good_news_is_not_help(table, coaching, solver):
    number, line = catalogued()
    table.new_deal(number)
    for move in line:
        assert coaching.verdict(table, play(table, move).revision).verdict == "winnable"
    assert not solver.searches
    assert not table.look().record.helped


@pytest.mark.parametrize("question", [Coaching.hint, Coaching.review, Coaching.rescue])
def test_asking_for_help_is_noted_without_changing_the_table(table, coaching, question):
    revision = table.new_deal(catalogued()[0]).revision
    question(coaching, table, revision)
    assert table.look(revision).record.helped


def test_a_warning_counts_as_help(table, coaching, solver):
    revision = table.new_from_text(BOARD).revision
    coaching.verdict(table, revision)
    assert not table.look().record.helped
    solver.answer("unwinnable")
    assert coaching.verdict(table, revision).verdict == "unwinnable"
    assert table.look().record.helped


def test_an_earlier_position_gets_no_answer(table, coaching):
    revision = table.new_practice().revision
    play(table, "1f")
    with pytest.raises(StaleError):
        coaching.verdict(table, revision)


def test_rescue_returns_to_the_last_winnable_position_and_can_be_redone(table, coaching):
    table.new_practice()
    lost = play(table, *UP_TO_THE_TRAP, "3f")
    rescued = coaching.rescue(table, lost.revision)
    assert rescued.game.move_count == len(UP_TO_THE_TRAP)
    assert table.redo(rescued.revision).game == lost.game


def test_a_deal_that_is_lost_from_the_start_has_no_rescue(table, coaching):
    with pytest.raises(GameError) as refused:
        coaching.rescue(table, table.new_deal(25).revision)
    assert refused.value.code == "no_rescue"


def test_a_new_game_stops_the_search_for_the_old_one(table, coaching, solver):
    old = table.new_from_text(BOARD)
    coaching.verdict(table, old.revision)
    coaching.verdict(table, table.new_practice().revision)
    assert solver.stopped == [old.game.position]
