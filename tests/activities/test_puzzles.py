import json

import pytest

from little_spider import solve as solve_position
from little_spider.activities import Wanted, drill, free_play
from little_spider.activities import puzzle as puzzles
from little_spider.activities.drill import DAY
from little_spider.activities.goals import Win
from little_spider.activities.puzzle import LEVELS
from little_spider.content import puzzles as shipped
from little_spider.games import GameError, Progress
from little_spider.notation import parse_board
from little_spider.rules import deal, replay
from tests.games.tables import (
    carry,
    export_games,
    import_games,
    new_deal,
    open_text,
    statistics,
    step,
    table_in,
    tamper,
    win_at_once,
)
from tests.playing import history, play, undo
from tests.small_game import BOARD, winning_line

UP_TO_THE_TRAP, TRAP, WAY_ON = winning_line()[:6], "3f", winning_line()[6:]


@pytest.fixture
def puzzle():
    return next(iter(shipped().values()))


def begin(table, name=None, now=0):
    return table.put(lambda rows: puzzles.Puzzles().start(rows, Wanted(name), now))


def progress(table):
    with table.store.of_player(table.player) as rows:
        return rows.progress()


def results(table):
    return [(entry.solved, entry.first_try) for entry in progress(table)]


def solve(table, puzzle):
    begin(table, puzzle.id)
    return step(table, *puzzle.solution)


def fail(table, coaching, solver, move):
    """The move is one that loses, so any search after it says so."""
    while coaching.check(table, play(table, move) if move else table.look())[0].search:
        solver.answer("unwinnable")
        move = None


@pytest.fixture
def mistake(table, coaching, solver, clock):
    """A game is lost by one move, and the coach finds that move."""
    coaching.verdict(table, open_text(table, BOARD))
    solver.answer("winnable", winning_line())
    review = coaching.loss(table, play(table, *UP_TO_THE_TRAP, TRAP))
    assert review.losing_move == len(UP_TO_THE_TRAP) + 1
    (noted,) = progress(table)
    return noted


def test_a_solved_puzzle_is_stored_and_stays_out_of_the_history_and_win_rate(tmp_path, puzzle):
    with table_in(tmp_path) as table:
        win_at_once(table)
        before = history(table), statistics(table, "open")
        solve(table, puzzle)
        new_deal(table, 1)
    with table_in(tmp_path) as table:
        assert results(table) == [(True, True)]
        assert (history(table), statistics(table, "open")) == before


def test_the_game_on_the_table_waits_through_any_number_of_puzzles(table, puzzle):
    new_deal(table, 1)
    waiting = play(table, "63")
    solve(table, puzzle)
    begin(table)
    assert table.put(free_play.game_set_aside).record == waiting.record


def test_a_puzzle_that_was_failed_can_be_solved_but_not_at_the_first_try(
    table, coaching, solver, puzzle
):
    begin(table, puzzle.id)
    fail(table, coaching, solver, puzzle.traps.split()[0])
    assert results(table) == [(False, False)]
    undo(table, table.look().revision)
    step(table, *puzzle.solution)
    assert results(table) == [(True, False)]
    solve(table, puzzle)
    assert results(table) == [(True, False)]


def test_taking_back_a_losing_move_before_the_coach_has_seen_it_ends_the_first_try(table, puzzle):
    begin(table, puzzle.id)
    undo(table, play(table, puzzle.traps.split()[0]).revision)
    step(table, *puzzle.solution)
    assert results(table) == [(True, False)]


@pytest.mark.parametrize("begins_anew", [False, True])
def test_a_hint_ends_the_first_try(table, coaching, puzzle, begins_anew):
    coaching.hint(table, begin(table, puzzle.id))
    if begins_anew:
        begin(table, puzzle.id)
    step(table, *puzzle.solution)
    assert results(table) == [(True, False)]


@pytest.mark.parametrize(
    ("tries", "steps_up"),
    [("", 0), ("++", 0), ("+++", 1), ("++-+", 0), ("+++-", 1), ("+++--", 0), ("--+++", 1)],
)
def test_three_first_tries_in_a_row_go_up_a_level_and_two_misses_down(tries, steps_up):
    met = [
        Progress(id=name, created=0, changed=0, first_try=sign == "+")
        for name, sign in zip(shipped(), tries, strict=False)
    ]
    assert puzzles.level_of(met) == LEVELS[steps_up]


def test_the_next_puzzle_is_new_and_at_the_players_level(table):
    met = []
    for _ in range(puzzles.TO_RISE + 1):
        met.append(shipped()[begin(table).record.task])
        step(table, *met[-1].solution)
    assert len({puzzle.id for puzzle in met}) == len(met)
    assert [puzzle.level for puzzle in met] == [LEVELS[0]] * puzzles.TO_RISE + [LEVELS[1]]


def test_a_puzzle_that_does_not_exist_is_refused(table):
    with pytest.raises(GameError, match="no such puzzle"):
        begin(table, "none")


def test_progress_travels_with_the_games_and_never_goes_back(table, elsewhere, puzzle, mistake):
    older = export_games(table).encode()
    solve(table, puzzle)
    begin(table, mistake.id)
    step(table, *WAY_ON)
    solved = progress(table)
    import_games(table, older)
    carry(table, elsewhere)
    carry(elsewhere, table)
    assert set(progress(elsewhere)) == set(progress(table)) == set(solved)


def test_a_file_with_a_damaged_mistake_is_refused(table, elsewhere, mistake):
    archive = json.loads(export_games(table))
    archive["puzzles"][0]["board"] = "1: XX"
    with pytest.raises(GameError, match="Puzzle 1 of the file is damaged"):
        import_games(elsewhere, json.dumps(archive).encode())


def test_imports_cannot_pile_up_more_puzzles_than_one_file_may_hold(table, elsewhere, monkeypatch):
    monkeypatch.setattr("little_spider.storage.merging.MAX_GAMES", 1)
    for at, puzzle in zip((table, elsewhere), shipped().values(), strict=False):
        solve(at, puzzle)
    with pytest.raises(GameError, match="no more than 1 puzzles"):
        carry(table, elsewhere)
    assert len(progress(elsewhere)) == 1


def test_a_mistake_is_noted_once_and_noting_it_is_no_help(table, coaching, mistake):
    assert parse_board(mistake.board) == replay(parse_board(BOARD), UP_TO_THE_TRAP)
    coaching.loss(table, table.look())
    assert (progress(table), table.look().record.helped) == ([mistake], False)


def test_a_mistake_comes_back_after_a_day_and_then_each_week_until_solved_at_the_first_try(
    table, coaching, solver, clock, mistake
):
    def comes_back_after(days):
        clock.now += days * DAY - 1
        assert begin(table, now=clock.now).record.task != mistake.id
        clock.now += 1
        return begin(table, now=clock.now).record.task == mistake.id

    assert comes_back_after(1)
    fail(table, coaching, solver, TRAP)
    undo(table, table.look().revision)
    step(table, *WAY_ON)
    assert comes_back_after(7)
    fail(table, coaching, solver, TRAP)
    assert comes_back_after(7)
    step(table, *WAY_ON)
    assert not comes_back_after(700)


def test_trying_a_mistake_again_at_once_does_not_settle_it(table, coaching, solver, clock, mistake):
    clock.now += DAY
    begin(table, mistake.id)
    fail(table, coaching, solver, TRAP)
    begin(table, mistake.id)
    step(table, *WAY_ON)
    assert progress(table)[0].due == clock.now + 7 * DAY


def test_a_mistake_far_from_the_end_is_solved_by_keeping_the_win_for_five_final_moves(
    table, coaching, solver
):
    line = solve_position(deal(69), shorten=False).moves
    with table.store.of_player(table.player, write=True) as rows:
        drill.note_mistake(rows, deal(69), 0)
    name = progress(table)[0].id
    coaching.check(table, begin(table, name))
    solver.answer("winnable", line)
    for move in line:
        assert results(table) == [(False, False)]
        _, state = coaching.check(table, play(table, move))
        if not drill.GOAL.left(state.game):
            break
    assert results(table) == [(True, True)]
    assert not Win().is_met(state.game)


def test_a_position_with_cards_unseen_makes_no_puzzle(table):
    with table.store.of_player(table.player, write=True) as rows:
        drill.note_mistake(rows, deal(2, "classic"), 0)
    assert progress(table) == []


def test_a_losing_move_in_a_friends_game_is_no_mistake(table, coaching, solver):
    moves = " ".join(map(str, [*UP_TO_THE_TRAP, TRAP]))
    sent = open_text(table, f"Little Spider game, format 1\n{BOARD}\nMoves: {moves}")
    coaching.verdict(table, table.change(lambda state: state.game.seek(0), sent.revision))
    solver.answer("winnable", winning_line())
    assert coaching.loss(table, sent).losing_move
    assert progress(table) == []


def test_a_damaged_mistake_does_not_keep_the_next_puzzle_away(table, tmp_path, clock, mistake):
    tamper(tmp_path, "UPDATE progress SET board = 'XX'")
    assert begin(table, now=clock.now + DAY).record.task in shipped()
