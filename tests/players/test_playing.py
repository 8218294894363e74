import sys

import pytest

from little_spider import Move, NotationError, deal
from little_spider.players import Played, play_game
from little_spider.players.playing import MAX_MOVES
from little_spider.rules import SetUp, find_deal
from tests.rules.games import WIN_OF_51, board

AS_THEY_FALL = find_deal(51).set_up


def scripted(*answers):
    return lambda seen: answers[len(seen.history)]


@pytest.mark.parametrize("spelt", [str, Move.parse, lambda move: move.upper().replace("F", "H")])
def test_a_winning_line_wins_however_it_is_spelt(spelt):
    played = play_game(scripted(*map(spelt, WIN_OF_51)), deal(51))
    assert played == Played(True, tuple(WIN_OF_51), None, AS_THEY_FALL)


def test_a_player_given_a_number_makes_the_choices_of_the_deal():
    played = play_game(scripted("take", "F1", "F2", "F3", *WIN_OF_51), 51)
    assert played == Played(True, tuple(WIN_OF_51), None, AS_THEY_FALL)
    other = play_game(scripted("leave", "F4", "F3", "F2", None), 51).set_up
    assert other.aces != AS_THEY_FALL.aces


def test_a_player_sees_the_card_in_hand_and_what_it_has_chosen():
    shown = []

    def player(seen):
        shown.append(seen)
        return seen.options[-1] if seen.card else None

    played = play_game(player, 1)
    assert [seen.options for seen in shown[:4]] == [
        ("take", "leave"),
        ("F1", "F2", "F3", "F4"),
        ("F1", "F2", "F3"),
        ("F1", "F2"),
    ]
    assert shown[4].history == ("leave", "F4", "F3", "F2")
    assert played.set_up.order[:0:-1] == "".join(seen.card.suit for seen in shown[1:4])
    assert shown[4].position() == deal(f"1{played.set_up}")


@pytest.mark.parametrize(
    ("name", "rules", "set_up"), [("1r-HCDS", "open", SetUp("red", "HCDS")), (51, "classic", None)]
)
def test_nothing_is_asked_about_a_deal_that_leaves_no_choice(name, rules, set_up):
    shown = []
    assert play_game(shown.append, name, rules) == Played(False, (), "gave up", set_up)
    assert [(seen.piles, seen.card) for seen in shown] == [(deal(name, rules).piles, None)]


class UnprintableError(Exception):
    def __str__(self):
        raise RuntimeError


def raising(error):
    def player(_):
        raise error

    return player


@pytest.mark.parametrize("start", [51, deal(51)], ids=["dealing", "playing"])
@pytest.mark.parametrize(
    ("player", "reason"),
    [
        (lambda _: None, "gave up"),
        (lambda _: 1 / 0, "raised ZeroDivisionError: division by zero"),
        (lambda _: sys.exit(3), "raised SystemExit: 3"),
        (raising(ValueError("two\nlines")), "raised ValueError: two?lines"),
        (raising(UnprintableError()), "raised UnprintableError"),
        (lambda _: "d", "illegal move: d"),
        (lambda _: "F5", "illegal move: F5"),
        (lambda _: "", "illegal move: "),
        (lambda _: ["2f"], "illegal move: ['2f']"),
        (lambda _: "x" * 10**6, f"illegal move: {'x' * 30}..."),
    ],
)
def test_a_player_at_fault_loses_with_the_reason(start, player, reason):
    played = play_game(player, start)
    assert (played.won, played.moves, played.reason) == (False, (), reason)


def test_the_moves_before_a_fault_are_kept():
    played = play_game(scripted(*WIN_OF_51[:3], "take"), deal(51))
    assert (played.moves, played.reason) == (tuple(WIN_OF_51[:3]), "illegal move: take")


def test_a_player_who_never_ends_loses():
    position = board("AS TH AC KD", {1: "KH QH", 2: "JH"})
    played = play_game(lambda seen: "21" if len(seen.history) % 2 else "12", position)
    assert (played.won, len(played.moves)) == (False, MAX_MOVES)
    assert played.reason == "never ended: stopped after 5000 moves"


def test_a_player_with_no_move_is_not_asked():
    assert play_game(raising(AssertionError()), deal(25)).reason == "no move left"


def test_ctrl_c_is_not_the_players_fault():
    with pytest.raises(KeyboardInterrupt):
        play_game(raising(KeyboardInterrupt()), 51)


@pytest.mark.parametrize(("name", "rules"), [(0, "open"), ("51r-HCDS", "classic"), (1, "other")])
def test_a_deal_that_does_not_exist_is_the_callers_fault(name, rules):
    with pytest.raises(NotationError):
        play_game(scripted(), name, rules)
