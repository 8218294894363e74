from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pytest

from little_spider.coach import catalogue, finishing_moves
from little_spider.games import LOCAL_PLAYER, GameError, Players, StaleError, Store, Table
from little_spider.rules import IllegalMoveError, Move, Position, deal
from tests.playing import abandon, catalogued, play, to_and_fro, win


@pytest.fixture
def terminal(store):
    """The same table, as another program has it open."""
    with closing(Store(store.path.parent)) as other:
        yield Table(other, LOCAL_PLAYER)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, time=lambda: clock.now)
    monkeypatch.setattr("little_spider.games.table.time", clock)
    return clock


def test_a_newcomer_gets_an_easy_deal_and_keeps_it(table):
    state = table.look()
    assert state.record.grade == "easy"
    assert table.look() == state


def test_the_game_is_found_as_it_was_left_with_its_undo_history(table, terminal):
    table.new_deal(1)
    left = table.undo(play(table, *to_and_fro(5)).revision)
    assert terminal.look() == left
    assert terminal.redo(left.revision).game.move_count == 5
    assert table.look().game.move_count == 5


def test_of_many_copies_of_one_move_exactly_one_is_played(table, terminal):
    revision = table.new_deal(1).revision

    def attempt(at):
        try:
            return at.play(Move.parse(to_and_fro(1)[0]), revision)
        except StaleError:
            return None

    with ThreadPoolExecutor(8) as pool:
        assert sum(map(bool, pool.map(attempt, [table, terminal] * 8))) == 1
    assert table.look().game.move_count == 1


def test_a_move_meant_for_the_last_game_is_not_played_in_the_next(table):
    old = table.new_deal(1)
    table.new_deal(1)
    with pytest.raises(StaleError):
        table.play(Move.parse(to_and_fro(1)[0]), old.revision)


def test_an_illegal_move_changes_nothing(table):
    before = table.new_deal(1)
    with pytest.raises(IllegalMoveError):
        play(table, "11")
    assert table.look() == before


def test_a_move_does_not_replay_the_moves_before_it(table, monkeypatch):
    *earlier, last = to_and_fro(50)
    table.new_deal(1)
    play(table, *earlier)
    played, plain_play = [], Position.play
    monkeypatch.setattr(Position, "play", lambda *args: played.append(args) or plain_play(*args))
    play(table, last)
    assert len(played) == 1


def test_a_game_with_moves_stays_in_the_history_and_an_untouched_deal_does_not(table):
    left = abandon(table)
    table.new_deal(2)
    assert table.history() == (1, [left.record])
    assert table.reopen(left.record.id).game == left.game


def test_a_typed_board_stays_in_the_history_even_untouched(table):
    typed = table.new_from_text(str(deal(7)))
    table.new_deal(2)
    assert table.reopen(typed.record.id).game.position == deal(7)


def test_a_link_resumes_an_unfinished_game_of_its_deal(table):
    left = abandon(table)
    assert table.new_deal(left.record.deal, resume=True).game == left.game
    assert table.new_deal(left.record.deal, "classic", resume=True).game.move_count == 0
    assert table.new_deal(left.record.deal).game.move_count == 0


def test_the_daily_deal_is_the_same_for_everyone_and_is_resumed(table, elsewhere):
    day = date(2026, 5, 17)
    mine = table.new_daily(day)
    assert elsewhere.new_daily(day).game == mine.game
    play(table, catalogue("open")[mine.record.deal].line[0])
    assert table.new_daily(date(2026, 5, 18)).record.deal != mine.record.deal
    assert table.new_daily(day).game.move_count == 1


def test_a_deal_keeps_its_grade_only_with_its_own_aces(table):
    number, _ = catalogued()
    grades = {aces: table.new_deal(number, aces=aces).record.grade for aces in ("red", "black")}
    assert grades.pop(deal(number).aces) == "easy"
    assert list(grades.values()) == [None]


def test_undoing_the_first_base_card_or_dealing_again_frees_the_colours(table):
    number = next(n for n in range(1, 99) if len(deal(n, "classic").legal_moves()) > 1)
    base = table.new_deal(number, "classic").game.position.legal_moves()[0]
    fixed = play(table, base)
    assert fixed.game.position.aces
    assert table.undo(fixed.revision).game.position.aces is None
    play(table, base)
    assert table.new_deal(number, "classic").game.position.aces is None


def test_finish_is_refused_until_foundation_moves_alone_win(table):
    number, line = catalogued()
    state = table.new_deal(number)
    while not finishing_moves(state.game.position):
        with pytest.raises(GameError):
            table.finish(state.revision)
        state = play(table, line.pop(0))
    assert table.finish(state.revision).record.won


def test_play_time_leaves_out_breaks_and_cannot_outrun_the_wall_clock(table, clock):
    state = table.new_deal(1)
    steps = [(10, None, 10), (9000, None, 310), (60, 315, 315), (5, 9999, 320), (5, 0, 320)]
    for move, (wait, claimed, expected) in zip(to_and_fro(5), steps, strict=True):
        clock.now += wait
        state = table.play(Move.parse(move), state.revision, claimed)
        assert state.record.seconds == expected


def test_the_clock_stops_at_the_win(table, clock):
    won = win(table)
    clock.now += 60
    assert table.undo(won.revision).record.seconds == won.record.seconds


def test_a_player_cannot_reach_another_players_game(table, store):
    mine = abandon(table)
    other = Table(store, Players(store).issue_key()[0])
    with pytest.raises(GameError, match="no such game"):
        other.reopen(mine.record.id)
    assert other.history() == (0, [])


def test_a_full_history_refuses_new_games_and_keeps_the_old(table, monkeypatch):
    left = abandon(table)
    monkeypatch.setattr("little_spider.games.store.MOST_GAMES", 1)
    with pytest.raises(GameError) as refused:
        table.new_deal(2)
    assert refused.value.code == "too_many_games"
    assert table.reopen(left.record.id).game == left.game
