from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from little_spider.activities.daily import daily_game
from little_spider.content import catalogue
from little_spider.games import GameError, StaleError
from little_spider.rules import IllegalMoveError, Position, deal
from little_spider.rules.finish import finishing_moves
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.table import Table
from little_spider.table.changes import finished
from tests.games.tables import new_deal, open_text, reopen, step, up_to_finish
from tests.playing import abandon, catalogued, history, play, play_step, redo, to_and_fro, undo, win


@pytest.fixture
def terminal(store):
    """The same table, as another program has it open."""
    with closing(GameStore(store.path.parent)) as other:
        yield Table(other, LOCAL_PLAYER)


def test_a_newcomer_gets_an_easy_deal_and_keeps_it(table):
    state = table.look()
    assert state.record.grade == "easy"
    assert table.look() == state


def test_the_game_is_found_as_it_was_left_with_its_undo_history(table, terminal):
    new_deal(table, 1)
    left = undo(table, play(table, *to_and_fro(5)).revision)
    assert terminal.look() == left
    assert redo(terminal, left.revision).game.move_count == 5
    assert table.look().game.move_count == 5


def test_of_many_copies_of_one_move_exactly_one_is_played(table, terminal):
    revision = new_deal(table, 1).revision

    def attempt(at):
        try:
            return play_step(at, [to_and_fro(1)[0]], revision)
        except StaleError:
            return None

    with ThreadPoolExecutor(8) as pool:
        assert sum(map(bool, pool.map(attempt, [table, terminal] * 8))) == 1
    assert table.look().game.move_count == 1


def test_a_move_meant_for_the_last_game_is_not_played_in_the_next(table):
    old = new_deal(table, 1)
    new_deal(table, 1)
    with pytest.raises(StaleError):
        play_step(table, [to_and_fro(1)[0]], old.revision)


def test_an_illegal_move_changes_nothing(table):
    before = new_deal(table, 1)
    with pytest.raises(IllegalMoveError):
        play(table, "11")
    assert table.look() == before


def test_a_move_does_not_replay_the_moves_before_it(table, monkeypatch):
    *earlier, last = to_and_fro(50)
    new_deal(table, 1)
    play(table, *earlier)
    played, plain_play = [], Position.play
    monkeypatch.setattr(Position, "play", lambda *args: played.append(args) or plain_play(*args))
    play(table, last)
    assert len(played) == 1


def test_a_game_with_moves_stays_in_the_history_and_an_untouched_deal_does_not(table, clock):
    left = abandon(table)
    new_deal(table, 2)
    assert history(table) == (1, [replace(left.record, lost_at=clock.now)])
    assert reopen(table, left.record.id).game == left.game


def test_a_typed_board_stays_in_the_history_even_untouched(table):
    typed = open_text(table, str(deal(7)))
    new_deal(table, 2)
    assert reopen(table, typed.record.id).game.position == deal(7)


def test_a_link_resumes_an_unfinished_game_of_its_deal(table):
    left = abandon(table)
    assert new_deal(table, left.record.deal, resume=True).game == left.game
    assert new_deal(table, left.record.deal, "classic", resume=True).game.move_count == 0
    assert new_deal(table, left.record.deal).game.move_count == 0


def test_the_daily_deal_is_the_same_for_everyone_and_is_resumed(table, elsewhere):
    day = date(2026, 5, 17)
    mine = table.put(daily_game(day))
    assert elsewhere.put(daily_game(day)).game == mine.game
    play(table, catalogue("open")[mine.record.deal].line[0])
    assert table.put(daily_game(date(2026, 5, 18))).record.deal != mine.record.deal
    assert table.put(daily_game(day)).game.move_count == 1


def test_a_deal_keeps_its_grade_only_with_its_own_aces(table):
    number, _ = catalogued()
    grades = {aces: new_deal(table, number, aces=aces).record.grade for aces in ("red", "black")}
    assert grades.pop(deal(number).aces) == "easy"
    assert list(grades.values()) == [None]


def test_undoing_the_first_base_card_or_dealing_again_frees_the_colours(table):
    number = next(n for n in range(1, 99) if len(deal(n, "classic").legal_moves()) > 1)
    base = new_deal(table, number, "classic").game.position.legal_moves()[0]
    fixed = play(table, base)
    assert fixed.game.position.aces
    assert undo(table, fixed.revision).game.position.aces is None
    play(table, base)
    assert new_deal(table, number, "classic").game.position.aces is None


def test_finish_is_refused_until_foundation_moves_alone_win(table):
    number, line = catalogued()
    state = new_deal(table, number)
    while not finishing_moves(state.game.position):
        with pytest.raises(GameError):
            table.change(finished, state.revision)
        state = play(table, line.pop(0))
    assert table.change(finished, state.revision).record.won


def test_play_time_leaves_out_breaks_and_cannot_outrun_the_wall_clock(table, clock):
    state = new_deal(table, 1)
    steps = [(10, None, 10), (9000, None, 310), (60, 315, 315), (5, 9999, 320), (5, 0, 320)]
    for move, (wait, claimed, expected) in zip(to_and_fro(5), steps, strict=True):
        clock.now += wait
        state = play_step(table, [move], state.revision, claimed)
        assert state.record.seconds == expected


def test_the_clock_stops_at_the_win(table, clock):
    won = win(table)
    clock.now += 60
    assert undo(table, won.revision).record.seconds == won.record.seconds


def test_a_player_cannot_reach_another_players_game(table, store):
    mine = abandon(table)
    other = Table(store, store.issue_key()[0])
    with pytest.raises(GameError, match="no such game"):
        reopen(other, mine.record.id)
    assert history(other) == (0, [])


def test_a_full_history_refuses_free_play_and_keeps_the_old(table, monkeypatch):
    left = abandon(table)
    monkeypatch.setattr("little_spider.storage.rows.MAX_GAMES", 1)
    with pytest.raises(GameError) as refused:
        new_deal(table, 2)
    assert refused.value.code == "too_many_games"
    assert reopen(table, left.record.id).game == left.game


def test_a_step_with_one_illegal_move_plays_none(table):
    before = new_deal(table, 1)
    with pytest.raises(IllegalMoveError):
        step(table, "63", "27", "11")
    assert table.look() == before


def test_finish_is_undone_at_once_also_by_another_program(table, terminal):
    before = up_to_finish(table)
    won = table.change(finished, before.revision)
    assert won.game.move_count == won.record.move_count > before.game.move_count + 1
    assert undo(terminal, won.revision).game.position == before.game.position


def test_a_reload_keeps_the_time_since_the_last_move(table, clock):
    new_deal(table, 1)
    state = play(table, "63")
    clock.now += 45
    table.note_time(state.record.id, 40)
    table.note_time(state.record.id, 40)
    assert table.look(state.revision).record.seconds == 40
    assert play_step(table, ["27"], state.revision, 9999).record.seconds == 45


def test_time_for_a_game_that_has_left_the_table_is_not_stored(table, clock):
    left = abandon(table)
    clock.now += 45
    table.note_time(left.record.id, 40)
    assert table.look().record.seconds == reopen(table, left.record.id).record.seconds == 0


def test_after_a_win_and_a_restart_the_clock_runs_from_zero_and_the_record_stands(table, clock):
    number, line = catalogued()
    new_deal(table, number)
    clock.now += 100
    assert table.restart(step(table, *line).revision).record.time_shown == 0
    clock.now += 7
    again = play(table, line[0]).record
    assert (again.time_shown, again.seconds) == (7, 100)


def test_the_request_that_last_changed_the_table_is_known_to_every_program(store, terminal):
    named = Table(store, LOCAL_PLAYER, "first")
    state = new_deal(named, 1)
    with terminal.saved() as saved:
        assert saved.slot().request == "first"
    play_step(terminal, ["63"], state.revision)
    with named.saved() as saved:
        assert saved.slot().request is None
