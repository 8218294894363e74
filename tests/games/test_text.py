import pytest
from hypothesis import given
from hypothesis import strategies as st

from little_spider.games import BY_HAND, Game, GameError, Record, game_text
from little_spider.games.text import link_query, read_game
from little_spider.notation import parse_board
from little_spider.rules import SET_UPS, BoardError, NotationError, deal
from tests.games.tables import open_text
from tests.playing import random_moves
from tests.shared import ROOT, shared_path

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
    assert read_game(game_text(record.holding(game)))[0].replay() == game


def test_a_game_survives_an_email():
    text = f"\N{BYTE ORDER MARK}\n  {TITLE}  DEAL: 1\n  Moves:\n63\n".replace("\n", "\r\n")
    assert read_game(text)[0].replay().position == deal(1).play("63")


def test_a_numbered_classic_game_gives_no_card_away():
    text = game_text(Record.of_deal(1, "classic"))
    assert not {str(card) for card in deal(1, "classic").stock} & set(text.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TITLE + "Deal: 1\nMoves: 63 11", "Move 2 .* already on that pile"),
        (TITLE + "Deal: 1\nMoves: 63 99", "Move 2 .*“99” is not a move"),
        (TITLE + "Deal: 0", "not a deal number"),
        (TITLE + "Deal: 1\nRules: poker", "not a rule set"),
        (TITLE + "Deal: 1\nRulez: classic", "Line 3: “Rulez” is not a label"),
        (str(deal(1, "open+fill")), "open.fill is a variant"),
        (TITLE.replace("1", "3") + "Deal: 1", "newer format"),
    ],
)
def test_a_faulty_game_is_refused_with_its_cause(text, message):
    with pytest.raises(GameError, match=message):
        read_game(text)


def test_a_fault_in_the_board_is_found_on_its_own_line():
    with pytest.raises(BoardError, match="Line 3"):
        read_game(TITLE + str(deal(1)).replace("JD", "XX"))


@given(st.integers(1, 10**6), st.sampled_from(SET_UPS), st.integers(1, 40))
def test_a_set_up_and_steps_survive_as_text_and_the_set_up_as_a_link(number, set_up, length):
    start, record = deal(f"{number}{set_up}"), Record.of_deal(f"{number}{set_up}", "open")
    game, moves = Game.replay(start), random_moves(start, length, number)
    for first in range(0, len(moves), 3):
        game = game.play(*moves[first : first + 3])
    game = game.seek(len(moves) // 2)
    assert read_game(game_text(record.holding(game)))[0].replay() == game
    assert read_game(f"https://example.org/?{link_query(record)}")[0].start() == start


@pytest.mark.parametrize(
    ("record", "version"),
    [
        (Record(rules="open", deal="1", actions="63 27"), 1),
        (Record(rules="open", deal="1", actions="63 +27"), 2),
        (Record.of_deal("51r-HCDS", "open"), 2),
        (Record.of_deal(51, "open", dealer=BY_HAND), 2),
    ],
)
def test_a_game_is_written_in_the_oldest_format_that_holds_it(record, version):
    assert game_text(record).startswith(f"Little Spider game, format {version}\n")


def test_only_moves_that_come_with_the_text_count_as_help(table):
    assert open_text(table, TITLE + "Deal: 1\nMoves: 63").record.help == "text"
    assert not open_text(table, TITLE + "Deal: 1\nMoves:").record.helped
    assert not open_text(table, str(deal(1))).record.helped


SENDINGS = {
    "in a letter": lambda text: f"Hi,\n\nis move 12 the slip?\n\n{text}\nThanks\n-- \nOn the train",
    "with mail headers": lambda text: f"Subject: Deal: help!\nDate: 17 May\n\n{text}",
    "quoted": lambda text: "".join(f"> {line}" for line in text.splitlines(keepends=True)),
    "quoted twice": lambda text: "".join(f">> {line}" for line in text.splitlines(keepends=True)),
    "fenced": lambda text: f"```text\n{text}```\n",
    "on one line": lambda text: " ".join(text.split()),
    "with no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "with CR": lambda text: text.replace("\n", "\r"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "in capitals": str.upper,
    "beside a link": lambda text: f"{text}\nhttps://example.org/?deal=7&rules=open\n",
}


@pytest.mark.parametrize("send", SENDINGS.values(), ids=SENDINGS)
@pytest.mark.parametrize(
    "record",
    [
        Record.of_deal(1, "open"),
        Record.of_deal("7r-HCDS", "open"),
        Record.of_deal(2, "classic"),
        Record.of_board(deal(1)),
        Record.of_board(deal(2, "classic")),
    ],
    ids=["number", "name", "classic", "typed", "typed classic"],
)
def test_a_game_opens_with_its_moves_however_it_is_sent(table, record, send):
    start = record.start()
    *moves, last = random_moves(start, 40, 0)
    game = Game.replay(start, map(str, moves[:-1])).play(moves[-1], last).undo()
    assert open_text(table, send(game_text(record.holding(game)))).game == game


def test_the_shared_cases_of_games_open_where_they_are_meant_to(table):
    meant = sorted(shared_path("cases").glob("game-*.meant.txt"))
    assert meant
    for path in meant:
        text = path.with_name(path.name.replace(".meant", "")).read_bytes().decode()
        assert open_text(table, text).game.position == parse_board(path.read_bytes()), path.name


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("http://127.0.0.1:8052/?deal=51&rules=open", deal(51)),
        ("Try this one: https://example.org/cards/?deal=51.", deal(51)),
        ("(https://example.org/?deal=51r-HCDS)", deal("51r-HCDS")),
        ("<https://example.org/?rules=classic&amp;deal=2>", deal(2, "classic")),
        ("«https://example.org/?deal=7&aces=black»!", deal(7, aces="black")),
        ("https://example.org/?deal=51&dealer=careful#top", deal(51, dealer="careful")),
        (" 51r-hcds\n", deal("51r-HCDS")),
    ],
    ids=range(7),
)
def test_a_pasted_link_or_name_opens_its_deal(table, text, start):
    assert open_text(table, text).game.position == start


def test_a_link_to_a_deal_that_cannot_be_says_what_is_expected(table):
    with pytest.raises(NotationError, match="51r-HCDS"):
        open_text(table, "https://example.org/?deal=7r-HHHH")


def test_the_manuals_example_is_a_game_as_it_is_written():
    page = (ROOT / "docs" / "saves.md").read_text(encoding="utf-8")
    example = page.partition("```text\n")[2].partition("```")[0]
    assert game_text(read_game(example)[0]) == example
