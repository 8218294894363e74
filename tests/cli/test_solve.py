import os
import signal
import subprocess

import pytest

from little_spider import deal, parse_board, solver
from little_spider.cli.narration import narrate
from little_spider.cli.solve import PROOFS
from little_spider.rules import Move, replay
from little_spider.solver.problem import NO_CLOSING_CARD, SEARCH_PROOFS
from tests.processes import PATIENCE_SECONDS, command, running
from tests.rules.games import board

# The king must go by way of the ace's pile.
PUZZLE = board("AS QH 2C KD", {1: "AC", 5: "KH"})


def test_json_has_one_line_for_each_board_in_order(run):
    outcome = run("solve", 25, "-", 21, "-", "--json", stdin=str(PUZZLE))
    results = outcome.json_lines
    assert outcome.status == 0
    assert [result["verdict"] for result in results] == ["unwinnable", "winnable"] * 2
    fields = ["verdict", "moves", "positions", "seconds", "reason"]
    fields += ["set_up", "other_set_ups", "winning_set_up"]
    assert all(list(result) == fields for result in results)
    assert [result["moves"] for result in results[:2]] == [[], ["51", "1f", "1f"]]


def test_a_whole_deal_is_won_by_the_moves_printed(run):
    words = ["solve", 51, "--positions", "300k"]
    moves = run(*words, "--json").json["moves"]
    assert replay(deal(51), moves).is_won
    assert run(*words).out.splitlines()[-1] == "Moves: " + " ".join(moves)


def test_a_quick_win_is_a_win_that_was_not_shortened(run):
    words = ["solve", 51, "--positions", "300k", "--json"]
    quick, short = run(*words, "--quick").json, run(*words).json
    assert replay(deal(51), quick["moves"]).is_won
    assert len(quick["moves"]) > len(short["moves"])


def test_a_loss_names_its_proof_and_a_win_has_none(run):
    stuck = str(deal("51r-HCDS"))  # It has a closing card, and no move.
    results = run("solve", 1, "-", 51, "--quick", "--json", stdin=stuck).json_lines
    assert [it["reason"] for it in results] == ["no_closing_card", "forward_search", None]
    assert "there is no closing card" in run("solve", 1).out
    assert "leaves a card that can never go home" in run("solve", "-", stdin=stuck).out


@pytest.mark.parametrize("name", ["solve", "analyse"])
def test_a_loss_names_its_set_up_and_another_that_wins(run, name):
    found = run(name, 2, "--positions", "1M", "--json").json
    assert (found["verdict"], deal(found["set_up"])) == ("unwinnable", deal(2))
    winner = found["winning_set_up"]
    assert replay(deal(winner), run("solve", winner, "--quick", "--json").json["moves"]).is_won
    said = run(name, 2, "--positions", "1M").out
    assert said.startswith(f"Deal 2: unwinnable with the set-up {found['set_up']}")
    assert f"can be won as {winner}, whose foundations start with K♦ A♣ K♥ A♠" in said


def test_for_a_typed_deal_only_the_order_of_the_foundations_can_differ(run):
    found = run("solve", "-", "--quick", "--json", stdin=str(deal(2))).json
    assert (found["set_up"], found["verdict"]) == ("r-CSHD", "unwinnable")
    assert run("solve", f"2{found['winning_set_up']}", "--quick").out.count(": winnable")


def test_no_set_up_is_called_lost_unless_it_was_proved(run):
    assert "No other set-up of these cards can be won" in run("solve", 1).out
    found = run("solve", 2, "--positions", 10, "--json").json
    assert (found["other_set_ups"], found["winning_set_up"]) == ("unknown", None)
    assert "reached its limit" in run("solve", 2, "--positions", 10).out


def test_the_other_set_ups_share_the_boards_limit(run, monkeypatch):
    spent, solve = [], solver.solve

    def giving_up(position, *_, positions, **__):
        if position == deal(2):
            return solve(position)
        spent.append(positions)
        return solver.Result("unknown", (), positions, 0)

    monkeypatch.setattr(solver, "solve", giving_up)
    run("solve", 2, "--positions", 1000)
    assert len(spent) > 1
    assert sum(spent) <= 1000


@pytest.mark.parametrize("words", [["68"], ["2b-DCHS"], ["2", "--rules", "classic"]], ids=str)
def test_a_printed_solution_reads_as_the_game_that_it_wins(run, words):
    printed = run("solve", *words, "--quick").out
    in_letters = printed.translate(str.maketrans("♣♦♥♠", "CDHS"))
    for text in (printed, " ".join(printed.split()), in_letters, printed.partition("Moves:")[0]):
        assert parse_board(text).is_won


def test_every_proof_has_its_words():
    assert {NO_CLOSING_CARD, *SEARCH_PROOFS.values()} == set(PROOFS)


def test_a_person_is_told_which_card_goes_where(run):
    lines = run("solve", "-", stdin=str(PUZZLE)).out.splitlines()
    assert lines[0].startswith("Standard input: winnable in 3 moves")
    assert lines[3:6] == [
        "   1.  51    K♥ from pile 5 onto A♣ in pile 1",
        "   2.  1f    K♥ from pile 1 to foundation 2",
        "   3.  1f    A♣ from pile 1 to foundation 3",
    ]


def test_a_deal_from_the_stock_is_told_with_its_cards():
    position = board("9H KD AS AC", {}, stock="TH JH QH KH")
    assert list(narrate(position, [Move.parse("d")])) == ["   1.  d    Deal 10♥ J♥ Q♥ K♥"]


def test_a_verdict_that_rests_on_the_stock_says_so(run):
    text = str(board("9H KD AS AC", {}, stock="TH JH QH KH"))
    assert "order of the stock" in run("solve", "-", stdin=text).out
    assert "order of the stock" in run("solve", "-", "--json", stdin=text).err
    assert "stock" not in run("solve", "-", stdin=str(PUZZLE)).out


def test_a_search_that_runs_out_is_unknown_and_still_an_answer(run):
    outcome = run("solve", 51, "--positions", 1)
    assert outcome.status == 0
    assert outcome.out.startswith("Deal 51: unknown")


@pytest.mark.parametrize(
    ("options", "limits"),
    [
        ("", (None, None, None, 2**30, True)),
        ("--time 0.5 --jobs 1 --quick", (0.5, None, 1, 2**30, False)),
        ("--positions 200k --memory 1.5GiB", (None, 200_000, None, 3 * 2**29, True)),
        ("--time 2min --positions 1e6 --memory 64M", (120, 10**6, None, 2**26, True)),
    ],
)
def test_the_limits_reach_the_solver(run, monkeypatch, options, limits):
    asked = []

    def solve(_, seconds, *, positions, jobs, memory, shorten, stop):
        asked.append((seconds, positions, jobs, memory, shorten))
        return solver.Result("unknown", (), 0, 0)

    monkeypatch.setattr(solver, "solve", solve)
    run("solve", 1, *options.split())
    assert asked == [limits]


@pytest.mark.parametrize(
    "option",
    [
        *(f"--time={value}" for value in ("0", "-1", "nan", "inf", "1e99", "1,5", "soon")),
        *(f"--positions={value}" for value in ("0", "0.1", "5x", "")),
        *(f"--memory={value}" for value in ("512", "1k", "1M", "0G")),
        *(f"--jobs={value}" for value in ("0", "-1", "1.5", "100000")),
    ],
)
def test_a_limit_that_makes_no_sense_is_refused(run, option):
    outcome = run("solve", 1, option)
    assert outcome.status == 2
    assert "{}: '{}' is not".format(*option.split("=")) in outcome.err


def test_a_slip_in_the_last_board_is_reported_before_any_search(run):
    outcome = run("solve", 25, "no-such-board")
    assert (outcome.status, outcome.out) == (2, "")


def test_compiling_is_announced_once_and_not_among_the_results(run, monkeypatch):
    monkeypatch.setattr(solver, "warm_up", lambda on_compile, **_: on_compile())
    outcome = run("solve", 51, 25, "--positions", 1, "--json")
    assert outcome.err.count("Compiling") == 1
    assert len(outcome.json_lines) == 2


def test_a_board_that_is_lost_at_a_glance_does_not_wait_for_the_compiler(run, monkeypatch):
    monkeypatch.setattr(solver, "warm_up", lambda on_compile, **_: on_compile())
    outcome = run("solve", 1)
    assert outcome.out.startswith("Deal 1: unwinnable")
    assert outcome.err == ""


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_stops_a_long_search_and_keeps_the_results_so_far():
    words = command("solve", *range(1, 3000), "--time", 600, "--json")
    with running(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert "unwinnable" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 130
    assert "Traceback" not in errors


def test_a_variant_is_solved_and_a_move_to_an_empty_pile_is_put_in_words(run):
    said = run("solve", 1, "--rules", "open+fill", "--quick").out
    assert "winnable in" in said
    assert "to the empty pile" in said
