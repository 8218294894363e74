import pytest
from hypothesis import given
from hypothesis import strategies as st

from little_spider.games import Game, GameError, Record, game_text
from little_spider.games.text import read_game
from little_spider.rules import BoardError, deal
from tests.playing import random_moves

TITLE = "Little Spider game, format 1\n"


@given(
    st.integers(1, 10**19),
    st.sampled_from([("open", None), ("open", "red"), ("classic", None)]),
    st.booleans(),
    st.integers(0, 60),
)
def test_a_game_survives_being_written_and_read(number, options, as_board, length):
    start = deal(number, *options)
    moves = [str(move) for move in random_moves(start, length, number)]
    game = Game.replay(start, [*moves, "restart", *moves]).seek(len(moves) // 2)
    record = Record.of_board(start) if as_board else Record.of_deal(number, *options)
    assert read_game(game_text(record.holding(game))).replay() == game


def test_a_game_survives_an_email():
    text = f"\N{BYTE ORDER MARK}\n  {TITLE}  DEAL: 1\n  Moves:\n63\n".replace("\n", "\r\n")
    assert read_game(text).replay().position == deal(1).play("63")


def test_a_numbered_classic_game_gives_no_card_away():
    text = game_text(Record.of_deal(1, "classic"))
    assert not {str(card) for card in deal(1, "classic").stock} & set(text.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TITLE + "Deal: 1\nMoves: 63 11", "Move 2 .* already on that pile"),
        (TITLE + "Deal: 1\nMoves: 63 99", "Move 2 .*'99' is not a move"),
        (TITLE + "Deal: 0", "not a deal number"),
        (TITLE + "Deal: 1\nRules: poker", "not a rule set"),
        (TITLE + "Deal: 1\nRule: classic", "'rule: classic' is not"),
        (TITLE.replace("1", "2") + "Deal: 1", "newer format"),
    ],
)
def test_a_faulty_game_is_refused_with_its_cause(text, message):
    with pytest.raises(GameError, match=message):
        read_game(text)


def test_a_fault_in_the_board_is_found_on_its_own_line():
    with pytest.raises(BoardError, match="Line 3"):
        read_game(TITLE + str(deal(1)).replace("JD", "XX"))
