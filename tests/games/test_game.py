from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from little_spider.games import Game, GameError
from little_spider.games.game import MAX_ACTIONS
from little_spider.rules import Move, deal, replay
from tests.playing import catalogued, to_and_fro


@pytest.fixture
def game():
    number, line = catalogued()
    return Game.replay(deal(number), line[:10])


def test_undo_goes_all_the_way_back_and_redo_all_the_way_forward(game):
    moved = game
    while moved.can_undo:
        moved = moved.undo()
    assert moved.position == game.positions[0]
    while moved.can_redo:
        moved = moved.redo()
    assert moved == game


def test_a_restart_can_be_undone_even_after_more_moves(game):
    again = game.restart()
    assert (again.position, again.move_count) == (game.positions[0], 0)
    back = again.play(Move.parse(game.actions[0])).undo().undo()
    assert (back.position, back.move_count) == (game.position, 10)


def test_playing_the_move_that_was_undone_keeps_the_moves_after_it(game):
    assert game.seek(3).play(Move.parse(game.actions[3])) == game.seek(4)


def test_another_move_discards_what_was_undone(game):
    assert not game.seek(3).restart().can_redo


def test_the_timeline_is_the_present_attempt_alone(game):
    second = Game.replay(game.positions[0], [*game.actions, "restart", *game.actions[:2]])
    assert len(second.timeline().moves) == 2
    assert second.undo().undo().undo().timeline() == game.timeline()


@pytest.mark.parametrize("action", [Game.undo, Game.redo, Game.restart, lambda g: g.seek(1)])
def test_a_fresh_game_has_nowhere_to_go_back_or_forward_to(action):
    with pytest.raises(GameError) as refused:
        action(Game.replay(deal(1)))
    assert refused.value.code == "not_possible"


def test_a_move_is_kept_in_its_shortest_notation():
    start = next(
        p for n in range(1, 99) if "1f2" in map(str, (p := deal(n, "classic")).legal_moves())
    )
    assert Game.replay(start, ["1H1"]).actions == ("1f",)
    assert Game.replay(start, ["1f2"]).actions == ("1f2",)


def test_a_game_ends_at_its_limit_but_can_still_be_undone():
    *moves, one_more = to_and_fro(MAX_ACTIONS + 1)
    game = Game.replay(deal(1), moves)
    with pytest.raises(GameError, match="10,000 moves"):
        game.play(Move.parse(one_more))
    assert game.undo().restart().move_count == 0


@given(st.sampled_from(["open", "classic"]), st.lists(st.integers(0, 20), max_size=60))
def test_whatever_is_done_the_position_is_where_the_line_leads(rules, choices):
    game = Game.replay(deal(1, rules))
    for choice in choices:
        with suppress(GameError):
            if choice < 6:
                game = (game.undo, game.redo, game.restart)[choice % 3]()
            elif moves := game.position.legal_moves():
                first = moves[choice % len(moves)]
                game = game.play(first, *game.position.play(first).legal_moves()[: choice % 2])
        assert game.position == replay(game.positions[0], game.line()) == game.timeline().position
    replayed = Game.replay(game.positions[0], game.actions)
    assert (replayed.positions, replayed.actions) == (game.positions, game.actions)


def step_of(game, *moves):
    return game.play(*map(Move.parse, moves))


def test_a_step_of_several_moves_is_undone_and_redone_at_once():
    before = Game.replay(deal(1), ["63"])
    after = step_of(before, "27", "72", "27")
    assert (after.move_count, len(after.last_steps)) == (4, 3)
    assert after.undo().position == before.position
    assert after.undo().redo() == after == Game.replay(deal(1), after.actions)


def test_from_within_a_step_undo_goes_to_its_start_and_redo_to_its_end():
    within = step_of(Game.replay(deal(1), ["63"]), "27", "72", "27").seek(2)
    assert (within.undo().move_count, within.redo().move_count) == (1, 4)


def test_an_undone_step_that_is_played_card_by_card_is_undone_card_by_card():
    again = step_of(step_of(Game.replay(deal(1)), "63", "27", "72").undo(), "63")
    assert again.actions == ("63", "27", "+72")


def test_a_step_that_comes_back_to_the_start_is_no_restart():
    start = deal(1).play("63")
    game = step_of(Game.replay(start, ["27", "restart"]).undo().undo(), "27", "72")
    assert (game.position, game.move_count) == (start, 2)
    assert game == Game.replay(start, game.actions)
