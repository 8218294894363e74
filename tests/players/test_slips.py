"""Players that are told when a move has lost, and may take it back."""

import pytest

from little_spider import Move, deal, solve
from little_spider.players import model, play_game
from little_spider.rules import replay
from little_spider.rules.steps import Step
from tests.rules.games import board

# K♥ can reach its foundation only by way of A♣, so sending A♣ up at once loses.
HOLD_BACK = board("AS QH 2C KD", {1: "AC", 5: "KH"})


def is_winnable(position):
    return solve(position, positions=200_000, shorten=False).verdict == "winnable"


def let_off(slips, choose):
    def player(seen):
        shown.append(seen)
        return choose(seen)

    shown, player.slips_allowed = [], slips
    return player, shown


def test_a_player_who_is_let_off_takes_the_losing_move_back_and_plays_otherwise():
    assert not play_game(model("plain-10-hurries-slips-0"), HOLD_BACK).won
    played = play_game(model("plain-10-hurries-slips-1"), HOLD_BACK)
    assert (played.won, played.slips, played.moves) == (True, 1, ("51", "1f", "1f"))


def test_more_tries_from_one_place_are_one_slip():
    answers = iter(["1f", "1f", "1f", "51", "1f", "1f"])
    player, shown = let_off(1, lambda _: next(answers))
    played = play_game(player, HOLD_BACK)
    assert (played.won, played.slips) == (True, 1)
    assert [len(seen.taken_back) for seen in shown] == [0, 1, 2, 3, 0, 0]


def test_a_player_who_never_learns_does_not_play_for_ever(monkeypatch):
    monkeypatch.setattr("little_spider.players.playing.MAX_MOVES", 5)
    played = play_game(let_off(1, lambda _: "1f")[0], HOLD_BACK)
    assert (played.reason, played.moves) == ("never ended: stopped after 5 moves", ())


def test_a_game_that_was_dead_when_dealt_has_no_slip():
    dead = board("AS QH 2C KD", {5: "KH", 7: "AC"})
    played = play_game(let_off(3, lambda seen: "7f")[0], dead)
    assert not is_winnable(dead)
    assert (played.moves, played.slips) == (("7f",), 0)


@pytest.mark.parametrize(("number", "rules"), [(2, "open"), (404, "classic")])
def test_each_move_that_is_taken_back_lost_a_game_that_could_be_won(number, rules):
    start = deal(number, rules, dealer="careful" if rules == "open" else None)
    player, shown = let_off(3, model("student-30"))
    played = play_game(player, start)
    told = [seen for seen in shown if seen.taken_back]
    assert 1 <= played.slips <= 3
    for seen in told:
        position = replay(start, seen.history)
        assert is_winnable(position)
        assert not is_winnable(position.play(seen.taken_back[-1]))
    assert replay(start, played.moves).is_won == played.won
    assert played == play_game(model("student-30-slips-3"), start)


def test_shuffling_between_two_tries_makes_no_new_slip():
    def one_way_moves(seen):
        position, count = start, 0
        for move in map(Move.parse, seen.history):
            step = Step(position, move, position.play(move))
            position, count = step.after, count + step.is_final
        return count

    start = deal(3, dealer="careful")
    player, shown = let_off(3, model("student-10"))
    played, told = play_game(player, start), [seen for seen in shown if seen.taken_back]
    assert len({seen.history for seen in told}) > played.slips
    assert len(set(map(one_way_moves, told))) == played.slips


def test_a_win_with_so_many_slips_needs_just_that_many_to_be_allowed():
    """The findings read every smaller allowance off one game."""
    generous = play_game(model("student-30-slips-10"), 2)
    assert generous.won
    assert play_game(model(f"student-30-slips-{generous.slips}"), 2) == generous
    assert not play_game(model(f"student-30-slips-{generous.slips - 1}"), 2).won
