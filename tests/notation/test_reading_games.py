"""Games as people send them. What looks like cards, moves or a label is read, or its line named."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from little_spider.notation import parse_board
from little_spider.rules import BoardError, deal, replay
from tests.rules.games import in_columns
from tests.shared import shared_path

TITLE = "Little Spider game, format 1\n"
START = f"{TITLE}Rules: open\nDeal: 68\n"
MOVES = ["3f", "3f", "57", "46", "16", "51", "53", "3f"]
FIRST, REST = " ".join(MOVES[:4]), " ".join(MOVES[4:])
ALL = f"{FIRST} {REST}"
GAME = f"{START}Moves: {ALL}\n"
END = replay(deal(68), MOVES)

SAME = [
    *(
        f"{START}Moves: {FIRST}{remark}{REST}"
        for remark in (
            "\n# 12 was tempting\n",
            "\n\nHere I was unsure.\n\n",
            "\nMove 16 is the hard one\n",
            "\nOn 2026-05-17 at 16:51\n",
            " (unsure) ",
            " {unsure} ",
            " [unsure] ",
            "; unsure; ",
            " - unsure - ",
            "\nMoves: ",
            " - unsure here\n",
            " unsure\n",
            "! Here I was unsure. ",
            " and then ",
            "\nThen: ",
            "\n\n```\n\n",
        )
    ),
    *(
        f"{START}{label}{ALL}"
        for label in ("Trekk: ", "Moves : ", "Moves ", "MOVES=", "Moves\n", "")
    ),
    f"{START}Moves so far:\n{ALL}",
    f"{START}**Moves:** {ALL} Best wishes",
    f"{START}Moves: {MOVES}",
    f"{START}Moves: 3h 3h\n5-7, 4>6, 1 → 6; 5->1 53.0\n3H",
    f"{START}Moves:\n" + "\n".join(f"{n}. {move}" for n, move in enumerate(MOVES, 1)),
    f"{START}Moves:\n" + "\n".join(f"{n},{move}" for n, move in enumerate(MOVES, 1)),
    f'"{TITLE.strip()}";;\nRules:;open;\nDeal:;68.0;\nMoves:;{";".join(MOVES)}',
    f"Kabal nr. 68\nÅpne regler\nTrekk: {ALL}",
    f"Spill: 68\nTrekk: {ALL}",
    f"Deal #68\nMoves: {ALL}",
    f"Deal:\n68\nMoves:\n{ALL}",
    f"Hi! Deal: 68 Moves: {ALL}",
    f"Moves: {ALL}\nDeal: 68",
    f"{START}Note: a hard one\nMoves: {ALL}",
    f"Subject: moves 12 13\nWas 57 too soon?\n{GAME}PS: see https://example.org/12/34\n17 May 2026",
    f"https://example.org/?deal=68\nMoves: {ALL}",
    f"{deal(68)}\nMoves: {ALL}",
    f"{deal(68)}\n\n{ALL}",
    f"{deal(68)}\nMoves: {ALL}".replace("\n", " / "),
    f"{GAME}\n{END}",
    f"{START}{deal(68)}\nMoves: {ALL}",
    f"{END}\n\nLegal moves: 12 27 3f",
    f"Deal: 68\nMoves: 8\n{END}",
]


@pytest.mark.parametrize("text", SAME, ids=range(len(SAME)))
def test_a_game_is_read_to_its_last_move(text):
    assert parse_board(text) == END


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (f"{TITLE}Rule: classic\nDeal: 68", deal(68, "classic")),
        (f"Rules: classic\n{TITLE}Deal: 68", deal(68, "classic")),
        (f"{TITLE}Deal: 68\nMoves:\nRules classic", deal(68, "classic")),
        ("Deal: 68\nRules: Open + FILL + no-wrap", deal(68, "open+no-wrap+fill")),
        (str(deal(68, "open+no-wrap")), deal(68, "open+no-wrap")),
        (str(deal(68, "classic+fill")), deal(68, "classic+fill")),
        ("Kabal: 7\nEss: svarte", deal(7, aces="black")),
        ("Deal: 51\nDealer: careful", deal(51, dealer="careful")),
        ("Deal: 51\nAces red\nOrder: HCDS", deal("51r-HCDS")),
        ('Deal:,"1,218"', deal(1218)),
        ("Deal: 1 218", deal(1218)),
        ("51r-HCDS\n", deal("51r-HCDS")),
        ("See https://example.org/?deal=2&rules=classic.", deal(2, "classic")),
    ],
    ids=range(13),
)
def test_every_setting_counts_wherever_it_stands(text, start):
    assert parse_board(text) == start


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (f"{START}Moves: {FIRST}\nLater I played 16", "unclear", 5),
        (f"{START}Moves: {FIRST}\n16 51 would be better", "unclear", 5),
        (f"{START}Moves: {FIRST} (16 is better)", "unclear", 4),
        (f"{START}Moves: {FIRST} or 12", "unclear", 4),
        (f"{START}Moves: pile three to its foundation", "unclear", 4),
        (f"{START}Moves: {FIRST}\nAH KS", "unclear", 5),
        (f"{START}I played it with the classic rules", "unclear", 4),
        (f"{deal(68)}\nWith no-wrap", "unclear", 10),
        (f"{START}Moves: {FIRST}\n3g", "not_playable", 5),
        (f"{START}Moves: {FIRST}\n1651", "not_playable", 5),
        (f"{START}Moves: {FIRST} xx", "not_playable", 4),
        (f"{START}Moves: {FIRST}\nMoves: {ALL}", "repeated", 5),
        (f"{START}Deal: 69", "repeated", 4),
        ("?deal=1\n?deal=2", "repeated", 2),
        (f"{TITLE}Deal: 68\nRulez: classic", "unknown_label", 3),
        (f"{TITLE}Deal: 68\nColour: red", "unknown_label", 3),
        (f"{TITLE}Seed: 5\nDeal: 68", "unknown_label", 2),
        (f"{TITLE}Dael: 68", "unknown_label", 2),
        (f"{GAME}Undon: 12", "unknown_label", 5),
        (f"{deal(68)}\nVariant: open+fill", "unknown_label", 10),
        (f"{deal(68)}\nAces: red", "not_this_board", 10),
        (f"{START}{deal(69)}", "not_this_board", 3),
        (f"{deal(68)}\nRules: open+wrap", "not_playable", 10),
    ],
    ids=range(23),
)
def test_what_is_not_read_is_named(text, code, line):
    with pytest.raises(BoardError) as error:
        parse_board(text)
    assert (error.value.code, error.value.details["line"]) == (code, line)


def test_a_move_that_cannot_be_played_is_counted_and_explained():
    with pytest.raises(BoardError, match=r"Line 5: .*'11'\. Move 5 .* already on that pile"):
        parse_board(f"{START}Moves: {FIRST}\n11")


@given(
    st.integers(0, len(MOVES)),
    st.lists(st.sampled_from([*"\n\n().,:!-", "I", "so", "Oops", "not sure", "Moves"]), max_size=5),
)
def test_no_remark_ends_the_moves_in_silence(at, remark):
    with suppress(BoardError):
        assert parse_board(" ".join([f"{START}Moves:", *MOVES[:at], *remark, *MOVES[at:]])) == END


def test_piles_are_where_their_headings_say():
    foundations, *lines = in_columns(deal(68), heading=True).splitlines()
    upper, lower = ([line[n : n + 11] for line in lines] for n in (0, 12))
    swapped = [f"{left} {right}" for left, right in zip(lower, upper, strict=True)]
    piles = [" ".join(map(str, pile)) for pile in deal(68).piles]
    for text in (swapped, lower + upper, ["Lower row", *piles[4:], "Upper row:", *piles[:4]]):
        assert parse_board("\n".join([foundations, *text])) == deal(68)


def test_the_shared_texts_that_were_once_misread():
    for meant in shared_path("misread").glob("[bgu]*.meant.txt"):
        text = meant.with_name(meant.name.replace(".meant", "")).read_bytes()
        if meant.name.startswith("unclear-reply"):
            with pytest.raises(BoardError, match="line 1 and another on line 8"):
                parse_board(text)
        else:
            assert parse_board(text) == parse_board(meant.read_bytes()), meant.name
