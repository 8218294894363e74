"""Boards as people write them. Each way of writing is tried on every kind of position."""

import pickle
import re
import string
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from little_spider.notation import MAX_GAME_BYTES, parse_board
from little_spider.notation.decoding import decode
from little_spider.rules import PACK, BoardError, deal, replay
from little_spider.rules.errors import BoardFault
from tests.rules.games import STAIRS, board, in_columns, positions
from tests.sampling import by_effort
from tests.shared import shared_path

POSITIONS = {
    "open deal": deal(1),
    "open endgame": board("JS JC 3H 2D", {1: "AD", 2: "KC AH KS", 3: "QC", 5: "QS", 6: "2H"}),
    "won": board("KS KC AH AD", {}),
    "classic deal": deal(1, "classic"),
    "classic with a base": replay(deal(32_001, "classic"), ["2f2", "d"]),
    "classic endgame": board("QH KD 2S AC", {1: "AS", 8: "KH"}, stock="-"),
}
OPEN, CLASSIC = str(POSITIONS["open deal"]), str(POSITIONS["classic with a base"])

SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
ENGLISH = {"A": "Ace", "T": "ten", "J": "Jack", "Q": "Queen", "K": "King"}
ENGLISH_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
NORWEGIAN = {"A": "ess", "T": "10", "J": "knekt", "Q": "dame", "K": "konge"}
NORWEGIAN_SUITS = {"C": "kløver", "D": "ruter", "H": "hjerter", "S": "spar"}
INITIALS = {"A": "E", "J": "Kn", "Q": "D"}
LETTERS = {"C": "K", "D": "R", "H": "H", "S": "S"}
CYRILLIC = str.maketrans("ACHJKST", "\u0410\u0421\u041d\u0408\u041a\u0405\u0422")
GREEK = str.maketrans("AHKT", "\u0391\u0397\u039a\u03a4")
NUMBERS = {"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}


def cards(spell):
    return lambda text: re.sub(r"\b([2-9ATJQK])([CDHS])\b", lambda it: spell(it[1], it[2]), text)


def sub(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def both(first, second):
    return lambda text: second(first(text))


def picture(rank, suit):
    return chr(0x1F0A0 + 16 * "SHDC".index(suit) + " A23456789TJ QK".index(rank))


def norwegian_labels(text):
    for english, norwegian in {
        "Rules: classic": "Regler: klassiske",
        "Foundations": "Grunnbunker",
        "Stock": "Stokk",
        r"^(\d)": r"Bunke \1",
        "-$": "tom",
    }.items():
        text = sub(english, norwegian)(text)
    return text


def one_line_for_each_foundation(text):
    def lines(match):
        return "\n".join(f"F{n}: {top}" for n, top in enumerate(match[1].split(), 1))

    return sub("Foundations: (.*)", lines)(text)


no_numbers = sub(r"^\d: ", "")
WAYS = {
    "lower case": str.lower,
    "capitals": str.upper,
    "ranks as numbers": cards(lambda rank, suit: NUMBERS.get(rank, rank) + suit),
    "suit first": cards(lambda rank, suit: suit + NUMBERS.get(rank, rank)),
    "hyphens": cards(lambda rank, suit: f"{suit}-{rank}"),
    "symbols": cards(lambda rank, suit: rank + SYMBOLS[suit]),
    "symbols first": cards(lambda rank, suit: SYMBOLS[suit] + rank),
    "symbols first, no colons": both(cards(lambda r, suit: SYMBOLS[suit] + r), sub(":", "")),
    "hollow symbols": cards(lambda rank, suit: rank + "♧♢♡♤"["CDHS".index(suit)]),
    "emoji": cards(lambda rank, suit: rank + SYMBOLS[suit] + "\ufe0f"),
    "a space in each card": cards(lambda rank, suit: f"{rank} {SYMBOLS[suit]}"),
    "a space in each card, no numbers": both(
        no_numbers, cards(lambda rank, suit: f"{NUMBERS.get(rank, rank)} {SYMBOLS[suit]}")
    ),
    "pictures": cards(picture),
    "English words": cards(lambda r, suit: f"{ENGLISH.get(r, r)} of {ENGLISH_SUITS[suit]},"),
    "Norwegian words": cards(lambda r, suit: f"{NORWEGIAN_SUITS[suit]} {NORWEGIAN.get(r, r)}"),
    "Norwegian initials": cards(lambda rank, suit: INITIALS.get(rank, rank) + SYMBOLS[suit]),
    "Norwegian initials, suit first": cards(lambda r, suit: LETTERS[suit] + INITIALS.get(r, r)),
    "Norwegian initials, rank first": cards(lambda r, suit: INITIALS.get(r, r) + LETTERS[suit]),
    "some Norwegian initials": both(sub("8D", "R8"), both(sub("QH", "HD"), sub("2D", "r2"))),
    "Cyrillic letters": lambda text: re.sub(
        r"\b\w\w\b", lambda it: it[0].translate(CYRILLIC), text
    ),
    "Greek letters": lambda text: re.sub(r"\b\w\w\b", lambda it: it[0].translate(GREEK), text),
    "brackets for an empty pile, no numbers": both(no_numbers, sub("^-$", "[]")),
    "no spaces": sub(r"(?<=[CDHS]) (?=\w)", ""),
    "hyphens between cards": sub(r"(?<=[CDHS]) (?=\w)", "-"),
    "commas": sub(r"(?<!:) |$", ", "),
    "tabs": sub(":? ", "\t"),
    "spreadsheet": both(sub(":? ", ";"), sub("$", ";;;")),
    "spreadsheet with decimals": both(sub(r"^(\d):", r"\1.0"), sub(":? ", ",")),
    "spreadsheet with quotes": both(sub(":? ", '","'), sub("^|$", '"')),
    "spreadsheet with a heading": both(sub(":? ", ","), sub(r"\A", "sep=,\nPile,1,2,3,4,5,6\n")),
    "Markdown table": both(sub(":? |^|$", " | "), sub(r"\A", "| Pile | Cards |\n|---|---|\n")),
    "brackets": sub(": (.*)", r": [\1]"),
    "no numbers": no_numbers,
    "colons alone": sub(r"^\d", ""),
    "list numbers": sub(r"^(\d):", r"\1."),
    "numbers in brackets": sub(r"^(\d):", r"(\1)"),
    "the word pile": sub(r"^(\d):", r"Pile #\1 ="),
    "remarks in labels": sub(r"^(\w+):", r"\1 (left to right):"),
    "dashes for colons": sub(":", " \N{EN DASH}"),
    "Norwegian labels": norwegian_labels,
    "rules in a title": sub("Rules: classic", "Classic rules"),
    "one line for each foundation": one_line_for_each_foundation,
    "cards below their labels": sub(r"(?<!Rules): ", ":\n"),
    "wrapped lines": sub(r"((?:\w\w ){5})", r"\1\n  "),
    "wrapped stock, no numbers": both(no_numbers, sub(r"((?:\w\w ){8})", r"\1\n")),
    "nothing for an empty pile": sub(": -$", ":"),
    "lines in any order": lambda text: "\n".join(reversed(text.splitlines())),
    "the foundations between the rows": sub(r"(Foundations.*\n)((?:[1-4]:.*\n)+)", r"\2\n\1\n"),
    "colons alone, and hyphens on the foundations": both(
        sub(r"^\d", ""), sub("Foundations.*", lambda it: cards("{1}-{0}".format)(it[0]))
    ),
    "bullets": sub("^", "- "),
    "quoted in a mail": sub("^", "> "),
    "bold labels": sub(r"^(\w+):", r"**\1:**"),
    "indented and spaced out": both(sub("^", "\t  "), sub("\n", "  \n\n")),
    "old Mac line ends": sub("\n", "\r"),
    "doubled Windows line ends": sub("\n", "\r\r\n"),
    "no-break spaces": sub(" ", "\u00a0\u200b"),
    "full-width letters": sub(r"[!-~]", lambda it: chr(ord(it[0]) + 0xFEE0)),
    "terminal colours": cards(lambda rank, suit: f"\x1b[31m{rank}{suit}\x1b[0m"),
    "comments": both(sub("$", "  # was 2C 3C"), sub(r"\A", "# 1: AS KS\n// 2: 4D\n")),
    "rulers and fences": lambda text: f"```text\n=====\n{text}\n-----\n```",
}
TITLES = [
    "My game as of Sunday",
    "Deal 1",
    "51",
    "1 January 2026",
    "2026-01-03",
    "3.1.2026 kl. 14:30",
    "Found this in a book",
    "Home game, 2nd try",
    "Rules of thumb do not help here",
    "Deck of cards from grandmother",
    "Upper row:",
    "The queen of hearts is buried",
    "Gikk opp på 96 trekk, 7:21.",
    "Note: stuck, as KD is buried",
]


@pytest.mark.parametrize("way", WAYS)
def test_a_way_of_writing_reads_as_the_same_position(way):
    for position in POSITIONS.values():
        assert parse_board(WAYS[way](str(position))) == position


@pytest.mark.parametrize("title", TITLES)
def test_a_title_or_a_remark_is_passed_over(title):
    for position in POSITIONS.values():
        for text in (str(position), no_numbers(str(position))):
            assert parse_board(f"{title}\n\n{text}\n{title}") == position


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_a_file_may_be_in_any_common_encoding(encoding):
    text = f"Søndagens spill\n{OPEN}\n"
    if encoding.startswith("utf"):
        text = WAYS["symbols"](text)
    assert parse_board(text.encode(encoding)) == deal(1)


@pytest.mark.parametrize("text", ["", "68", "«68»", "1\u00a0218\n", "Deal: 68\nMoves: 5→7", "Åpen"])
def test_a_text_too_short_to_guess_from_is_decoded_as_it_was_written(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be", "cp1252"):
        with suppress(UnicodeEncodeError):
            assert decode(text.encode(encoding)) == text


def test_text_that_is_no_file_needs_no_decoder(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert parse_board(OPEN) == deal(1)
    with pytest.raises(ImportError):
        parse_board(OPEN.encode())


def test_a_stock_with_cards_means_the_classic_rules():
    assert str(parse_board(CLASSIC.removeprefix("Rules: classic"))) == CLASSIC


def test_the_direction_of_a_foundation_follows_from_the_cards_that_remain():
    up = board("7S KC AH AD", {1: "8S 9S TS JS QS KS"})
    down = board("7S AC KH KD", {1: "AS 2S 3S 4S 5S 6S"})
    assert (str(up.foundations[0][0]), str(down.foundations[0][0])) == ("AS", "KS")


@given(positions(), st.sampled_from([" ", "   ", "\t", ";", " | "]), st.booleans())
def test_piles_may_stand_in_columns(position, between, heading):
    blank = "  " if between.isspace() and between != "\t" else ""
    text = in_columns(position, between, blank, heading)
    assert parse_board(text, piles="columns") == position
    lengths = [len(pile) for pile in position.piles]
    if heading or max(lengths) != 8 or lengths != sorted(lengths, reverse=True):
        assert parse_board(text) == position


def test_a_text_that_fits_as_rows_and_as_columns_is_read_as_its_writer_says():
    text = in_columns(STAIRS)
    assert parse_board(text, piles="columns") == parse_board(f"Piles: columns\n{text}") == STAIRS
    as_rows = parse_board(text, piles="rows")
    assert as_rows == parse_board(f"{text}\nBunker: rader") != STAIRS
    assert as_rows.piles[0] == tuple(pile[0] for pile in STAIRS.piles)


@pytest.mark.parametrize(("between", "blank"), [(" ", "  "), ("\t", ""), (";", "")])
@pytest.mark.parametrize(
    ("depths", "code"),
    [
        ([8, 8, 0, 8, 6, 6, 6, 6], "rows_or_columns"),
        ([8, 6, 8, 8, 6, 6, 6, 0], "rows_or_columns"),
        ([7, 7, 0, 7, 7, 7, 7, 6], "piles_in_columns"),
    ],
    ids=str,
)
def test_columns_with_an_unmarked_empty_pile_are_not_taken_for_rows(depths, code, between, blank):
    cards = iter(sum(deal(1).piles, ()))
    position = replace(deal(1), piles=tuple(tuple(islice(cards, depth)) for depth in depths))
    text = in_columns(position, between, blank).replace(" -", blank)
    assert refusal(text).code == code
    assert refusal(f"Piles: columns\n{text}").code == "piles_in_columns"


@given(positions(), st.sampled_from([" ", "   ", "\t", ";"]), st.sampled_from(["T", "10"]))
def test_rows_without_labels_are_read_as_rows_unless_the_first_is_eight_long(
    position, between, ten
):
    assume(len(position.piles[0]) != 8)
    text = no_numbers(str(position)).replace(" ", between).replace("T", ten)
    assert parse_board(text) == position


def test_cards_of_uneven_width_make_no_gap_that_would_pass_for_columns():
    text = WAYS["ranks as numbers"](no_numbers(str(STAIRS)))
    assert refusal(text).code == "rows_or_columns"


@pytest.mark.parametrize(
    "name", ["columns-eight-deep", "columns-fresh", "cyrillic-letters", "empty-brackets"]
)
def test_the_sample_boards_as_people_send_them(name):
    sent, meant = (shared_path(f"cases/board-{name}{end}") for end in (".txt", ".meant.txt"))
    assert parse_board(sent.read_bytes()) == parse_board(meant.read_bytes())


GAME = "Little Spider game, format 2\n"
ENDGAME = str(POSITIONS["classic endgame"])
REFUSED = [
    (OPEN + " " * MAX_GAME_BYTES, "too_large", {"limit": 128}),
    ("♠" * (MAX_GAME_BYTES // 2), "too_large", {"limit": 128}),
    (b"PK\x03\x04\x14\x00\x06\x00spreadsheet", "not_text", {}),
    ("Hi\n" * 1001, "too_many_lines", {"limit": 1000}),
    ("", "empty", {}),
    ("Dear diary\n\n", "empty", {}),
    (OPEN.replace("4H", "4X"), "not_a_card", {"line": 3, "word": "4X"}),
    (OPEN.replace("4H", "14H"), "not_a_card", {"line": 3, "word": "14H"}),
    (OPEN.replace("4H", "4"), "not_a_card", {"line": 3, "word": "4"}),
    (OPEN.replace("QD", "DD"), "not_a_card", {"line": 3, "word": "DD"}),
    (no_numbers(OPEN).replace("4H", "4X"), "not_a_card", {"line": 3, "word": "4X"}),
    (in_columns(deal(1)).replace("JS", "JX"), "not_a_card", {"line": 4, "word": "JX"}),
    (OPEN.replace("KD KH AS AC", "K? K? A? A?"), "not_a_card", {"line": 1, "word": "K?"}),
    (re.sub("[CDHS]\\b", "?", OPEN), "not_a_card", {"line": 1, "word": "K?"}),
    (ENDGAME.replace("8: KH", "8: KX"), "not_a_card", {"line": 10, "word": "KX"}),
    (re.sub("Stock.*", "Stock: unknown", CLASSIC), "not_a_card", {"line": 11, "word": "unknown"}),
    (OPEN.replace("1: ", ""), "stray_cards", {"line": 2}),
    (CLASSIC.replace("Stock: ", ""), "stray_cards", {"line": 11}),
    (CLASSIC.replace("Stock: ", "Still to come:\n"), "stray_cards", {"line": 12}),
    (in_columns(deal(1), heading=True).replace(" 2S KS", ""), "piles_in_columns", {"line": 5}),
    (in_columns(STAIRS), "rows_or_columns", {}),
    (re.sub("Stock.*", "Stock: ?? ?? ??", CLASSIC), "stock_unknown", {"line": 11}),
    (OPEN.replace("3:", "2:"), "repeated", {"line": 4, "other_line": 3}),
    (f"{OPEN}\n{deal(2)}", "repeated", {"line": 10, "other_line": 1}),
    (f"Rules: open\n{CLASSIC}", "repeated", {"line": 2, "other_line": 1}),
    (f"Rules: Klondike\n{OPEN}", "unknown_rules", {"line": 1, "word": "klondike"}),
    (ENDGAME.replace("classic", "clasic"), "unknown_rules", {"line": 1, "word": "clasic"}),
    (ENDGAME.replace("Rules: classic", ""), "rules_missing", {"line": 11}),
    (
        "Rules: open\n" + OPEN.replace("6H", "\nStock: 6H"),
        "stock_too_long",
        {"line": 11, "count": 1, "limit": 0},
    ),
    (OPEN.replace("8:", "9:"), "pile_number", {"line": 9, "pile": 9}),
    (OPEN.replace("\n5:", ""), "pile_missing", {"pile": 5}),
    (no_numbers(OPEN.replace("\n5:", "")), "pile_count", {"count": 7}),
    (OPEN.partition("\n")[2], "no_foundations", {}),
    (OPEN.replace(" AC", ""), "foundation_count", {"line": 1, "count": 3}),
    (CLASSIC.replace("- AC", "- - AC"), "foundation_count", {"line": 2, "count": 5}),
    (OPEN.replace("AC", "-") + " AC", "foundation_empty", {"line": 1}),
    (
        OPEN.replace("KH", "AD"),
        "foundation_suit_twice",
        {"line": 1, "card": "KD", "other_card": "AD"},
    ),
    (OPEN.replace("AH", "KH").replace("KH", "AH", 1), "foundation_colours", {"line": 1}),
    (
        CLASSIC.replace("- AC -", "- - AC"),
        "foundation_place",
        {"line": 2, "card": "AC", "foundation": 3},
    ),
    (OPEN + " 6C", "card_twice", {"card": "6C", "line": 9, "other_line": 2}),
    (OPEN + " KD", "card_twice", {"card": "KD", "line": 9, "other_line": 1}),
    (
        OPEN.replace("6C", "6D"),
        "card_mistaken",
        {"card": "6D", "line": 6, "other_line": 2, "other_card": "6C"},
    ),
    (
        ENDGAME.replace("1: AS", "1: AS 5H"),
        "card_on_foundation",
        {"line": 3, "card": "5H", "other_card": "QH"},
    ),
    (OPEN.replace(" 9D", "").replace(" 2C", ""), "cards_missing", {"cards": "2C 9D"}),
    (f"Top card first\n{OPEN}", "top_card_first", {"line": 1}),
    (f"{OPEN}\nOrder: HCDS", "not_this_board", {"line": 10, "word": "hcds"}),
    (f"{OPEN}\nMoves: 27", "move_or_count", {"line": 10, "word": "27", "move": "2-7"}),
    (f"{GAME}Deal: 1\nMoves:\nOr 27", "unclear", {"line": 4, "word": "Or 27"}),
    (f"{GAME}Deal: 1\nAcse: red", "unknown_label", {"line": 3, "word": "Acse"}),
    ("Moves: 27 63", "no_start", {"line": 1}),
    (f"{GAME}Deal: 1\n{GAME}Deal: 2", "two_games", {"line": 3, "other_line": 1}),
    (f"{GAME.replace('2', '9')}Deal: 1", "newer_format", {}),
    (f"{GAME}Deal: 1\nMoves: 27 12", "not_playable", {"line": 3, "word": "12"}),
    ("Try\nhttps://example.org/?ladder=0a1b", "only_at_the_table", {"line": 2}),
    (f"{GAME}Deal: 0\nMoves:", "not_playable", {"line": 2, "word": "0"}),
    (f"{GAME}Deal: 1\nChoices: take F2\nMoves:", "not_playable", {"line": 2, "word": "1"}),
]


@pytest.mark.parametrize(
    "sent",
    [
        str,
        lambda text: f"Hello,\n\nWhere did I go wrong?\n\n{text}\n\nBest wishes",
        sub("^", "> "),
        sub("\n", " "),
        sub("\n", "\r"),
        sub(" ", "\u00a0"),
        "```\n{}\n```".format,
    ],
)
def test_a_games_text_stands_for_the_position_after_its_moves(sent):
    by_name = f"{GAME}Rules: open\nDeal: 51\nMoves: 1f restart 2f +82\nUndone: 8f"
    assert parse_board(sent(by_name)) == replay(deal(51), ["2f", "82"])
    assert parse_board(sent(f"{GAME}{OPEN}\nMoves: 27")) == deal(1).play("27")


def test_a_game_that_was_typed_needs_no_title_but_beside_a_board_a_deal_is_a_remark():
    assert parse_board("Hi!\nDeal: 51\nMoves: 2f 82") == replay(deal(51), ["2f", "82"])
    assert parse_board(f"Deal: 51\n{OPEN}\nMoves: 28") == deal(1)
    assert refusal(f"Deal: 1\n{OPEN}\nMoves: 27").code == "move_or_count"


def test_kd_is_the_queen_of_clubs_only_where_the_other_cards_leave_no_doubt():
    position = board("AS AC KH QD", {1: "KD"})
    assert parse_board(str(position).replace("AS", "SE").replace("QD", "RD")) == position
    position = board("JC KS AH AD", {1: "KC QC"})
    norwegian = str(position).replace("JC KS AH AD", "KKn SK HE RE").replace("KC QC", "KK KD")
    assert parse_board(norwegian) == position


def refusal(text):
    with pytest.raises(BoardError) as error:
        parse_board(text)
    return error.value


@pytest.mark.parametrize(("text", "code", "details"), REFUSED, ids=[case[1] for case in REFUSED])
def test_what_is_not_a_board_is_refused_with_its_cause(text, code, details):
    error = pickle.loads(pickle.dumps(refusal(text)))
    assert (error.code, error.details) == (code, details)
    named = {name for _, name, _, _ in string.Formatter().parse(error.fault.value) if name}
    assert named == set(details)
    assert all(str(value) in str(error) for value in details.values())


def test_every_cause_has_a_case_above():
    assert {code for _, code, _ in REFUSED} == {fault.name.lower() for fault in BoardFault}


def test_the_sample_boards_all_read_as_deal_1():
    assert {parse_board(path.read_bytes()) for path in shared_path("boards/same").iterdir()} == {
        deal(1)
    }


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("bases-of-mixed-colours", "Line 1: .* aces of one colour"),
        ("card-missing", "Missing .* 9D"),
        ("card-twice", "6D appears twice"),
        ("empty", "empty"),
        ("no-foundations", "foundations are missing"),
        ("not-a-card", "Line 3: '4X'"),
        ("seven-piles", "Pile 8 is missing"),
    ],
)
def test_the_sample_mistakes_are_named(name, cause):
    assert re.search(cause, str(refusal(shared_path(f"boards/refused/{name}.txt").read_bytes())))


@st.composite
def damaged_boards(draw):
    text = draw(st.sampled_from(list(WAYS.values())))(str(draw(positions())))
    scraps = st.text(max_size=3) | st.sampled_from(["\n", " - ", ":", "Stock", "F1", "KD", "9"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(scraps) + text[at + draw(st.integers(0, 30)) :]
    return text


@settings(max_examples=by_effort(100, 500))
@given(st.text(st.characters()) | st.binary() | damaged_boards())
def test_any_text_gives_a_whole_position_or_the_readers_own_error(text):
    with suppress(BoardError):
        position = parse_board(text)
        places = (*position.foundations, *position.piles, position.stock)
        assert (len(position.foundations), len(position.piles)) == (4, 8)
        assert sorted(card for cards in places for card in cards) == sorted(PACK)


@given(positions(), st.data())
def test_one_wrong_or_lost_card_in_a_pile_never_gives_another_position(position, data):
    in_piles = [card for pile in position.piles for card in pile]
    card = data.draw(st.sampled_from(in_piles))
    slip = data.draw(st.sampled_from([*(str(it) for it in PACK if it != card), "", "??"]))
    refusal(str(position).replace(str(card), slip))
