import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from little_spider import deal
from little_spider.games import LOCAL_PLAYER, Players, Store, Table
from little_spider.terminal import Printed, Words, choose_language, has_colour
from tests.playing import catalogued, play
from tests.processes import PATIENCE_SECONDS, command, running


@pytest.fixture
def sit(run, tmp_path, monkeypatch):
    """Types the lines, and returns what was printed."""
    monkeypatch.setenv("LANGUAGE", "en")

    def sit(typed, *options):
        outcome = run("play", "--text", "--data-dir", tmp_path, *options, stdin=typed)
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.out

    return sit


@pytest.fixture
def table(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield Table(store, LOCAL_PLAYER)


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_a_game_is_won_over_a_pipe_and_counts_at_the_table(sit, table, rules):
    number, line = catalogued(rules)
    printed = sit("\n".join([*line, "statistics"]), number, "--rules", rules)
    assert "You won!\nPlayed: 1. Won: 1. On your own: 1." in printed
    assert "\x1b" not in printed
    assert table.look().game.position.is_won


def test_hints_alone_win_and_count_as_help(sit):
    number, line = catalogued(grade="hard")
    assert "You won, with the coach" in sit("p\n" * len(line), number)


def test_a_game_begun_at_the_table_goes_on_with_its_undo(sit, table):
    table.new_deal(1)
    play(table, "27")
    assert "Deal 1, Open, 1 move\n" in sit("undo")
    assert table.look().game.position == deal(1)


def test_a_line_stops_at_its_first_refused_move_and_says_why(sit, table):
    assert "12: A card goes only on a card one rank higher or lower." in sit("27, 12, 36", 1)
    assert table.look().game.line() == ("27",)


@pytest.mark.parametrize("typed", ["99", "new sideways", "\x1b[2J", "x" * 5000, "new ²"])
def test_what_is_not_understood_is_named_briefly_and_changes_nothing(sit, table, typed):
    last = sit(typed, 1).splitlines()[-1]
    assert re.search("is not a move or a command|no such deal", last)
    assert last.isprintable()
    assert len(last) < 150
    assert table.look().game.position == deal(1)


def test_the_review_finds_the_move_that_lost_and_rescue_goes_back(sit, table):
    table.new_from_text("Foundations: AS QH 2C KD\nAC\n-\n-\n-\nKH\n-\n-\n-")
    printed = sit("1f\nverdict\nreview\nrescue\n51 finish")
    assert "No moves left.\nCannot be won." in printed
    assert "Move 1 lost the game: A♣ to its foundation." in printed
    assert table.look().game.position.is_won


def test_no_card_of_the_stock_is_shown(sit):
    printed = sit("table hint moves", 7, "--rules", "classic")
    assert "Stock: 6 deals left." in printed
    assert [card for card in deal(7, "classic").stock if card.face in printed] == []


def test_a_screen_reader_gets_words_and_only_what_a_move_changed(sit):
    table, moved = sit("27\n1", 1, "--spoken").split("Deal 1, Open, 1 move\n")
    assert "Foundation 1: king of diamonds, built down, next queen of diamonds." in table
    assert moved.splitlines() == [
        "Pile 2: two of clubs.",
        "Pile 7: three of diamonds.",
        "Pile 1: six of clubs. 5 cards under it: eight of hearts, queen of hearts, "
        "nine of diamonds, king of clubs, jack of diamonds.",
    ]


def test_the_language_chosen_at_the_table_is_spoken_and_understood(sit, table):
    Players(table.store).save_settings(LOCAL_PLAYER, {"language": "nb"})
    printed = sit("nytt klassisk vanskelig\nd\nangre\nhjelp regler\navslutt\nd")
    assert "Klassisk, Vanskelig, 1 trekk" in printed
    assert "{" not in printed
    assert table.look().game.move_count == 0


@pytest.mark.parametrize(
    ("system", "code"), [("nb_NO.UTF-8", "nb"), ("sv:nn_NO:en", "nb"), ("de_DE", "en"), ("C", "en")]
)
def test_the_systems_language_is_the_default(monkeypatch, system, code):
    monkeypatch.setenv("LANGUAGE", system)
    assert choose_language("") == code


@pytest.mark.parametrize(
    "options", [["--text", "--language", "xx"], ["--text", "--port", 1], ["--language", "nb"]]
)
def test_options_that_do_not_fit_are_refused(run, tmp_path, options):
    outcome = run("play", "--data-dir", tmp_path, *options)
    assert (outcome.status, outcome.out) == (2, "")
    assert re.search("language|--port", outcome.err)


def test_colour_changes_nothing_but_the_colour():
    coloured, plain = (
        "\n".join(Printed(Words("en"), colour=colour).table(deal(1))) for colour in (True, False)
    )
    assert coloured != plain
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_unless_it_asks_for_none(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    ours, theirs = os.openpty()
    with os.fdopen(ours), os.fdopen(theirs, "w") as terminal:
        assert has_colour(terminal)
        monkeypatch.setenv("NO_COLOR", "1")
        assert not has_colour(terminal)


def test_a_move_is_refused_if_the_game_has_moved_on_elsewhere(tmp_path, table):
    words = command("play", 1, "--text", "--language", "en", "--data-dir", tmp_path)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with running(words, env=os.environ | {"PYTHONUTF8": "1"}, **pipes) as terminal:
        next(line for line in terminal.stdout if line.startswith(" 8"))
        play(table, "27")
        assert "moved on in another window" in terminal.communicate("36\n", PATIENCE_SECONDS)[0]
    assert table.look().game.line() == ("27",)
