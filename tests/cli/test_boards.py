"""Every command takes a deal, its set-up and a board's text in the same way."""

from contextlib import closing

import pytest

from little_spider import deal, parse_board
from little_spider.rules import find_deal
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.table import Table
from tests.rules.games import STAIRS, in_columns

CAREFUL = find_deal(2, dealer="careful")
SET_UPS = [
    [CAREFUL.name],
    [CAREFUL.name.swapcase()],
    [2, "--dealer", "careful"],
    [2, "--aces", CAREFUL.set_up.aces, "--order", CAREFUL.set_up.order.lower()],
]


@pytest.mark.parametrize("words", SET_UPS, ids=str)
def test_a_set_up_means_the_same_in_every_command(run, tmp_path, words):
    assert CAREFUL.start() != deal(2)
    for name in ("deal", "replay"):
        assert parse_board(run(name, *words).out) == CAREFUL.start()
    for name in ("solve", "analyse"):
        assert run(name, *words, "--positions", 1).out.startswith(f"Deal {CAREFUL.name}: ")
    run("play", *words, "--text", "--data-dir", tmp_path)
    with closing(GameStore(tmp_path)) as store:
        assert Table(store, LOCAL_PLAYER).look().game.position == CAREFUL.start()


@pytest.mark.parametrize(
    "command", ["deal", "replay", "solve", "analyse", "study --deals", "play --text"]
)
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("51r-HCD", "as in 51r-HCDS"),
        ("51x-HCDS", "as in 51r-HCDS"),
        ("51 --order HHCD", "each of C, D, H and S once"),
        ("51 --order=", "each of C, D, H and S once"),
        ("51 --dealer lucky", "careful"),
        ("51 --dealer careful --aces red", "neither can be given"),
        ("51 --dealer plain --order HCDS", "neither can be given"),
        ("51r-HCDS --dealer careful", "neither can be given"),
        ("51r-HCDS --aces black", "has its set-up in its name"),
        ("51r-HCDS --rules classic", "cannot be chosen"),
        ("51 --rules classic --dealer careful", "cannot be chosen"),
    ],
)
def test_a_set_up_that_cannot_be_is_told_what_is_expected(
    run, tmp_path, monkeypatch, command, words, cause
):
    monkeypatch.setenv("LANGUAGE", "en")
    folder = ["--data-dir", tmp_path / "games"] if command.startswith("play") else []
    outcome = run(*command.split(), *words.split(), *folder)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert list(tmp_path.iterdir()) == []


def test_a_file_comes_before_a_deals_name_but_not_before_its_number(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("51r-HCDS", "51"):
        (tmp_path / name).write_text(str(deal(1)))
    read = [parse_board(run("replay", name).out) for name in ("51r-HCDS", "./51", "51")]
    assert read == [deal(1), deal(1), deal(51)]


def test_piles_in_columns_are_read_as_such(run):
    assert parse_board(run("replay", "-", stdin=in_columns(deal(51))).out) == deal(51)


def test_where_rows_and_columns_both_fit_the_user_chooses(run):
    text = in_columns(STAIRS)
    asked = run("solve", "-", stdin=text)
    assert (asked.status, asked.out) == (2, "")
    assert "--piles rows or --piles columns" in asked.err
    columns, rows = (
        run("replay", "-", "--piles", way, stdin=text).out for way in ("columns", "rows")
    )
    assert parse_board(columns) == STAIRS != parse_board(rows)


def test_a_board_may_be_typed_in_norwegian_initials(run):
    text = "Grunnbunker: SE HD Kl2 RK\n1: KlE\n2:\n3:\n4:\n5: HK\n6:\n7:\n8:"
    assert run("replay", "-", "51 1f 1f", "--json", stdin=text).json["won"]
