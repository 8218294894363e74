import pytest

from little_spider.rules import PACK, IllegalMoveError, Refusal, deal, replay
from tests.rules.games import board, notation


def first_deal(tops):
    """The start of a classic game whose first eight cards are these."""
    stock = " ".join(str(card) for card in PACK if str(card) not in tops)
    return board("- - - -", dict(enumerate(tops.split(), 1)), stock)


def tops(position):
    return str(position).splitlines()[1].removeprefix("Foundations: ")


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as error:
        position.play(move)
    return error.value.refusal


BASES = first_deal("AH AS KH KS 5C 6C 7C 8C")


def test_while_a_stock_remains_cards_move_only_to_the_foundations():
    assert notation(first_deal("2C 3C 4C 5C 6C 7C 8C 9C").legal_moves()) == ["d"]


def test_six_deals_use_up_the_stock_and_the_last_goes_to_the_upper_row():
    position = replay(deal(1, "classic"), "dddddd")
    assert [len(pile) for pile in position.piles] == [7, 7, 7, 7, 6, 6, 6, 6]
    assert refusal(position, "d") is Refusal.NO_STOCK


def test_a_deal_fills_empty_piles():
    position = BASES.play("1f")
    assert position.piles[0] == ()
    assert position.play("d").piles[0] == position.stock[:1]


def test_aces_take_the_left_foundations_and_kings_the_right():
    assert tops(replay(BASES, ["1f", "4f"])) == "AH - KS -"
    assert refusal(BASES, "1f3") is Refusal.WRONG_FOUNDATION


def test_a_base_card_may_name_the_other_foundation_open_to_it():
    assert [move for move in notation(BASES.legal_moves()) if move[0] == "1"] == ["1f", "1f2"]
    assert tops(replay(BASES, ["1f2", "4f4"])) == "- AH - KS"


@pytest.mark.parametrize(
    ("first", "aces", "shut_out"), [("1f", "red", "23"), ("3f", "black", "14")]
)
def test_the_first_base_card_fixes_the_colours(first, aces, shut_out):
    position = BASES.play(first)
    assert position.aces == aces
    assert {refusal(position, f"{pile}f") for pile in shut_out} == {Refusal.WRONG_COLOUR}


def test_going_back_before_the_first_base_card_frees_the_colours_again():
    assert BASES.play("1f").aces == "red"
    assert BASES.aces is None
    assert BASES.play("2f").aces == "black"
    assert deal(1, "classic").aces is None


def test_while_a_stock_remains_a_lower_pile_reaches_only_its_own_foundation_even_with_a_base():
    position = first_deal("2C 3C 4C 5C KS AH AD KC")
    assert notation(position.legal_moves()) == ["6f", "8f", "d"]
    assert tops(replay(position, ["6f", "8f"])) == "- AH - KC"
    assert refusal(position, "5f") is Refusal.LOWER_PILE


def test_once_the_stock_is_out_cards_build_and_any_pile_reaches_any_foundation():
    position = board("QH KD 2S AC", {7: "AS", 8: "KH"}, stock="-")
    assert notation(position.legal_moves()) == ["7f", "8f", "78", "87"]
    assert refusal(position, "71") is Refusal.EMPTY_PILE
    assert replay(position, ["7f", "8f"]).is_won


def test_a_game_with_cards_in_the_stock_is_not_won():
    assert not board("QH KD AS AC", {}, stock="KH").is_won
