import re
from typing import get_args

import pytest

from little_spider.activities.puzzle import THEMES
from little_spider.coach import Aim, Cause
from little_spider.games.errors import Code
from little_spider.games.record import Help
from little_spider.notation import parse_board
from little_spider.rules import RULE_SETS, Refusal
from little_spider.terminal.language import choose_language
from little_spider.words import FOLDER, Words, languages, phrase
from tests.languages import add_polish, blanks, language_file, phrases
from tests.rules.games import STAIRS, board, in_columns

OTHERS = [code for code in languages() if code != "en"]


def texts(code):
    return {key: " ".join(forms.values()) for key, forms in phrases(code).items()}


@pytest.mark.parametrize("code", languages())
def test_a_language_has_every_phrase_with_the_same_blanks_in_each_of_its_plural_forms(code):
    english, own = phrases("en"), phrases(code)
    assert own.keys() == english.keys()
    plural = {*language_file(code)["plurals"], "other"}
    for key, forms in own.items():
        wanted = blanks(english[key]["other"])
        assert (key, set(forms)) == (key, plural if len(english[key]) > 1 else {"other"})
        assert (key, blanks(forms["other"])) == (key, wanted)
        assert [it for it in forms.values() if blanks(it) - {"count"} != wanted - {"count"}] == []


def test_a_language_is_one_file(tmp_path, monkeypatch):
    add_polish(tmp_path / "languages", monkeypatch)
    monkeypatch.setenv("LANGUAGE", "pl_PL.UTF-8")
    assert "pl" in languages()
    say = Words(choose_language(""))
    moves = [say("won.moves", count=count) for count in (1, 2, 5, 12, 22)]
    assert moves == ["1 ruch", "2 ruchy", "5 ruchów", "12 ruchów", "22 ruchy"]
    assert say("table.deals_left", count=2) == Words("en")("table.deals_left", count=2)


@pytest.mark.parametrize("code", OTHERS)
def test_no_file_but_its_own_holds_anything_for_a_language(code):
    """A line may say which other names a system has for it."""
    named = re.compile(rf"""["'`]{code}["'`]|\b{code}\.json""")
    lines = (
        line
        for path in FOLDER.parent.rglob("*")
        if path.suffix in (".py", ".js", ".html", ".css") and "notation" not in path.parts
        for line in path.read_text(encoding="utf-8").splitlines()
    )
    assert [it for it in lines if named.search(it) and not re.search(r"\b(no|nn)\b", it)] == []


def test_every_code_that_the_program_gives_has_a_phrase():
    wanted = {
        *(f"refusals.{refusal.name.lower()}" for refusal in Refusal),
        *(f"hints.{kind}.{aim}" for aim in Aim for kind in ("aims", "goals")),
        *(f"causes.{cause}" for cause in Cause),
        *(f"errors.{code}" for code in get_args(Code)),
        *(f"notes.won_helped.{kind}" for kind in get_args(Help)),
        *(f"techniques.{theme}.name" for theme in THEMES),
        *(f"rules.{rules}.about" for rules in RULE_SETS),
    }
    assert wanted - phrases("en").keys() == set()


@pytest.mark.parametrize("code", OTHERS)
def test_no_sentence_is_left_in_english(code):
    english = re.compile(r"\b(the|and|is|not|of|with|card|game|pile|move|stock|rules)\b", re.I)
    bare = {key: re.sub(r"\{\w+\}", "", text) for key, text in texts(code).items()}
    assert [key for key, text in bare.items() if english.search(text)] == []


@pytest.mark.parametrize("code", languages())
def test_the_reader_takes_the_lines_that_its_errors_advise(code):
    def advised(fault):
        return re.findall("[“«]([^”»]*: [^”»]*)[”»]", texts(code)[f"board_faults.{fault}"])

    rows, columns = (f"{line}\n{in_columns(STAIRS)}" for line in advised("rows_or_columns"))
    assert parse_board(columns) == STAIRS != parse_board(rows)
    piles = str(STAIRS).partition("\n")[2]
    assert parse_board("\n".join([*advised("no_foundations"), piles])) == STAIRS
    ending = board("QH KD 2S AC", {1: "AS", 8: "KH"}, stock="-")
    lines = [*advised("rules_missing"), *str(ending).splitlines()[1:-1], *advised("stock_unknown")]
    assert parse_board("\n".join(lines)) == ending


def test_a_phrase_takes_its_plural_its_cards_and_its_parts():
    cards = list(STAIRS.piles[7])
    said = phrase("hints.goals.home", card=cards, count=3)
    assert Words("nb").tell(said) == "Legg 10♥, Q♠ og 6♥ på grunnbunkene."
    said = phrase("review.lost_by_move", number=3, move=phrase("moves.home", card=cards[0]))
    assert Words("en").tell(said) == "Move 3 lost the game: 10♥ to its foundation."
    assert [Words("en")("won.moves", count=n) for n in (0, 1)] == ["0 moves", "1 move"]


def test_amounts_have_their_digits_grouped_and_deals_do_not():
    assert "10,000 moves" in Words("en")("limits.moves", limit=10_000)
    assert "10\u00a0000 trekk" in Words("nb")("limits.moves", limit=10_000)
    assert Words("en")("game.deal", deal=10_000) == "Deal 10000"


def test_a_users_text_in_a_blank_stays_text():
    assert Words()("board_faults.not_a_card", word="{line}", line=3).startswith("Line 3: “{line}”")
