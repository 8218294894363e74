"""Games as people send them. What names a card, a pile or a repeat is read, or its line named."""

import random
from collections import Counter

import pytest

from little_spider.cli.narration import in_words, narrate
from little_spider.notation import parse_board, read_text
from little_spider.notation.labels import whole_number
from little_spider.rules import BoardError, Move, deal, replay
from little_spider.words import Words
from tests.playing import random_moves
from tests.rules.games import in_columns, notation
from tests.sampling import by_effort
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
            "\nStuck after 20 minutes, as I'd feared\n",
            "\nOn 2026-05-17 at 16:51\n",
            " (unsure) ",
            " {unsure} ",
            " [unsure] ",
            "; unsure; ",
            " - unsure - ",
            "\nMoves: ",
            " - unsure here\n",
            " // unsure\n",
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
    "Deal: 68\n3 to f\n3 to f\n5 to 7\n4 onto 6\n1 til 6\n5 på 1\n5 to 3, 3 to f",
    f"{START}Moves: " + " ".join(f"{n}:{move}" for n, move in enumerate(MOVES, 1)),
    START + "\n".join(f"Move #{n}: {move}" for n, move in enumerate(MOVES, 1)),
    START + "\n".join(f"* **{move}**" for move in MOVES),
    START + "\n".join(narrate(deal(68), map(Move.parse, MOVES))),
    f"Deal,6.8E+01\nMoves,{ALL.replace('57', '5.70E+01')}",
    f"Little Spider: Deal 68.\nWon in 96 moves, 7:21.\n{ALL}",
    f"{GAME}\nThanks again!\nDate: 17 May 2026 16:51\nTime: 7:21",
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
        (f"{START}Moves: {FIRST} or 12", "not_playable", 4),
        (f"{START}Moves: {FIRST} reversed", "unclear", 4),
        (f"{START}Moves (after 57): {FIRST}", "unclear", 4),
        (f"{START}Moves: {FIRST}\nFrom: 1\nTo: 6", "unknown_label", 5),
        (f"{START}  1.  57    5♦ from pile 5 onto 6♥ in pile 2", "unclear", 4),
        (f"{START}  1.  57    A♦ from pile 5 onto 2♥ in pile 7\nMoves: 3f", "repeated", 5),
        ("Rules: classic\nDeal: 68\nThen I dealt", "unclear", 3),
        ("I played 3f and 57\nDeal: 68", "unclear", 1),
        ("?deal=68\nI went for 57", "unclear", 2),
        ("?deal=68&rul\nes=classic", "unknown_label", 2),
        (f"{deal(68)}\n57", "unclear", 10),
        (f"{deal(68)}\nQH went up", "unclear", 10),
        ("Deal 68, moves 3f 3f", "unclear", 1),
        ("Deal: 68\n3f\nA on K", "unclear", 3),
        ("Deal: 68\n57-52-4141", "not_playable", 2),
        ("Deal: 68\nRules: classic\nddd", "unclear", 3),
        ("Deal,68\nMoves,3f,#REF!,57", "unclear", 2),
        ("Deal,68\n3f\n#N/A\n57", "unclear", 3),
        ("?ladder=0a1b\nMoves: 3f", "no_start", 2),
        (f"{START}Moves: pile three to its foundation", "unclear", 4),
        (f"{START}Moves: {FIRST}\nAH KS", "unclear", 5),
        (f"{START}I played it with the classic rules", "unclear", 4),
        (f"{deal(68)}\nWith no-wrap", "unclear", 10),
        (f"{START}Moves: {FIRST}\n3g", "unclear", 5),
        (f"{START}Moves: {FIRST}\n1651", "unclear", 5),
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
    ids=lambda value: str(value)[-16:],
)
def test_what_is_not_read_is_named(text, code, line):
    with pytest.raises(BoardError) as error:
        parse_board(text)
    assert (error.value.code, error.value.details["line"]) == (code, line)


def test_a_move_that_cannot_be_played_is_counted_and_explained():
    with pytest.raises(BoardError, match=r"Line 5: .*'11'\. Move 5 .* already on that pile"):
        parse_board(f"{START}Moves: {FIRST}\n11")


def ways_to_tell(before, word):
    """A move as people might write it, whether or not the reader knows that way."""
    source, card = word[0], before.piles[int(word[0]) - 1][-1]
    target = "the foundation" if "f" in word else f"pile {word[1]}"
    english, norwegian = Words(), Words("nb")
    return [
        *(way.format(*word) for way in SPELLINGS),
        *(way.format(word) for way in WRAPPINGS),
        *(f"{name} {verb}" for name in (card, card.face) for verb in ("went next", "opp")),
        in_words(before, Move.parse(word)),
        f"pile {source} to {target}",
        f"{NUMBERS[int(source)]} goes across",
        f"I shifted the {english(f'cards.ranks.{str(card)[0]}')}",
        f"flyttet {norwegian(f'cards.suits.{card.suit}')}",
    ]


NUMBERS = ["", "pile one", "two", "three", "four", "five", "six", "seven", "eight"]
SPELLINGS = ["{}{}", "{} {}", "{},{}", "{}/{}", "{}:{}", "{}.{}", "{}=>{}", "{} to {}", "{}_{}"]
SPELLINGS += ["{}➜{}", "p{}p{}", "fra {} til {}", "{} over to {}", "From: {} To: {}", "{}x{}"]
WRAPPINGS = ["({})", "[{}]", "{{{}}}", "<{}>", "“{}”", "{}!?", "// {}", "{} I think", "Next: {}"]
WRAPPINGS += ["Note: {}", "PS. {}", "move {}", "{} moves", "{} min", "at {}", "_{}_", "😀{}"]
REPEATS = ["(x2)", "x2", "\u00d72", "*2", "*", "(twice)", "twice", "[again]", "- to ganger"]
REPEATS += ["{ditto}", "(both)", "\nOnce more", "\nSamme igjen", "\n(same)", "\n2x", '\n-"-']
REMARKS = ["(unsure)", "\nHmm.\n", "! Oops.", "# 12\n", "\n\n", "\nMoves:", "and", ":", "- so -"]


def test_no_move_is_ever_dropped_in_silence():
    """One move of a game is told in some other way. The game is read whole, or refused at a line
    of that telling. The last move is the real test: without it, the game is still legal."""
    rng, outcomes = random.Random(0), Counter()
    for _ in range(by_effort(600, 20_000)):
        number, length = rng.choice([51, 68, 242]), rng.randint(1, 12)
        words = notation(random_moves(deal(number), length, rng.randrange(50)))
        at = rng.choice([len(words) - 1, rng.randrange(len(words))])
        ways = [rng.choice(ways_to_tell(replay(deal(number), words[:at]), words[at]))]
        ways += [f"{words[at]} {rng.choice(REMARKS)}"] * rng.randint(0, 1)
        head = rng.choice([f"{TITLE}Deal: {number}\nMoves:", f"Hei!\nKabal {number}\n"])
        between = rng.choice([" ", "\n", ", "])
        text = between.join([head, *words[:at], rng.choice(ways), *words[at + 1 :]])
        try:
            assert read_text(text).done == words, text
            outcomes["read"] += 1
        except BoardError as error:
            assert error.details["line"] > 1, text  # noqa: PT017
            outcomes["refused"] += 1
    assert min(outcomes["read"], outcomes["refused"]) > outcomes.total() / 5


@pytest.mark.parametrize("start", ["Deal: 68\nMoves: 3f ", "?deal=68\n3f ", f"{deal(68)}\n3f "])
def test_a_repeat_is_never_taken_for_a_remark(start):
    for repeat in REPEATS:
        assert refused_line(start + repeat) > start.count("\n"), repeat


def refused_line(text):
    with pytest.raises(BoardError) as error:
        parse_board(text)
    return error.value.details["line"]


@pytest.mark.parametrize(
    ("written", "number"),
    [
        *((written, "20") for written in ("2.0E+01", "2,00E+01", "2e1", "20.0")),
        ("1.218E+03", "1218"),
        ("1e+05", "100000"),
        *((rounded, rounded) for rounded in ("1.22E+03", "1.00E+03", "1.23457E+11", "1E+11")),
        ("2.05E+01", "20.5"),
    ],
)
def test_a_spreadsheets_number_is_a_deal_only_if_no_digit_is_lost(written, number):
    assert whole_number(written) == number


def test_piles_are_where_their_headings_say():
    foundations, *lines = in_columns(deal(68), heading=True).splitlines()
    upper, lower = ([line[n : n + 11] for line in lines] for n in (0, 12))
    swapped = [f"{left} {right}" for left, right in zip(lower, upper, strict=True)]
    piles = [" ".join(map(str, pile)) for pile in deal(68).piles]
    for text in (swapped, lower + upper, ["Lower row", *piles[4:], "Upper row:", *piles[:4]]):
        assert parse_board("\n".join([foundations, *text])) == deal(68)


@pytest.mark.parametrize("folder", ["misread", "texts"])
def test_the_shared_texts_that_were_once_misread(folder):
    for meant in shared_path(folder).glob("[!d]*.meant.txt"):
        text = meant.with_name(meant.name.replace(".meant", "")).read_bytes()
        if meant.stem.startswith(("unclear-reply", "unclear-narrated", "unclear-times")):
            assert refused_line(text) in (2, 8), meant.name
        else:
            assert parse_board(text) == parse_board(meant.read_bytes()), meant.name
