import pytest

from little_spider.games import Topic, lesson, statistics
from little_spider.rules import Refusal
from tests.playing import abandon, play


def follow(table, until):
    state = table.new_practice()
    while (step := lesson(state.game)).topic != until:
        state = play(table, step.move)
    return state, step


def reachable(position):
    found, waiting = {position}, [position]
    for here in waiting:
        new = {here.play(move) for move in here.legal_moves()} - found
        found |= new
        waiting += new
    return found


def test_the_lesson_ends_in_a_win_that_no_statistics_count(table):
    state, step = follow(table, until=Topic.FINISH)
    assert step.step == step.steps
    assert lesson(table.finish(state.revision).game).topic == Topic.DONE
    assert statistics(table, "open").played == 0
    assert table.history() == (0, [])


def test_the_lower_row_step_tempts_to_a_move_that_the_rule_refuses(table):
    state, step = follow(table, until=Topic.LOWER_ROW)
    assert state.game.position.refusal(step.tempting) == Refusal.LOWER_PILE


def test_hurrying_the_card_home_really_loses(table):
    state, step = follow(table, until=Topic.KEEP)
    assert not any(p.is_won for p in reachable(state.game.position.play(step.tempting)))


def test_undo_leads_back_to_the_script(table):
    _, step = follow(table, until=Topic.KEEP)
    astray = play(table, step.tempting)
    assert lesson(astray.game).topic == Topic.ASTRAY
    assert lesson(table.undo(astray.revision).game) == step


@pytest.mark.parametrize("lessons", [0, 1, 2])
def test_leaving_practice_returns_to_the_game_that_was_there(table, lessons):
    before = table.reopen(abandon(table).record.id)
    for _ in range(lessons):
        follow(table, until=Topic.BUILD)
    assert table.leave_practice().record == before.record


def test_a_newcomer_who_skips_the_lesson_gets_an_easy_deal(table):
    table.new_practice()
    assert table.leave_practice().record.grade == "easy"
