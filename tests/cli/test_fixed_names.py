"""Names that other programs rely on, each spelled out here once and used as they would."""

from contextlib import closing

import gymnasium
import pytest
from starlette.testclient import TestClient

import little_spider as ls
from little_spider.cli import COMMANDS
from little_spider.rules import replay
from little_spider.storage import GameStore
from little_spider.table import Coaching
from little_spider.web.app import create_app
from little_spider.web.site import Site
from little_spider.web.state import ServerState
from tests.playing import ManualSolver
from tests.shared import ROOT


@pytest.fixture
def client(tmp_path):
    with closing(GameStore(tmp_path)) as store:
        app = create_app(ServerState(store, Coaching(ManualSolver()), Site()))
        with TestClient(app, "http://127.0.0.1") as client:
            yield client


def test_a_set_up_in_the_library():
    assert ls.deal(51, aces="red", order="HCDS") == ls.deal("51r-HCDS")
    assert ls.deal(51, dealer="careful") == ls.deal("51r-HCDS")
    assert ls.deal(51, dealer="plain") == ls.deal(51) != ls.deal("51r-HCDS")


@pytest.mark.parametrize("name", COMMANDS)
def test_order_and_dealer_stand_beside_aces(run, name):
    usage = run(name, "--help").out
    assert ("--aces" in usage) == ("--order" in usage) == ("--dealer {plain,careful" in usage)


def test_a_deal_name_and_several_moves_at_the_table(client):
    def post(path, **body):
        revision = client.get("/api/table").json()["revision"]
        return client.post(path, json={"revision": revision, **body})

    tops = [it["cards"] for it in post("/api/new/deal", deal="51r-HCDS").json()["foundations"]]
    assert tops == [["AH"], ["KC"], ["AD"], ["KS"]]
    post("/api/new/deal", deal="1")
    assert post("/api/table/move", moves=["27", "12"]).is_client_error
    assert post("/api/table/move", moves=["27", "36"]).json()["move_count"] == 2
    assert post("/api/table/undo").json()["move_count"] == 0


def test_analyse(run):
    found = run("analyse", 51, "--time", 600, "--json").json
    assert (found["verdict"], found["moves"]) == ("winnable", {"1f": "winnable", "2f": "winnable"})


def test_puzzles(run):
    listed = run("puzzles", "--json").json_lines
    assert [line.split()[0] for line in run("puzzles").out.splitlines()] == [
        puzzle["id"] for puzzle in listed
    ]
    assert all({"id", "level", "board", "solution", "traps"} <= set(it) for it in listed)
    start = ls.parse_board(listed[0]["board"])
    assert replay(start, listed[0]["solution"]).is_won
    assert ls.solve(start.play(listed[0]["traps"][0]), 600).verdict == "unwinnable"


def test_the_first_win_and_the_reason_for_a_loss(run):
    won = ls.solve(ls.deal(51), 600, shorten=False)
    assert (won.verdict, won.reason) == ("winnable", None)
    assert ls.solve(ls.deal(1)).reason == "no_closing_card"
    assert run("solve", 1, "--quick", "--json").json["reason"] == "no_closing_card"


def test_a_study_of_a_player(run):
    """Neither deal has a move."""
    found = run("study", "--deals", "25,46", "--player", "trained-1000", "--jobs", 1, "--json").json
    assert (found["deals"], found["won"], len(found["interval"])) == (2, 0, 2)


def test_the_gymnasium_environment():
    environment = gymnasium.make("little_spider.gym:LittleSpider-v0")
    _, info = environment.reset(seed=1)
    assert info["action_mask"].shape == (environment.action_space.n,)


def test_the_sites_builder_is_a_script_at_the_top():
    assert (ROOT / "build_site.py").is_file()
