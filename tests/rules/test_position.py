import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from little_spider.notation import parse_board
from little_spider.rules import PACK, Build, Deal, Home, IllegalMoveError, Refusal, deal, replay
from tests.rules.games import board, notation, positions

# F1 wants QS, F2 wants QC, F3 wants 2H and F4 wants AD.
ENDGAME = board("JS JC 3H 2D", {1: "AH KS", 2: "KC AD", 3: "QC", 5: "QS", 6: "2H"})
EVERY_MOVE = [
    *(Build(source, target) for source in range(8) for target in range(8)),
    *(Home(source, foundation) for source in range(8) for foundation in (None, 0, 1, 2, 3)),
    Deal(),
]
REFUSALS = {
    Refusal.NO_CARD: (ENDGAME, "41 4f"),
    Refusal.SAME_PILE: (ENDGAME, "11"),
    Refusal.EMPTY_PILE: (ENDGAME, "14 18"),
    Refusal.WRONG_RANK: (ENDGAME, "35 16 23"),
    Refusal.LOWER_PILE: (ENDGAME, "6f 6f3"),
    Refusal.NOT_WANTED: (ENDGAME, "1f 1f1"),
    Refusal.WRONG_COLOUR: (deal(51, "classic").play("4f"), "1f 1f4"),
    Refusal.WRONG_FOUNDATION: (ENDGAME, "3f1 6f2"),
    Refusal.STOCK_REMAINS: (deal(1, "classic"), "12"),
    Refusal.NO_STOCK: (ENDGAME, "d"),
}


def count_lines(position, depth):
    if depth == 0:
        return 1
    return sum(count_lines(position.play(move), depth - 1) for move in position.legal_moves())


def test_cards_build_up_and_down_in_any_suit_across_both_rows_and_round_the_corner():
    builds = [move for move in ENDGAME.legal_moves() if isinstance(move, Build)]
    assert sorted(notation(builds)) == ["12", "13", "15", "21", "26", "31", "51", "62"]


def test_an_upper_pile_reaches_any_foundation_and_a_lower_one_only_its_own():
    homes = [move for move in ENDGAME.legal_moves() if isinstance(move, Home)]
    assert notation(homes) == ["2f", "3f", "5f"]


def test_a_lower_piles_card_can_go_home_by_way_of_an_upper_pile():
    assert str(replay(ENDGAME, ["62", "2f"]).foundations[2][-1]) == "2H"


def test_sending_a_card_home_too_soon_can_lose():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert position.play("1f").legal_moves() == []
    assert replay(position, ["51", "1f", "1f"]).is_won


@pytest.mark.parametrize("refusal", Refusal)
def test_a_refused_move_says_why(refusal):
    position, moves = REFUSALS[refusal]
    for move in moves.split():
        with pytest.raises(IllegalMoveError, match=refusal.value) as error:
            position.play(move)
        assert error.value.refusal is refusal


@pytest.mark.parametrize("number", [25, 46])
def test_some_deals_have_no_move_at_all(number):
    assert deal(number).legal_moves() == []


@pytest.mark.parametrize(
    ("number", "rules", "depth", "lines"),
    [
        (1, "open", 5, 16302),
        (51, "open", 4, 417),
        (32001, "open", 4, 3521),
        (1, "classic", 8, 263),
        (51, "classic", 8, 115),
    ],
)
def test_the_number_of_lines_to_a_fixed_depth_never_changes(number, rules, depth, lines):
    assert count_lines(deal(number, rules), depth) == lines


def test_a_position_cannot_be_changed():
    position = deal(1)
    position.play("27")
    assert position == deal(1)
    with pytest.raises(FrozenInstanceError):
        position.piles = ()


@given(positions())
def test_all_52_cards_are_always_there(position):
    places = (*position.foundations, *position.piles, position.stock)
    assert sorted(card for cards in places for card in cards) == sorted(PACK)


@given(positions())
def test_a_position_survives_board_text_and_pickling(position):
    assert parse_board(str(position)) == position
    assert {pickle.loads(pickle.dumps(position))} == {position}


@given(positions())
def test_the_moves_that_can_be_played_are_the_legal_ones_each_listed_once(position):
    reached = set()
    for move in EVERY_MOVE:
        try:
            reached.add(position.play(move))
        except IllegalMoveError:
            assert move not in position.legal_moves()
    listed = [position.play(move) for move in position.legal_moves()]
    assert set(listed) == reached
    assert len(listed) == len(reached)
