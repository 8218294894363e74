from dataclasses import replace

import pytest

from little_spider.activities import free_play
from little_spider.games import Record, game_text
from little_spider.games.statistics import Group
from little_spider.table import Table
from little_spider.table.scoring import note_hint
from tests.games.tables import (
    LESSON,
    deal_by_hand,
    new_deal,
    open_text,
    reopen,
    statistics,
    step,
    up_to_finish,
    win_at_once,
)
from tests.playing import abandon, catalogued, play, redo, undo, win
from tests.small_game import BOARD, winning_line


def test_one_game_counts_once_however_often_it_is_won(table):
    state = win(table)
    counted = statistics(table, "open")
    assert (counted.played, counted.won) == (1, 1)
    state = redo(table, undo(table, state.revision).revision)
    table.restart(state.revision)
    play(table, *catalogued()[1])
    new_deal(table, 1)
    undo(table, reopen(table, state.record.id).revision)
    assert statistics(table, "open") == counted


def test_a_deal_that_was_only_looked_at_is_not_played(table):
    new_deal(table, 1)
    new_deal(table, 2)
    assert statistics(table, "open").played == 0


def test_a_game_breaks_a_streak_only_once_it_is_left(table):
    win(table)
    win(table, 1)
    number, line = catalogued(nth=2)
    new_deal(table, number)
    play(table, line[0])
    during = statistics(table, "open")
    assert (during.played, during.streak, during.best_streak) == (3, 2, 2)
    new_deal(table, 1)
    after = statistics(table, "open")
    assert (after.played, after.streak, after.best_streak) == (3, 0, 2)
    assert [point.win_rate for point in after.trend] == [1, 1, 2 / 3]


def test_wins_with_help_are_counted_apart(table):
    number, line = catalogued(nth=1)
    note_hint(table, new_deal(table, number))
    play(table, *line)
    note_hint(table, win(table))  # Too late to have helped.
    counted = statistics(table, "open")
    assert (counted.helped.won, counted.helped.fewest_moves) == (1, len(line))
    assert (counted.unaided.won, counted.unaided.fewest_moves) == (1, len(catalogued()[1]))
    assert counted.trend[-1].unaided_rate == 0.5


def test_each_rule_set_has_its_own(table):
    abandon(table)
    win(table, rules="classic")
    assert (statistics(table, "open").played, statistics(table, "open").won) == (1, 0)
    assert (statistics(table, "classic").played, statistics(table, "classic").won) == (1, 1)


def test_a_typed_ending_is_a_win_but_sets_no_record(table):
    open_text(table, BOARD)
    play(table, *winning_line())
    wins = statistics(table, "open").unaided
    assert (wins.won, wins.fewest_moves, wins.best_seconds) == (1, None, None)


def test_someone_elses_win_is_not_the_players(table, elsewhere):
    state = open_text(table, game_text(win(elsewhere).record))
    redo(table, undo(table, state.revision).revision)
    assert statistics(table, "open").played == 0


def test_a_long_trend_is_thinned_and_ends_with_the_last_game(table):
    with table.store.of_player(table.player, write=True) as rows:
        for n in range(1000):
            game = Record(rules="open", deal="1", actions="63", played=True, lost_at=n)
            rows.save(replace(game, won_at=n) if n % 4 == 0 else game)
    trend = statistics(table, "open").trend
    assert (len(trend), trend[-1].played, trend[-1].win_rate) == (100, 1000, 0.25)


@pytest.mark.parametrize("then", ["look", "undo", "restart", "move"])
def test_going_back_to_a_lost_game_rewrites_no_streak(table, then):
    win_at_once(table)
    lost = abandon(table, 1)
    win_at_once(table, 2)
    win_at_once(table, 3)
    before = statistics(table, "open")
    assert (before.streak, before.best_streak) == (2, 2)
    state = reopen(table, lost.record.id)
    if then == "move":
        play(table, catalogued(nth=1)[1][1])
    elif then != "look":
        (undo if then == "undo" else Table.restart)(table, state.revision)
    assert statistics(table, "open") == before
    new_deal(table, 1)
    assert statistics(table, "open") == before


def test_a_lost_game_that_is_won_later_counts_as_won_then(table):
    lost = abandon(table)
    abandon(table, 1)
    reopen(table, lost.record.id)
    step(table, *catalogued()[1][1:])
    counted = statistics(table, "open")
    assert (counted.played, counted.won, counted.streak) == (2, 1, 1)


def test_a_lesson_does_not_end_the_game_that_waits(table):
    win_at_once(table)
    new_deal(table, 1)
    play(table, "63")
    table.put(LESSON)
    assert statistics(table, "open").streak == 1
    table.put(free_play.game_set_aside)
    new_deal(table, 2)
    assert statistics(table, "open").streak == 0


def test_leaving_a_game_while_finish_is_on_offer_is_a_win(table):
    left = up_to_finish(table)
    new_deal(table, 1)
    counted = statistics(table, "open")
    assert (counted.played, counted.won, counted.streak) == (1, 1, 1)
    assert counted.unaided.fewest_moves == left.game.move_count + sum(
        map(len, left.game.position.piles)
    )


def test_looking_at_a_game_that_once_counted_as_lost_does_not_win_it(table):
    record = up_to_finish(table).record
    with table.store.of_player(table.player, write=True) as rows:
        rows.save(replace(record, lost_at=record.changed))
    before = statistics(table, "open")
    new_deal(table, 1)
    assert statistics(table, "open") == before


def test_games_are_grouped_by_grade_or_else_by_dealer(table):
    win_at_once(table)
    abandon(table, 2)
    number, line = catalogued(nth=3, grade="hard")
    note_hint(table, new_deal(table, number))
    step(table, *line)
    for deal in (
        lambda: new_deal(table, 1),
        lambda: new_deal(table, number, dealer="plain"),
        lambda: new_deal(table, 7, dealer="careful"),
        lambda: deal_by_hand(table, 7),
        lambda: new_deal(table, "7r-HCDS"),
        lambda: open_text(table, BOARD),
    ):
        play(table, deal().game.position.legal_moves()[0])
    counted = statistics(table, "open")
    assert counted.by_grade == [Group("easy", 2, 2, 1, 1), Group("hard", 1, 1, 1, 0)]
    by_dealer = {group.name: group.played for group in counted.by_dealer}
    assert (by_dealer, counted.played) == ({"plain": 2, "careful": 1, "hand": 1, "chosen": 1}, 9)


def test_the_classic_rules_have_grades_and_no_dealers(table):
    number, line = catalogued("classic")
    new_deal(table, number, "classic")
    step(table, *line)
    counted = statistics(table, "classic")
    assert (counted.by_grade, counted.by_dealer) == ([Group("easy", 1, 1, 1, 1)], [])
