import pytest

from little_spider import deal, parse_board
from tests.rules.games import WIN_OF_51


@pytest.mark.parametrize(
    ("options", "position"),
    [
        ([], deal(7)),
        (["--rules", "classic"], deal(7, "classic")),
        (["--aces", "red"], deal(7, aces="red")),
        (["--aces", "black"], deal(7, aces="black")),
        (["--aces", "red", "--order", "hcds"], deal("7r-HCDS")),
        (["--order", "SHDC"], deal(7, order="SHDC")),
        (["--dealer", "careful"], deal(7, dealer="careful")),
        (["--dealer", "plain"], deal(7)),
    ],
)
def test_a_number_stands_for_its_deal(run, options, position):
    outcome = run("deal", 7, *options)
    assert (outcome.status, outcome.out, outcome.err) == (0, f"{position}\n", "")
    assert run("replay", 7, "--json", *options).json["board"] == str(position)


def test_replay_gives_the_board_the_state_and_the_legal_moves(run):
    after = deal(1).play("27")
    assert run("replay", 1, "27", "--json").json == {
        "board": str(after),
        "won": False,
        "legal_moves": [str(move) for move in after.legal_moves()],
    }


def test_replay_says_when_a_game_is_over(run):
    assert run("replay", 51, *WIN_OF_51, "--json").json["won"] is True
    assert run("replay", 51, *WIN_OF_51).out.endswith("The game is won.\n")
    assert run("replay", 25).out.endswith("No move is left.\n")


@pytest.mark.parametrize(
    "words", [["2f", "--json", "23"], ["2H 23", "--json"], ["--json", "2f,23"]]
)
def test_moves_may_be_pasted_as_one_word_or_stand_around_options(run, words):
    assert run("replay", 51, *words).json == run("replay", 51, "2f", "23", "--json").json


def test_what_replay_prints_can_be_piped_into_the_next_command(run):
    first = run("replay", 32_001, "--rules", "classic", "2f2")
    second = run("replay", "-", "d", stdin=first.out)
    assert parse_board(second.out) == deal(32_001, "classic").play("2f2").play("d")


def test_a_board_may_be_a_file_from_notepad(run, tmp_path):
    path = tmp_path / "søndag 1.txt"
    path.write_text(str(deal(1)), encoding="utf-16")
    assert parse_board(run("replay", path).out) == deal(1)


def test_an_illegal_move_is_named_with_its_reason_and_status_1(run):
    outcome = run("replay", 1, "27", "11", "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "Move 2 (11) is illegal. The card is already on that pile" in outcome.err


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        (["deal", "0"], "", "not a deal number"),
        (["deal", "-5"], "", "not a deal number"),
        (["deal", "9" * 21], "", "not a deal number"),
        (["deal", "1", "--rules", "classic", "--aces", "red"], "", "cannot be chosen"),
        (["deal", "1", "--rules", "spider"], "", "is not a rule set"),
        (["deal", "1", "--rules", "open+wrap"], "", "+free-lower-row, +no-wrap, +fill"),
        (["replay", "0"], "", "not a deal number"),
        (["replay", "1", "11", "9x"], "", "'9x' is not a move"),
        (["replay", "no-such-board"], "", "no-such-board: This is neither a deal number nor"),
        (["replay", "."], "", "little-spider: .: "),
        (["replay", "-"], "", "Standard input: The board is empty"),
        (["replay", "-"], "KD " * 50_000, "too large"),
        (["replay", "-", "--rules", "classic"], str(deal(1)), "rules are open, not classic"),
        (["replay", "-", "--aces", "red"], str(deal(1)), "aces are black, not red"),
        (["replay", "-", "--order", "HCDS"], str(deal(1)), "order is DHSC, not HCDS"),
        (["replay", "-", "--dealer", "careful"], str(deal(1)), "--dealer is for deal numbers"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_input_that_cannot_be_read_gets_its_cause_and_status_2(run, words, stdin, cause):
    outcome = run(*words, stdin=stdin)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
