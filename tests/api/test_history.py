import json
from datetime import date, timedelta

import pytest

from little_spider.api import OPERATIONS, ApiError
from little_spider.content import catalogue
from tests.api.players import MISTAKE, english
from tests.games.tables import columns_in
from tests.playing import catalogued
from tests.sampling import by_effort

TODAY = date(2026, 3, 2)


def day(offset):
    return str(TODAY + timedelta(offset))


def win(player, **body):
    game = player.table["game"]
    line = catalogue(game["rules"])[game["deal"]].solution
    return player.do("table/move", moves=line, **body)


def win_daily(player, offset):
    player.do("new/daily", date=day(offset))
    return win(player)


def test_the_calendar_shows_how_each_day_stands(player):
    win_daily(player, -1)
    player.do("new/daily", date=day(0))
    assert player.get("daily", today=day(0))["today"]["state"] == "open"
    player.move(player.ask("hint")["move"]["move"])
    assert player.get("daily", today=day(0))["today"]["state"] == "begun"
    player.do("table/undo")
    win(player)
    days = player.get("daily", today=day(1))["days"]
    assert [it["state"] for it in days] == ["won", "won_helped", "open", *["future"] * 28]
    february = player.get("daily", today=day(0), month="2026-02-10")
    assert (len(february["days"]), february["today"]["date"]) == (28, day(0))
    assert player.get("daily", today=day(0), rules="classic")["streak"] == 0


def test_a_streak_lasts_through_the_next_day_and_can_be_caught_up_on(player):
    def streaks(offset):
        calendar = player.get("daily", today=day(offset))
        return calendar["streak"], calendar["best_streak"]

    for offset in (-3, -2, 0):
        win_daily(player, offset)
    assert [streaks(offset) for offset in (0, 1, 2)] == [(1, 2), (1, 2), (0, 2)]
    win_daily(player, -1)
    assert streaks(0) == (4, 4)
    # A flight west brings yesterday back.
    assert streaks(-1) == (3, 3)


def test_a_result_is_shared_without_a_card_and_its_link_counts_for_a_friend(seat, clock):
    player, friend = seat(), seat(2)
    player.do("new/daily", date=day(0))
    clock.advance(1000)
    moves = win(player, seconds=125)["move_count"]
    today = player.get("daily", today=day(0))["today"]
    text = english(*today["result"])
    assert all(part in text for part in (day(0), f"Won in {moves} moves, 2:05"))
    friend.do("new/text", text=f"{text} https://cards.example/?{today['link']}", date=day(9))
    win(friend)
    assert friend.get("daily", today=day(9))["days"][TODAY.day - 1]["state"] == "won"


@pytest.mark.parametrize("offset", [-1, 0, 1])
def test_the_daily_deal_counts_by_its_number_in_any_time_zone(player, offset):
    player.deal(catalogue("open").daily(TODAY), date=day(offset), resume=True)
    win(player)
    assert player.get("daily", today=day(0))["today"]["state"] == "won"


@pytest.mark.parametrize("extreme", [str(date.min), str(date.max)])
def test_the_first_and_last_dates_have_a_calendar_and_a_deal(player, extreme):
    assert player.do("new/daily", date=extreme)["game"]["daily"] == extreme
    assert player.deal(1, date=extreme)
    assert len(player.get("daily", today=extreme)["days"]) == 31


def test_the_history_says_how_each_game_ended_and_names_its_set_up(player):
    player.deal(catalogued()[0])
    win(player)
    for name in ("3b-SCHD", "68"):
        player.move(player.deal(name)["moves"][0]["move"])
    games = {game["deal"]: game for game in player.get("games")["games"]}
    results = {name: game["result"] for name, game in games.items()}
    assert results == {"68": "playing", "3b-SCHD": "not_won", catalogued()[0]: "won"}
    assert games["3b-SCHD"]["bases"] == ["AS", "AC", "KH", "KD"]
    by_grade = {group["name"]: group["won"] for group in player.get("statistics")["by_grade"]}
    assert by_grade["easy"] == 1


TABLES = ["games", "players", "progress"]
JUNK = [b"\xff\x00", "junk", "", -1, 1e300]


def read_everything(player):
    answers = {path: player.get(path) for method, path in OPERATIONS if method == "GET"}
    json.dumps({**answers, "archive": None}, allow_nan=False)
    return answers


@pytest.mark.parametrize("table", TABLES)
def test_one_bad_value_costs_no_more_than_its_row(store, seat, table):
    player, other = seat(), seat(2)
    sound = win_daily(player, -1)["game"]["id"]
    player.deal(68)
    player.move(*MISTAKE)
    player.ask("review")
    damaged = win_daily(player, 0)["game"]["id"]
    where = {"games": f"id = '{damaged}'", "players": "id = 1", "progress": "player = 1"}[table]
    with store.transaction() as connection:
        columns = [name for name in columns_in(connection, table) if name not in ("player", "id")]
        saved = {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in TABLES}
    for turn, column in enumerate(columns):
        for junk in by_effort([JUNK[turn % len(JUNK)]], JUNK):
            with store.transaction(write=True) as connection:
                restore(connection, saved)
                connection.execute(f"UPDATE {table} SET {column} = ? WHERE {where}", [junk])
            answers = read_everything(player)
            assert sound in [game["id"] for game in answers["games"]["games"]], (column, junk)
            imported = other.call("POST", "archive", answers["archive"])
            assert sum(imported[n] for n in ("added", "updated", "skipped")) >= 2
            assert player.do("new/puzzle", revision=None)["task"]
            assert player.do("new/daily", date=day(0))["piles"]


def restore(connection, saved):
    for table, rows in saved.items():
        connection.execute(f"DELETE FROM {table}")
        connection.executemany(f"INSERT INTO {table} VALUES (?{', ?' * (len(rows[0]) - 1)})", rows)


@pytest.mark.parametrize("data", [b"", b"{}", b'{"format": "little-spider games", "ver', b"\xff"])
def test_a_file_that_cannot_be_imported_is_explained(player, data):
    with pytest.raises(ApiError) as raised:
        player.call("POST", "archive", data)
    assert raised.value.view.code == "bad_archive"
