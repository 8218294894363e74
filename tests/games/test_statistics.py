from dataclasses import replace

from little_spider.games import Record, game_text, statistics
from little_spider.games.lesson import BOARD, practice_line
from tests.playing import abandon, catalogued, play, win


def test_one_game_counts_once_however_often_it_is_won(table):
    state = win(table)
    counted = statistics(table, "open")
    assert (counted.played, counted.won) == (1, 1)
    state = table.redo(table.undo(state.revision).revision)
    table.restart(state.revision)
    play(table, *catalogued()[1])
    table.new_deal(1)
    table.undo(table.reopen(state.record.id).revision)
    assert statistics(table, "open") == counted


def test_a_deal_that_was_only_looked_at_is_not_played(table):
    table.new_deal(1)
    table.new_deal(2)
    assert statistics(table, "open").played == 0


def test_a_game_breaks_a_streak_only_once_it_is_left(table):
    win(table)
    win(table, 1)
    number, line = catalogued(nth=2)
    table.new_deal(number)
    play(table, line[0])
    during = statistics(table, "open")
    assert (during.played, during.streak, during.best_streak) == (3, 2, 2)
    table.new_deal(1)
    after = statistics(table, "open")
    assert (after.played, after.streak, after.best_streak) == (3, 0, 2)
    assert [point.win_rate for point in after.trend] == [1, 1, 2 / 3]


def test_wins_with_help_are_counted_apart(table):
    number, line = catalogued(nth=1)
    table.mark_helped(table.new_deal(number))
    play(table, *line)
    table.mark_helped(win(table))  # Too late to have helped.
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
    table.new_from_text(BOARD)
    play(table, *practice_line())
    wins = statistics(table, "open").unaided
    assert (wins.won, wins.fewest_moves, wins.best_seconds) == (1, None, None)


def test_someone_elses_win_is_not_the_players(table, elsewhere):
    state = table.new_from_text(game_text(win(elsewhere).record))
    table.redo(table.undo(state.revision).revision)
    assert statistics(table, "open").played == 0


def test_a_long_trend_is_thinned_and_ends_with_the_last_game(table):
    with table.store.saves(table.player, write=True) as saves:
        for n in range(1000):
            game = Record(rules="open", deal="1", actions="63", played=True, changed=n)
            saves.save(replace(game, won_at=n) if n % 4 == 0 else game)
    trend = statistics(table, "open").trend
    assert (len(trend), trend[-1].played, trend[-1].win_rate) == (100, 1000, 0.25)
