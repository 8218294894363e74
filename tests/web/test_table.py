import json
import re

import pytest

from little_spider.rules import RULE_SETS, Refusal, deal, replay
from tests.playing import catalogued, to_and_fro
from tests.small_game import BOARD, winning_line

PLACES = {*"12345678", "F1", "F2", "F3", "F4"}


def error(response):
    return response.status_code, response.json()["error"]["code"]


def cards_in(answer):
    return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(answer)))


def wanted_next(foundation, bases):
    """The classic rules: both aces have one colour, and both kings the other."""
    ranks = "A23456789TJQK"[:: 1 if foundation["direction"] == "up" else -1]
    if cards := foundation["cards"]:
        return [rank + cards[0][1] for rank in ranks[len(cards) :][:1]]
    return [
        ranks[0] + suit
        for suit in "CDHS"
        if ranks[0] + suit not in bases
        if all((rank == ranks[0]) == ((other in "DH") == (suit in "DH")) for rank, other in bases)
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_through_a_whole_game_every_drop_is_either_a_move_or_has_a_reason(player, rules):
    number, line = catalogued(rules)
    position, table = deal(number, rules), player.deal(number, rules=rules)
    for move in line:
        assert table["status"] == "playing"
        assert [m["move"] for m in table["moves"]] == [str(m) for m in position.legal_moves()]
        for source, refused in table["refusals"].items():
            allowed = {m["to"] for m in table["moves"] if m["from"] == source}
            assert allowed == PLACES - set(refused)
        position, table = position.play(move), player.move(move)
        last = table["last_move"]
        if last["card"] and last["to"].startswith("F"):
            assert table["foundations"][int(last["to"][1]) - 1]["cards"][-1] == last["card"]
    assert (table["status"], table["game"]["won"]) == ("won", True)


def test_a_refused_move_says_why(player):
    player.deal(1)
    response = player.post("table/move", move="12")
    assert error(response) == (409, "illegal_move")
    assert response.json()["error"]["refusal"] == player.table["refusals"]["1"]["2"] == "wrong_rank"
    assert response.json()["error"]["message"] == Refusal.WRONG_RANK.value


def test_a_repeated_request_plays_once_and_is_told_how_things_stand(player):
    player.deal(1)
    first, second = (player.post("table/move", move="63") for _ in range(2))
    assert error(second) == (409, "stale")
    assert second.json()["table"] == first.json()


def test_a_deal_without_moves_is_stuck(player):
    assert player.deal(25)["status"] == "stuck"


def test_the_table_is_no_larger_after_many_moves(player):
    text = "Little Spider game, format 1\nDeal: 1\nMoves: "
    short, long = (
        player.post("new/text", text=text + " ".join(to_and_fro(n)), revision=None)
        for n in (20, 2000)
    )
    assert long.json()["move_count"] == 2000
    assert len(long.content) - len(short.content) < 10


def test_finish_plays_the_moves_that_were_offered(player):
    player.do("new/text", text=BOARD)
    for move in map(str, winning_line()[:7]):
        assert player.table["finish"] is None
        player.move(move)
    before = player.table
    won = player.do("table/finish")
    assert (won["status"], won["last_move"]) == ("won", before["finish"][-1])
    assert won["move_count"] == before["move_count"] + len(before["finish"])


def test_the_classic_table_shows_its_phase_and_what_each_foundation_wants(player):
    number = next(
        n for n in range(1, 99) if "AS" in map(str, sum(deal(n, "classic").piles[:4], ()))
    )
    table = player.deal(number, rules="classic")
    assert (table["stock"], table["building_open"]) == ({"cards": 44, "deals": 6}, False)
    table = player.move(next(m["move"] for m in table["moves"] if m["card"] == "AS"))
    wants = [(foundation["direction"], foundation["next"]) for foundation in table["foundations"]]
    assert wants == [("up", "2S"), ("up", "AC"), ("down", None), ("down", None)]
    assert player.move(*"ddddd")["ties"]
    table = player.move("d")
    assert (table["building_open"], table["ties"]) == (True, {})


def test_no_answer_names_a_card_that_is_still_in_the_stock(player):
    number, line = catalogued("classic")
    player.deal(number, rules="classic")
    played = []
    while stock := replay(deal(number, "classic"), played).stock:
        answers = [player.look(), player.get("table/text"), player.get("archive")]
        answers += [player.ask(question) for question in ("verdict", "hint", "review")]
        answers += [player.ask("hint", peek=True), player.get("games")]
        assert cards_in(answers)
        # What a foundation wants next follows from the foundations, wherever that card lies.
        bases = [card for shown in answers[0]["foundations"] for card in shown["cards"][:1]]
        for foundation in answers[0]["foundations"]:
            assert foundation.pop("next") in [None, *foundation["takes"]]
            assert foundation.pop("takes") == wanted_next(foundation, bases)
        assert not cards_in(answers) & set(map(str, stock))
        played.append(line[len(played)])
        player.move(played[-1])


def test_a_game_travels_as_text_and_all_games_as_a_file(player):
    player.deal(1)
    left = player.move(*to_and_fro(3))
    assert player.do("new/text", **player.get("table/text"))["piles"] == left["piles"]
    archive = player.client.get("/api/archive")
    assert "attachment" in archive.headers["content-disposition"]
    imported = player.client.post("/api/archive", content=archive.content).json()
    assert [imported[name] for name in ("added", "updated", "skipped")] == [0, 0, 2]
    page = player.get("games", offset=1, limit=1)
    assert (page["total"], [game["id"] for game in page["games"]]) == (2, [left["game"]["id"]])
    assert player.do("table/reopen", game=left["game"]["id"])["move_count"] == 3


def test_nothing_of_imported_text_is_kept_but_its_cards(player):
    player.do("new/text", text=f"# <img src=x onerror=alert(1)>\n{deal(1)}")
    assert "img" not in json.dumps([player.get(route) for route in ("archive", "table/text")])


def test_settings_are_kept_with_the_games(player):
    settings = {"language": "nb", "four_colours": True, "speed": 1.5}
    player.client.post("/api/settings", json=settings)
    assert player.get("session")["settings"] == settings


def test_a_player_is_a_newcomer_until_their_first_move(player):
    player.deal(1)
    assert player.get("session")["newcomer"]
    player.move("63")
    assert not player.get("session")["newcomer"]


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("table/move", {"move": "up"}, 400, "bad_move"),
        ("table/move", {}, 400, "bad_request"),
        ("table/undo", {}, 409, "not_possible"),
        ("table/seek", {"move_count": -1}, 409, "not_possible"),
        ("table/reopen", {"game": "' OR 1=1 --"}, 404, "not_found"),
        ("new/deal", {"deal": "0"}, 400, "bad_deal"),
        ("new/deal", {"deal": "1", "rules": "classic", "aces": "red"}, 400, "bad_deal"),
        ("new/random", {"rules": "../poker"}, 400, "bad_request"),
        ("new/daily", {"date": "tomorrow"}, 400, "bad_request"),
        ("new/text", {"text": "KD KH"}, 400, "bad_board"),
        ("new/text", {"text": "x" * 200_000}, 413, "too_large"),
        ("archive", {}, 400, "bad_archive"),
        ("nowhere", {}, 404, "not_found"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(player, route, body, status, code):
    before = player.table
    assert error(player.post(route, **body)) == (status, code)
    assert player.look() == before


@pytest.mark.parametrize(
    "body",
    [b'{"text": "\\ud800", "game": "\\ud800"}', b"\xff", b"[" * 50_000, b'{"text": NaN}'],
    ids=["half a character", "binary", "nested", "not a number"],
)
@pytest.mark.parametrize("route", ["new/text", "table/reopen"])
def test_broken_json_is_a_bad_request(client, route, body):
    response = client.post(
        f"/api/{route}", content=body, headers={"content-type": "application/json"}
    )
    assert error(response) == (400, "bad_request")
