import pytest
from hypothesis import given
from hypothesis import strategies as st

from little_spider.rules import Build, Deal, Home, Move, NotationError, deal
from little_spider.rules.moves import ALL_MOVES


@pytest.mark.parametrize(
    ("text", "move"), [("15", Build(0, 4)), ("3f", Home(2)), ("3f2", Home(2, 1)), ("d", Deal())]
)
def test_a_move_is_written_as_it_is_read(text, move):
    assert Move.parse(text) == move
    assert str(move) == text


@pytest.mark.parametrize("text", ["3h", "3F", " 3H\n"])
def test_home_and_capitals_mean_the_same(text):
    assert Move.parse(text) == Home(2)


@pytest.mark.parametrize("text", ["", "1", "19", "05", "155", "f3", "3f5", "3f0", "dd", "1 5"])
def test_what_is_not_a_move_is_refused(text):
    with pytest.raises(NotationError, match="is not a move"):
        Move.parse(text)


@given(st.text(min_size=4).filter(lambda text: len(text.strip()) > 3))
def test_the_refusal_of_any_text_is_short_and_printable(text):
    with pytest.raises(NotationError) as refusal:
        Move.parse(text)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        (Home, [-1]),
        (Home, [8]),
        (Home, [0, 4]),
        (Home, [0, -1]),
        (Build, [9, 0]),
        (Build, [0, 1.0]),
    ],
)
def test_a_move_cannot_name_a_place_that_does_not_exist(kind, numbers):
    with pytest.raises(NotationError, match="is not a move"):
        kind(*numbers)


def test_nothing_but_the_three_kinds_of_move_can_be_played():
    class Odd(Move):
        pass

    for odd in (Odd(), Move(), 15, None):
        with pytest.raises(NotationError, match="is not a move"):
            deal(1, "classic").play(odd)


def test_every_move_has_a_notation_of_its_own():
    assert tuple(Move.parse(str(move)) for move in ALL_MOVES) == ALL_MOVES
    assert len(set(ALL_MOVES)) == 8 * 8 + 8 * 5 + 1
