"""A new activity is one class and its words."""

from dataclasses import replace

import pytest

from little_spider.activities import ACTIVITIES, register
from little_spider.activities.exercise import Exercise
from little_spider.activities.goals import SendUp
from little_spider.games import Record
from little_spider.notation import parse_board
from little_spider.words import CARDS, phrase
from tests.api.players import english
from tests.api.test_keeping import accept
from tests.small_game import BOARD


@pytest.fixture
def fetch():
    @register
    class Fetch(Exercise):
        name = "fetch"

        def start(self, saved, wanted, now):
            start = Record.of_board(parse_board(BOARD))
            return replace(start, activity=self.name, task=wanted.task or "JS")

        def title(self, record):
            return phrase("game.puzzle")

        def goal(self, record):
            return SendUp(CARDS[record.task])

    yield
    del ACTIVITIES["fetch"]


def test_an_activity_that_is_defined_in_one_place_is_played_through_the_api(fetch, player, seat):
    player.deal(68)
    mine = player.move("3f")
    assert mine["task"] is None
    task = player.do("new/activity", activity="fetch", task="JC")["task"]
    assert (task["state"], english(*task["sentences"])) == ("trying", "Get JC to its foundation.")
    assert player.move("1f")["task"]["state"] == "trying"
    assert player.move("7f")["task"]["state"] == "solved"
    assert seat().table == player.table
    assert b'"id": "JC"' in player.get("archive")
    assert english(*accept(player, "next")["task"]["sentences"]) == "Get JS to its foundation."
    assert accept(player, "leave")["piles"] == mine["piles"]
    assert player.get("statistics")["played"] == player.get("games")["total"] == 1


def test_what_is_no_activity_or_task_is_refused(player):
    assert player.refused("new/activity", activity="fetch")["code"] == "not_found"
    assert player.refused("coach/task")["code"] == "not_possible"
    for name in ACTIVITIES:
        assert player.refused("new/activity", activity=name, task="none")["code"] == "not_found"
        assert player.refused("new/activity", activity=name, group="none")["code"] == "not_found"
