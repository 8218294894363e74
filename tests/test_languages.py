import json
import re
from functools import cache
from typing import get_args

import pytest

from little_spider.activities.lesson import Topic
from little_spider.coach import Aim, Cause
from little_spider.coach.puzzles import THEMES
from little_spider.games.errors import Code
from little_spider.games.record import Help
from little_spider.rules import RULE_SETS, BoardFault, NotationFault, Refusal, parse_board
from little_spider.words import FOLDER, Words, languages, phrase
from tests.rules.games import STAIRS, board, in_columns

OTHERS = [code for code in languages() if code != "en"]
BLANK = r"\$?\{[^{}]*\}"  # in an f-string or a template


@cache
def phrases(code):
    def flattened(prefix, entry):
        if isinstance(entry, str):
            yield prefix[1:], entry
        else:
            for name, inner in entry.items():
                yield from flattened(f"{prefix}.{name}", inner)

    return dict(flattened("", json.loads((FOLDER / f"{code}.json").read_bytes())))


def blanks(text):
    return set(re.findall(r"\{\w+\}", text))


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_phrase_with_the_same_blanks(code):
    english, other = ({key: blanks(text) for key, text in phrases(c).items()} for c in ("en", code))
    assert other == english


def test_every_code_that_the_program_gives_has_a_phrase():
    wanted = {
        *(f"refusals.{refusal.name.lower()}" for refusal in Refusal),
        *(f"board_faults.{fault.name.lower()}" for fault in BoardFault),
        *(f"notation_faults.{fault.name.lower()}" for fault in NotationFault),
        *(f"hints.{kind}.{aim}" for aim in Aim for kind in ("aims", "goals")),
        *(f"causes.{cause}" for cause in Cause),
        *(f"errors.{code}" for code in get_args(Code)),
        *(f"notes.won_helped.{kind}" for kind in get_args(Help)),
        *(f"puzzles.themes.{theme}" for theme in THEMES),
        *(f"lesson.{topic}.text" for topic in Topic),
        *(f"rules.{rules}.about" for rules in RULE_SETS),
    }
    assert wanted - keys() == set()


def keys():
    """With singular and plural as one."""
    return {re.sub(r"\.(one|other)$", "", key) if is_plural(key) else key for key in phrases("en")}


def is_plural(key):
    return f"{key.rpartition('.')[0]}.one" in phrases("en")


def keys_in_the_source():
    """Each text in quotation marks that starts like a key. Some have a part that is filled in."""
    files = (path for path in FOLDER.parent.rglob("*") if path.suffix in (".py", ".js", ".html"))
    source = "\n".join(path.read_text(encoding="utf-8") for path in files)
    sections = "|".join({key.partition(".")[0] for key in keys()})
    return set(re.findall(rf"""["'`]((?:{sections})\.(?:[\w.]|{BLANK})+)(?=["'`])""", source))


def test_every_key_that_the_source_spells_out_has_a_phrase():
    spelled_out = {key for key in keys_in_the_source() if re.fullmatch(r"[\w.]+\w", key)}
    sections = {key.rpartition(".")[0].rpartition(".")[0] for key in keys()}
    missing = spelled_out - keys() - sections
    assert {key for key in missing if not re.search(r"\.(js|json|tsv|css|py)$", key)} == set()


def test_every_phrase_is_used():
    patterns = [re.sub(rf"{BLANK}|(?<=\.)$", r"\\w*", key) for key in keys_in_the_source()]
    used = re.compile("|".join([*patterns, r"name|thousands|\w+\.title|par\.\w+_by_stock"]))
    assert {key for key in keys() if not used.fullmatch(key)} == set()


@pytest.mark.parametrize("fault", [*BoardFault, *NotationFault], ids=lambda fault: fault.name)
def test_a_fault_has_no_blank_that_the_error_does_not_fill(fault):
    section = "board_faults" if isinstance(fault, BoardFault) else "notation_faults"
    assert blanks(phrases("en")[f"{section}.{fault.name.lower()}"]) <= blanks(fault.value)


@pytest.mark.parametrize("code", OTHERS)
def test_no_sentence_is_left_in_english(code):
    english = re.compile(r"\b(the|and|is|not|of|with|card|game|pile|move|stock|rules)\b", re.I)
    texts = {key: re.sub(r"\{\w+\}", "", text) for key, text in phrases(code).items()}
    assert [key for key, text in texts.items() if english.search(text)] == []


@pytest.mark.parametrize("code", languages())
def test_the_reader_takes_the_lines_that_its_errors_advise(code):
    def advised(fault):
        return re.findall("[“«]([^”»]*: [^”»]*)[”»]", phrases(code)[f"board_faults.{fault}"])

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
    said = phrase("puzzles.failed", move=phrase("moves.home", card=cards[0]))
    assert Words("en").tell(said) == "That loses: 10♥ to its foundation."
    assert [Words("en")("won.moves", count=n) for n in (0, 1)] == ["0 moves", "1 move"]


def test_amounts_have_their_digits_grouped_and_deals_do_not():
    assert "10,000 moves" in Words("en")("limits.moves", limit=10_000)
    assert "10\u00a0000 trekk" in Words("nb")("limits.moves", limit=10_000)
    assert Words("en")("game.deal", deal=10_000) == "Deal 10000"


def test_a_users_text_in_a_blank_stays_text():
    assert Words()("board_faults.not_a_card", word="{line}", line=3).startswith("Line 3: “{line}”")
