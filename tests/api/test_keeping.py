"""No game is lost unless the player gives it up."""

import json

import pytest

from tests.api.players import MISTAKE, english
from tests.playing import catalogued
from tests.small_game import BOARD, winning_line

FRIENDS_GAME = "Little Spider game, format 1\nDeal: 68\nMoves: "
LOOKS = {
    "a link": ("new/text", {"text": "https://example.org/?deal=51"}),
    "a link, resumed": ("new/deal", {"deal": "51", "resume": True}),
    "the daily deal": ("new/daily", {}),
    "a pasted game": ("new/text", {"text": FRIENDS_GAME + "3f"}),
    "a pasted board": ("new/text", {"text": BOARD}),
    "the history": ("table/reopen", {}),
    "the ladder": ("new/ladder", {"step": 1}),
}


@pytest.fixture
def won(player):
    number, line = catalogued()
    player.deal(number)
    return player.do("table/move", moves=line)["game"]["id"]


def figures(player, *names):
    statistics = player.get("statistics")
    return [statistics[name] for name in names]


def rows(player):
    return {game["id"]: game for game in player.get("games")["games"]}


def accept(player, name):
    (offer,) = (offer for offer in player.table["offers"] if offer["name"] == name)
    return player.do(offer["operation"], **offer["data"])


@pytest.mark.parametrize("look", LOOKS)
def test_looking_at_another_game_sets_this_one_aside_and_offers_the_way_back(player, won, look):
    player.deal(68)
    mine = player.move("3f")
    route, body = LOOKS[look]
    player.do(route, game=won, **body)
    assert figures(player, "finished", "won", "streak") == [1, 1, 1]
    assert (rows(player)[mine["game"]["id"]]["result"]) == "playing"
    assert not rows(player)[mine["game"]["id"]]["on_table"]
    player.do("new/daily", date="2026-01-01")
    back = accept(player, "back")
    assert (back["game"], back["piles"]) == (mine["game"], mine["piles"])
    assert [name for name, row in rows(player).items() if row["on_table"]] == [mine["game"]["id"]]


@pytest.mark.parametrize("new", [("new/random", {}), ("new/deal", {"deal": "51"})])
def test_a_new_game_gives_this_one_up_and_the_table_says_so_first(player, won, new):
    player.deal(68)
    assert player.get("stake")["sentences"] == []
    player.move("3f")
    stake = player.get("stake")
    assert "streak of 1 win" in english(*stake["sentences"])
    assert player.do(new[0], **new[1])["offers"] == []
    assert figures(player, "finished", "streak") == [2, 0]


def test_undo_in_a_reopened_loss_leaves_its_count_of_moves(seat, player):
    player.deal(68)
    lost = player.move(*MISTAKE)["game"]["id"]
    player.deal(1)
    player.do("table/reopen", game=lost)
    player.do("table/undo")
    other = seat(2)
    other.call("POST", "archive", player.get("archive"))
    for row in (rows(player)[lost], rows(other)[lost]):
        assert (row["result"], row["move_count"]) == ("not_won", len(MISTAKE))


def test_a_pasted_win_is_listed_as_won_and_is_none_of_the_players(player):
    moves = " ".join(map(str, winning_line()))
    pasted = player.do("new/text", text=f"Little Spider game, format 1\n{BOARD}\nMoves: {moves}")
    player.deal(1)
    assert rows(player)[pasted["game"]["id"]]["result"] == "won_helped"
    assert figures(player, "played", "won") == [0, 0]


@pytest.mark.parametrize(("given", "mistakes"), [(5, 0), (4, 1)])
def test_a_losing_move_is_the_players_own_only_if_they_made_it(player, given, mistakes):
    player.do("new/text", text=FRIENDS_GAME + " ".join(MISTAKE[:given]))
    player.move(*MISTAKE[given:])
    player.move(player.table["moves"][0]["move"])
    assert player.ask("review")["losing_move"]["number"] == len(MISTAKE)
    assert player.get("puzzles")["mistakes"] == mistakes


def test_a_game_can_be_deleted_which_makes_room_and_so_can_all(player, seat, won, monkeypatch):
    other = seat(2)
    other.deal(68)
    other.move("3f")
    player.deal(68)
    on_table = player.move("3f")["game"]["id"]
    monkeypatch.setattr("little_spider.storage.rows.MAX_GAMES", 2)
    assert player.refused("new/random")["code"] == "too_many_games"
    assert player.refused("games/delete")["code"] == "bad_request"
    assert player.refused("games/delete", game=other.table["game"]["id"])["code"] == "not_found"
    assert player.do("games/delete", game=won)["game"]["id"] == on_table
    assert list(rows(player)) == [on_table]
    player.do("new/random")
    assert player.do("games/delete", all=True)["move_count"] == 0
    assert (rows(player), figures(player, "played"), len(rows(other))) == ({}, [0], 1)


def test_copies_that_have_parted_are_both_kept_and_count_once(player, seat):
    older, newer = "61 1f 62 2f 2f 71 1f", "61 1f 62 36 45"
    player.deal(5658)
    player.move(*older.split())
    export = player.get("archive")
    player.do("table/seek", move_count=3)
    table = player.move("36", "45")
    assert player.call("POST", "archive", export)["updated"] == 1
    assert player.call("POST", "archive", export)["skipped"] == 1
    assert player.get("table") == table
    elsewhere = seat(2)
    for data in (export, player.get("archive")):
        elsewhere.call("POST", "archive", data)
    player.call("POST", "archive", elsewhere.get("archive"))
    for at in (player, elsewhere):
        lines = [game["actions"] for game in json.loads(at.get("archive"))["games"]]
        assert (sorted(lines), figures(at, "played")) == (sorted([older, newer]), [1])
    (copy,) = (name for name, row in rows(player).items() if row["is_copy"])
    player.deal(1)
    player.do("table/reopen", game=copy)
    player.deal(1)
    assert figures(player, "played", "finished") == [1, 1]


def test_a_win_is_shared_with_the_moves_to_beat_and_the_friend_sees_how_they_compare(seat, won):
    share, line = seat().table["share"], catalogued()[1]
    assert f"{len(line)} moves" in english(*share["sentences"])
    friend = seat(2)
    opened = friend.do("new/text", text=f"Try it! https://example.org/?{share['link']}.")
    assert english(opened["challenge"]) == f"To beat: a flawless win in {len(line)} moves."
    assert english(friend.do("table/move", moves=line)["challenge"]).startswith("A tie")


@pytest.mark.parametrize("beat", ["0", "-3", "1e9", "99999", "%3Cb%3E", ""])
def test_a_link_with_a_result_that_cannot_be_still_opens(player, beat):
    table = player.do("new/text", text=f"?deal=51&beat={beat}")
    assert (table["game"]["deal"], table["challenge"]) == ("51", None)


def test_restart_deals_a_deal_by_hand_again_and_keeps_a_game_that_was_played(player):
    first = player.do("new/deal", deal="3", dealer="hand")
    assert not first["can_restart"]
    assert player.refused("table/restart")["code"] == "not_possible"
    player.choose("leave", "F1")
    assert player.do("table/restart")["dealing"] == first["dealing"]
    player.choose("leave", "F1", "F2", "F3")
    player.move(player.table["moves"][0]["move"])
    player.do("table/restart")
    again = player.do("table/restart")
    assert (again["dealing"], again["game"]["helped"]) == (first["dealing"], True)
    assert accept(player, "back")["game"]["id"] == first["game"]["id"]


def test_the_clock_at_a_win_and_the_best_time_show_the_same_second(player, clock):
    number, line = catalogued()
    player.deal(number)
    clock.advance(60)
    table = player.do("table/move", moves=line, seconds=6.96)
    assert int(table["clock"]) == int(player.get("statistics")["unaided"]["best_seconds"]) == 6


def test_the_table_refuses_a_variant(player):
    assert player.refused("new/text", text=f"Rules: open+fill\n{BOARD}")["code"] == "bad_game"
