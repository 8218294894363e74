import pytest

from little_spider import deal, solve
from tests.playing import STUBBORN_DEAL
from tests.rules.games import board, notation

# The king must go by way of the ace's pile.
ENDING = str(board("AS QH 2C KD", {1: "AC", 5: "KH"}))


def verdicts(outcome):
    return {name: outcome.json[name] for name in ("verdict", "moves")}


def test_each_move_is_told_with_its_cards_and_its_verdict(run):
    assert run("analyse", "-", stdin=ENDING).out.splitlines() == [
        "Standard input: winnable",
        "  1f   Loses           A♣ from pile 1 to foundation 3",
        "  15   Loses           A♣ from pile 1 onto K♥ in pile 5",
        "  51   Still winnable  K♥ from pile 5 onto A♣ in pile 1",
    ]


def test_the_verdicts_are_the_solvers_for_every_legal_move(run):
    position = deal(68).play("3f").play("3f").play("73").play("53")
    found = verdicts(run("analyse", "-", "--positions", "10M", "--json", stdin=str(position)))
    wanted = {
        str(move): solve(position.play(move), positions=10**7, shorten=False).verdict
        for move in position.legal_moves()
    }
    assert found == {"verdict": "winnable", "moves": wanted}
    assert set(wanted.values()) == {"winnable", "unwinnable"}


def test_every_move_of_a_lost_board_loses(run):
    moves = dict.fromkeys(notation(deal(1).legal_moves()), "unwinnable")
    assert verdicts(run("analyse", 1, "--json")) == {"verdict": "unwinnable", "moves": moves}


@pytest.mark.parametrize(
    ("position", "verdict", "remark"),
    [(deal(25), "unwinnable", "No move is left."), (board("KS KC AH AD", {}), "winnable", "won")],
    ids=["stuck", "won"],
)
def test_a_game_that_is_over_has_no_moves(run, position, verdict, remark):
    text = str(position)
    assert verdicts(run("analyse", "-", "--json", stdin=text)) == {"verdict": verdict, "moves": {}}
    assert remark in run("analyse", "-", stdin=text).out


@pytest.mark.parametrize("limit", ["--positions=1", "--time=0.001"])
def test_what_the_limit_leaves_open_is_unknown_and_still_an_answer(run, limit):
    outcome = run("analyse", STUBBORN_DEAL, limit)
    assert outcome.status == 0
    assert outcome.out.startswith(f"Deal {STUBBORN_DEAL}: unknown")
    assert "Undecided" in outcome.out
    assert "More --time" in outcome.out


def test_verdicts_that_rest_on_the_stock_say_so(run):
    text = str(board("9H KD AS AC", {}, stock="TH JH QH KH"))
    assert "order of the stock" in run("analyse", "-", stdin=text).out
    outcome = run("analyse", "-", "--json", stdin=text)
    assert verdicts(outcome) == {"verdict": "winnable", "moves": {"d": "winnable"}}
    assert "order of the stock" in outcome.err
