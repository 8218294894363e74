import random
from itertools import product

import pytest

from little_spider.api import ApiError
from little_spider.rules import RULE_SETS, IllegalMoveError, deal, replay
from tests.api.players import MISTAKE, english, keys
from tests.playing import catalogued, to_and_fro
from tests.sampling import by_effort

PILES = "12345678"


def test_several_moves_are_one_step_and_each_counts(player):
    start = player.deal(1)
    table = player.do("table/move", moves=to_and_fro(3))
    assert (table["move_count"], table["revision"]) == (3, start["revision"] + 1)
    assert [move["move"] for move in table["last_step"]] == to_and_fro(3)
    assert player.do("table/undo")["piles"] == start["piles"]
    assert player.do("table/redo")["move_count"] == 3


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"moves": ["63", "12"]}, "illegal_move"),
        ({"moves": ["63", "up"]}, "bad_move"),
        ({"moves": []}, "bad_request"),
        ({"moves": "63"}, "bad_request"),
        ({"moves": ["63"], "move": "63"}, "bad_request"),
        ({"moves": to_and_fro(521)}, "bad_request"),
    ],
)
def test_moves_are_played_all_or_none(player, body, code):
    player.deal(1)
    assert player.refused("table/move", **body)["code"] == code


def test_finish_is_undone_at_once(player):
    number, line = catalogued()
    player.deal(number)
    before = next(table for table in map(player.move, line) if table["finish"])
    assert keys([before["situation"]]) == ["notes.finish"]
    assert player.do("table/finish")["last_step"] == before["finish"]
    assert player.do("table/undo")["piles"] == before["piles"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("table/move", {"move": "3f"}),
        ("table/undo", {}),
        ("table/restart", {}),
        ("table/seek", {"move_count": 1}),
        ("coach/rescue", {}),
        ("new/random", {}),
        ("new/random", {"revision": None}),
        ("new/puzzle", {"revision": None}),
    ],
)
def test_a_request_that_is_sent_again_is_carried_out_once(player, route, body):
    player.deal(68)
    player.move(*MISTAKE[: 1 if "move" in body else 5])
    first, second = (player.post(route, request="a", **body) for _ in range(2))
    assert second.items() <= first.items()
    assert player.get("table")["revision"] == first["revision"] == player.table["revision"] + 1


def test_a_stale_request_is_told_how_things_stand_and_what_was_done_last(player):
    player.deal(1)
    moved = player.post("table/move", move="63", request="first tab")
    for route, name in product(["table/undo", "new/random", "coach/hint"], ["second tab", None]):
        with pytest.raises(ApiError) as raised:
            player.post(route, request=name)
        answer = raised.value.data()
        assert answer["error"]["code"] == "stale"
        assert (answer["table"], answer["request"]) == (moved, "first tab")


def longest_runs(position):
    """By trying every pile against every place, for as long as the plain rules go along."""
    for source, target in product(PILES, PILES + "f"):
        here, cards = position, []
        try:
            while True:
                top, here = here.piles[int(source) - 1][-1:], here.play(source + target)
                cards.append(str(top[0]))
        except IllegalMoveError:
            if len(cards) > 1:
                yield source + target, cards


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_run_that_exists_is_on_offer_and_can_be_played(player, rules):
    number, line = catalogued(rules, nth=1)
    table, rng, targets = player.deal(number, rules=rules), random.Random(0), set()
    position = deal(number, rules)
    for move in line:
        offered = {run[0]["move"]: [step["card"] for step in run] for run in table["runs"]}
        assert offered == dict(longest_runs(position))
        if table["runs"] and table["move_count"] % by_effort(4, 1) == 0:
            run = rng.choice(table["runs"])
            run = run[: rng.randint(2, len(run))]
            assert player.do("table/move", moves=[s["move"] for s in run])["last_step"] == run
            player.do("table/undo")
            targets.add(run[0]["to"][0] == "F")
        table, position = player.move(move), position.play(move)
    assert targets == {True, False}


def test_a_preview_is_the_table_after_a_seek_and_changes_nothing(player):
    player.deal(1)
    now = player.move(*to_and_fro(4))
    preview = player.post("table/preview", move_count=1)
    assert player.look() == now
    sought = player.do("table/seek", move_count=1)
    assert all(preview[name] == sought[name] for name in ("piles", "moves", "last_move"))
    assert "5" in player.refused("table/preview", move_count=5)["message"]


def test_time_is_kept_without_a_move_and_goes_on_after_a_win(player, clock):
    number, line = catalogued()
    game = player.deal(number)["game"]["id"]
    clock.advance(100)
    player.post("table/clock", game=game, seconds=30)
    player.post("table/clock", game="another", seconds=60)
    assert player.look()["clock"] == 30
    assert player.do("table/move", moves=line, seconds=50)["seconds"] == 50
    assert player.do("table/restart")["clock"] == 0
    clock.advance(100)
    table = player.do("table/move", move=line[0], seconds=7)
    assert (table["clock"], table["seconds"]) == (7, 50)


def test_an_empty_classic_foundation_shows_the_colour_that_it_now_needs(player):
    table = player.deal(51, rules="classic")
    assert table["foundations"][0]["takes"] == ["AC", "AD", "AH", "AS"]
    table = player.move("1f")
    takes = [foundation["takes"] for foundation in table["foundations"]]
    assert takes == [["AC", "AS"], ["AC", "AS"], ["QD"], ["KH"]]
    error = player.refused("table/move", move="4f")
    assert error["refusal"] == table["refusals"]["4"]["F1"]
    assert table["refusals"]["4"]["F1"] == "wrong_colour"
    assert "colour" in english(*error["sentences"])


def test_the_opening_of_building_is_told_even_in_a_lost_game(player):
    assert player.deal(10, rules="classic")["phase"]["key"] == "notes.dealing"
    table = player.move(*"dddddd")
    assert player.ask("verdict")["verdict"] == "unwinnable"
    assert (table["phase"]["key"], table["ties"]) == ("notes.building_opens", {})
    assert player.move(table["moves"][0]["move"])["phase"] is None


def test_the_table_says_where_each_suit_and_lower_pile_goes(player):
    table = player.deal("51r-HCDS")
    assert table["homes"] == {"H": "F1", "C": "F2", "D": "F3", "S": "F4"}
    assert table["ties"] == {"5": "F1", "6": "F2", "7": "F3", "8": "F4"}
    assert "KD" in table["closing_cards"]


def test_a_board_that_comes_complete_is_not_called_the_players_win(player):
    number, line = catalogued()
    texts = [str(replay(deal(number), line)), f"Deal: {number}\nMoves: {' '.join(line)}"]
    for text in texts:
        table = player.do("new/text", text=text)
        assert (table["status"], table["situation"]["key"]) == ("won", "notes.over")
    assert player.get("statistics")["won"] == 0
