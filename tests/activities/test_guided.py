import pytest

from little_spider.activities import free_play
from little_spider.activities.guided import SCRIPT, STEPS, Topic, instruction
from little_spider.rules import Refusal, closing_cards
from little_spider.rules.cards import ACE, KING
from little_spider.words import Words, languages
from tests.games.tables import GUIDED, reopen, statistics
from tests.playing import abandon, play


def follow(table, until):
    state = table.put(GUIDED)
    while (step := instruction(state.game)).topic != until:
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
    assert step.step == STEPS
    assert instruction(table.finish(state.revision).game).topic == Topic.DONE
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
    assert instruction(astray.game).topic == Topic.ASTRAY
    assert instruction(table.undo(astray.revision).game) == step


@pytest.mark.parametrize("lessons", [0, 1, 2])
def test_leaving_practice_returns_to_the_game_that_was_there(table, lessons):
    before = reopen(table, abandon(table).record.id)
    for _ in range(lessons):
        follow(table, until=Topic.BUILD)
    assert table.put(free_play.game_set_aside).record == before.record


def test_a_newcomer_who_skips_the_lesson_gets_an_easy_deal(table):
    table.put(GUIDED)
    assert table.put(free_play.game_set_aside).record.grade == "easy"


def test_the_lessons_moves_in_another_order_are_not_astray(table):
    table.put(GUIDED)
    state, met = play(table, "84", "7f"), []
    assert instruction(state.game).step == 3
    while (step := instruction(state.game)).move:
        met.append(step.topic)
        state = play(table, step.move)
    assert met == [Topic.HOME, Topic.LOWER_ROW, Topic.VIA_UPPER, Topic.REVERSE, Topic.KEEP]
    assert step.topic == Topic.FINISH


def test_wherever_the_player_is_not_astray_the_lesson_leads_on_to_finish(table):
    games = [table.put(GUIDED).game]
    seen = {games[0].position}
    for game in games:
        step = instruction(game)
        if step.topic in (Topic.ASTRAY, Topic.FINISH):
            continue
        after = instruction(game.play(step.move))
        assert after.topic == Topic.FINISH or (after.move and after.step == step.step + 1)
        if step.topic == Topic.LOWER_ROW:
            assert game.position.refusal(step.tempting) == Refusal.LOWER_PILE
        elif step.tempting:
            assert not any(p.is_won for p in reachable(game.position.play(step.tempting)))
        for following in map(game.play, game.position.legal_moves()):
            games += [following] * (following.position not in seen)
            seen.add(following.position)
    assert sum(bool(instruction(game).move) for game in games) > len(SCRIPT)


def test_the_lesson_shows_what_its_words_say_of_king_and_ace_empty_piles_and_closing(table):
    state, step = follow(table, until=Topic.BUILD)
    assert () in state.game.position.piles
    state, step = follow(table, until=Topic.KEEP)
    piles = state.game.position.piles
    assert {piles[step.move.source][-1].rank, piles[step.move.target][-1].rank} == {ACE, KING}
    state, _ = follow(table, until=Topic.FINISH)
    assert table.finish(state.revision).game.last_steps[-1].card in closing_cards(
        state.game.position
    )
    words = Words()
    assert "empty stays empty" in words("lesson.build.text")
    assert "King and ace are neighbours" in words("lesson.keep.text")
    assert "closing card" in words("lesson.finish.text")


@pytest.mark.parametrize("language", languages())
def test_every_topic_has_its_words(language):
    assert all(Words(language).each(f"lesson.{topic}.text")[0] for topic in Topic)
