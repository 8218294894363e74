import os
import re
import subprocess
import sys

import pytest

from little_spider import deal
from little_spider.activities import Wanted, starting
from little_spider.api.views import table_view
from little_spider.cli.solver_process import SolverProcess
from little_spider.content import puzzles
from little_spider.shapes import plain
from little_spider.storage import LOCAL_PLAYER
from little_spider.terminal import Printed, choose_language, has_colour
from little_spider.terminal.language import command_names, command_words
from little_spider.words import Words, languages
from tests.playing import catalogued, new_deal, play
from tests.processes import PATIENCE_SECONDS, command, running
from tests.rules.games import board


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_a_game_is_won_over_a_pipe_and_counts_at_the_table(type_in, table, rules):
    number, line = catalogued(rules)
    printed = type_in("\n".join([*line, "statistics"]), number, "--rules", rules)
    assert "Flawless! You won without a slip." in printed
    assert "What next? [next]\nPlayed: 1. Won: 1. Flawless: 1. Without help: 1." in printed
    assert "\x1b" not in printed
    assert table.look().game.position.is_won


def test_hints_alone_win_and_count_as_help(type_in):
    number, line = catalogued(grade="hard")
    assert "You won, with hints" in type_in("p\n" * len(line), number)


def test_a_game_begun_at_the_table_goes_on_with_its_undo(type_in, table):
    new_deal(table, 1)
    play(table, "27")
    assert "Deal 1, Open, 1 move\n" in type_in("undo")
    assert table.look().game.position == deal(1)


def test_a_line_stops_at_its_first_refused_move_and_says_why(type_in, table):
    assert "12: A card goes only on a top card that is one rank" in type_in("27, 12, 36", 1)
    assert table.look().game.line() == ("27",)


@pytest.mark.parametrize("typed", ["99", "new sideways", "\x1b[2J", "x" * 5000, "new ²"])
def test_what_is_not_understood_is_named_briefly_and_changes_nothing(type_in, table, typed):
    last = type_in(typed, 1).splitlines()[-1]
    assert re.search("is not a move or a command|is not a deal number", last)
    assert last.isprintable()
    assert len(last) < 150
    assert table.look().game.position == deal(1)


@pytest.mark.parametrize("backend", [SolverProcess])
def test_the_review_finds_the_move_that_lost_and_rescue_goes_back(type_in, table, lay):
    lay(board("AS QH 2C KD", {1: "AC", 5: "KH"}))
    printed = type_in("1f\nverdict\nreview\nrescue\n51 finish")
    assert "Cannot be won." in printed
    assert "Just a slip" in printed
    assert "1 slip" in printed
    assert "A♣ to its foundation" in printed
    assert "[51 1f" in printed
    assert table.look().game.position.is_won


def test_moves_are_tried_and_then_taken_back_or_kept(type_in, table, lay):
    start = lay(board("AS QH 2C KD", {1: "AC", 5: "KH"}))
    printed = type_in("try 1f verdict back")
    assert "You are looking ahead." in printed
    assert "Cannot be won" not in printed
    assert table.look().game.position == start
    assert "Just a slip" in type_in("try 1f keep")
    assert table.look().record.slip_count == 1


@pytest.mark.parametrize("words", ["short", "daily short", "short daily", "short 2026-01-01"])
def test_the_short_daily_game_is_played_in_a_terminal(type_in, table, words):
    assert "Short daily game" in type_in(f"new 1 classic\nnew {words}")
    assert table.look().game.position.cards_left == 24


def test_a_card_is_fetched_by_its_name(type_in, table, lay):
    lay(
        board(
            "TS 4H TC 5D",
            {1: "KS QS", 2: "JS QC", 3: "KC", 4: "JC", 5: "3H 2H AH", 6: "AD", 7: "4D 3D 2D"},
        )
    )
    assert "Add the card to fetch" in type_in("fetch")
    assert "as it lies" in type_in("fetch jc")
    assert "The table played 23." in type_in("fetch js 2f")
    assert table.look().game.line() == ("23", "2f")


def test_what_an_offer_says_to_type_takes_it_up(type_in, table):
    table.put(starting("lesson", Wanted("whole-game")))
    assert "[next]" in type_in("table")
    type_in("next")
    assert table.look().game.move_count
    puzzle = next(iter(puzzles().values()))
    table.put(starting("puzzle", Wanted(puzzle.id)))
    assert "[learn]" in type_in(puzzle.traps.split()[0])
    type_in("learn")
    assert table.look().record.activity == "lesson"


def test_the_next_puzzle_keeps_its_theme(type_in, table):
    theme = next(iter(puzzles().values())).group
    type_in(f"puzzle {theme}\nnext")
    assert table.look().record.theme == theme


def test_no_card_of_the_stock_is_shown(type_in):
    printed = type_in("table hint moves", 7, "--rules", "classic")
    assert "Stock: 6 deals left." in printed
    assert [card for card in deal(7, "classic").stock if card.face in printed] == []


def test_a_screen_reader_gets_words_and_only_what_a_move_changed(type_in):
    table, moved = type_in("27\n1", 1, "--spoken").split("Deal 1, Open, 1 move\n")
    assert "Foundation 1: king of diamonds, built down, next queen of diamonds." in table
    assert moved.splitlines() == [
        "Pile 2: two of clubs.",
        "Pile 7: three of diamonds.",
        "Pile 1: six of clubs. 5 cards under it: eight of hearts, queen of hearts, "
        "nine of diamonds, king of clubs, jack of diamonds.",
    ]


def test_the_language_chosen_at_the_table_is_spoken_and_understood(type_in, table):
    table.store.save_settings(LOCAL_PLAYER, {"language": "nb"})
    printed = type_in("nytt klassisk vanskelig\nd\nangre\nhjelp regler\navslutt\nd")
    assert "Klassisk, Vanskelig, 1 trekk" in printed
    assert "{" not in printed
    assert table.look().game.move_count == 0


def test_a_command_may_be_two_words_and_its_older_name_still_works(type_in, table):
    type_in("27 36 angre angre gjør om gjenopprett", 1, "--language", "nb")
    assert table.look().game.line() == ("27", "36")


@pytest.mark.parametrize("language", languages())
def test_the_help_lists_every_command_and_no_word_means_two(type_in, language):
    say, printed = Words(language), type_in("?", 1, "--language", language)
    own, _ = say.each("terminal.commands")
    for name, command_ in own.items():
        assert command_["about"] in printed
        for words in (say, Words("en")):
            assert {command_names(say)[word] for word in command_words(words, name)} == {name}


def test_errors_before_and_during_a_game_are_in_its_language(run, tmp_path):
    options = ["--text", "--language", "nb", "--data-dir", tmp_path]
    assert "«51r» er ikke navnet på en kabal" in run("51r", *options).err
    assert "Linjen er for lang" in run(*options, stdin="x" * 70_000).err


def test_a_run_moves_as_many_cards_as_asked_and_is_one_step(type_in, table, lay):
    start = lay(board("AS 9H 2C QD", {1: "AC KH QH JH", 2: "KD TH"}))
    assert "12: J♥ onto 10♥ (12x4)" in type_in("moves\n12x3")
    assert table.look().game.line() == ("12",) * 3
    type_in("undo")
    assert table.look().game.position == start
    type_in("12* undo 2f*")
    assert table.look().game.line() == ("2f",) * 2


def test_a_run_that_breaks_off_moves_nothing(type_in, table):
    assert "27x3: A card goes only on a top card" in type_in("27x3", 1)
    assert table.look().game.line() == ()


def test_a_closing_card_has_a_star_unless_that_is_switched_off(type_in, table, lay):
    lay(board("AS QH 2C KD", {1: "AC", 5: "KH"}))
    printed = type_in("")
    assert [line for line in printed.splitlines() if "*" in line] == [" 1 *A♣"]
    assert "Closing card: A♣." in printed
    table.store.save_settings(LOCAL_PLAYER, {"mark_closing": False})
    assert not re.search(r"\*|Closing", type_in(""))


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


def test_colour_changes_nothing_but_the_colour(table):
    view = plain(table_view(new_deal(table, 51)))
    coloured, bare = (
        "\n".join(Printed(Words("en"), colour=colour).table(view)) for colour in (True, False)
    )
    assert coloured != bare
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == bare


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
