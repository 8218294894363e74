import re
from pathlib import Path

import pytest

import little_spider
from little_spider.api import ApiError
from little_spider.rules import Refusal
from little_spider.web.errors import STATUS
from tests.api.players import LANGUAGES

# How the source names a sentence, and where that is in the language files.
NAMINGS = {
    r'\bphrase\(\s*"([\w.]+)"': "",
    r'\bimpossible\(\s*"(\w+)"': "impossible.",
    r'\b_refusal\(\s*"(\w+)"': "archive_faults.",
    r'\bBoardError\(\s*"(\w+)"': "board_faults.",
    r'\bNotationError.of\(\s*"(\w+)"': "notation_faults.",
}


def named_in_the_source():
    for path in Path(little_spider.__file__).parent.rglob("*.py"):
        for naming, prefix in NAMINGS.items():
            yield from (prefix + key for key in re.findall(naming, path.read_text("utf-8")))


def test_every_error_and_every_sentence_in_the_source_has_words_in_every_language():
    wanted = [f"errors.{code}" for code in STATUS]
    wanted += [f"refusals.{refusal.name.lower()}" for refusal in Refusal]
    wanted += named_in_the_source()
    assert "impossible.undo" in wanted
    assert [key for key in wanted for words in LANGUAGES if not words.each(key)[0]] == []


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("table/move", {"move": "9f"}, "bad_move"),
        ("table/move", {"move": "d"}, "illegal_move"),
        ("table/redo", {}, "not_possible"),
        ("table/restart", {}, "not_possible"),
        ("table/finish", {}, "not_possible"),
        ("table/undo", {"revision": "soon"}, "bad_request"),
        ("table/reopen", {"game": "gone"}, "not_found"),
        ("new/text", {"text": ""}, "bad_board"),
        ("new/text", {"text": "Foundations: KD KH AS AC\n1: 5H 5H"}, "bad_board"),
        ("new/text", {"text": "x" * 200_000}, "bad_board"),
        ("new/text", {"text": "Little Spider game, format 9\nDeal: 1"}, "bad_game"),
        ("new/text", {"text": "Little Spider game, format 1\nDeal: 1\nMoves: 63 12"}, "bad_game"),
        ("new/text", {"text": "Little Spider game, format 1\nDeal: 1\nAces: blue"}, "bad_game"),
        ("new/text", {"text": "Little Spider game, format 2\nDeal: 1\nChoices: F9"}, "bad_game"),
        ("nowhere", {}, "not_found"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_error_reaches_a_norwegian_player_with_no_english_in_it(player, route, body, code):
    player.deal(1)
    with pytest.raises(ApiError) as raised:
        player.post(route, **body)
    view = raised.value.view
    english, norwegian = (words.tell(*view.sentences) for words in LANGUAGES[:2])
    assert (view.code, english != norwegian) == (code, True)
    assert not re.search(r"\b(the|is|not|cannot|of|and)\b", norwegian, re.IGNORECASE)
