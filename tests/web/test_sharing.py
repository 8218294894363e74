from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from little_spider.storage import rows
from little_spider.web.identity import CODE_SECONDS, COOKIE
from little_spider.web.limits import Rate, Throttle, TooManyError
from little_spider.words import Words
from tests.serving import Player

NEVER_REFILLED = 1e-3


def another_browser(client):
    return TestClient(client.app, str(client.base_url))


def test_each_browser_is_a_player_who_cannot_reach_the_others_games(serve):
    first = Player(serve(host="127.0.0.1"))
    second = Player(another_browser(first.client))
    first.deal(1)
    game = first.move("63")["game"]["id"]
    assert second.look()["game"]["id"] != game
    assert second.post("table/reopen", game=game).status_code == 404
    assert second.get("games")["total"] == len(second.get("archive")["games"]) == 0


@pytest.mark.parametrize("cookie", ["", f"{COOKIE}=1", f"{COOKIE}={'A' * 43}"])
def test_no_route_but_the_session_serves_a_browser_without_a_key(serve, description, cookie):
    client = serve(host="127.0.0.1")
    paths = description["paths"]
    del paths["/api/session"]
    for path, methods in paths.items():
        for method in methods:
            assert (
                client.request(method, path, json={}, headers={"cookie": cookie}).status_code == 401
            )


def test_a_player_is_known_again_after_a_restart(serve):
    before = Player(serve(host="127.0.0.1"))
    after = serve(host="127.0.0.1")
    after.cookies = before.client.cookies
    assert Player(after).table == before.table


def test_the_local_player_keeps_their_history_by_the_printed_link_alone(serve):
    alone = Player(serve())
    alone.deal(1)
    alone.move("63")
    client = serve(host="127.0.0.1", owner_key="secret")
    assert client.get("/owner/guess").status_code == 404
    assert Player(client).get("games")["total"] == 0
    assert client.get("/owner/secret").url.path == "/"
    assert Player(client).table == alone.table


def with_a_game(client, number=1):
    player = Player(client)
    player.move(player.deal(number)["moves"][0]["move"])
    return player


def deals_of(player):
    return {game["deal"] for game in player.get("games")["games"]}


def test_two_servers_on_one_host_leave_each_others_cookie_alone(serve):
    first, second = (serve(folder, host="127.0.0.1") for folder in ("home", "club"))
    second.cookies = first.cookies.jar
    players = with_a_game(first, 1), with_a_game(second, 51)
    assert [Player(player.client).table for player in players] == [it.table for it in players]
    assert len(first.cookies) == 2


@pytest.mark.parametrize("name", [COOKIE, f"{COOKIE}_0A0B0C0D"])
def test_a_key_is_honoured_under_a_name_that_the_cookie_once_had(serve, name):
    before = with_a_game(serve(host="127.0.0.1"))
    ((present_name, key),) = before.client.cookies.items()
    client = another_browser(before.client)
    client.cookies = {name: key}
    assert Player(client).table == before.table
    assert client.cookies[present_name] == key


def test_the_owners_link_brings_along_what_was_played_as_a_guest(serve):
    with_a_game(serve(), 1)
    guest = with_a_game(serve(host="127.0.0.1", owner_key="secret"), 51)
    bystander = with_a_game(another_browser(guest.client), 68)
    for _ in range(2):
        guest.client.get("/owner/secret")
        assert (deals_of(guest), guest.get("statistics")["played"]) == ({"1", "51"}, 2)
    assert deals_of(bystander) == {"68"}


def test_an_expired_link_shows_a_page_in_every_language(serve):
    response = serve(host="127.0.0.1").get("/owner/f%C3%B8r")
    assert (response.status_code, response.headers["content-type"][:9]) == (404, "text/html")
    assert all(Words(code)("notices.link_expired") in response.text for code in ("en", "nb"))


def test_an_owner_with_no_room_for_the_guests_games_is_told_so_on_a_page(serve, monkeypatch):
    with_a_game(serve(), 1)
    guest = with_a_game(serve(host="127.0.0.1", owner_key="secret"), 51)
    monkeypatch.setattr(rows, "MAX_GAMES", 1)
    response = guest.client.get("/owner/secret")
    assert (response.status_code, response.headers["content-type"][:9]) == (409, "text/html")
    assert deals_of(guest) == {"51"}


def redeem(player, code):
    response = player.post("player/redeem", code=code)
    return response.json()["error"]["code"] if response.is_error else "ok"


def test_a_code_makes_a_home_screen_app_the_same_player(serve):
    browser = with_a_game(serve(host="127.0.0.1"), 1)
    app = with_a_game(another_browser(browser.client), 51)
    code = browser.post("player/code").json()["code"]
    assert redeem(app, f" {code.lower().replace('-', ' ')} ") == "ok"
    assert app.look() == browser.look()
    assert deals_of(app) == deals_of(browser) == {"1", "51"}
    assert redeem(Player(another_browser(browser.client)), code) == "bad_code"


def test_a_code_ends_with_the_next_one_or_after_ten_minutes(serve):
    browser = with_a_game(serve(host="127.0.0.1"))
    app = Player(another_browser(browser.client))
    replaced, late = (browser.post("player/code").json()["code"] for _ in range(2))
    assert redeem(app, replaced) == redeem(app, "") == "bad_code"
    codes = browser.client.app.state.server.identities._codes
    codes.expire(codes.timer() + CODE_SECONDS)
    assert (redeem(app, late), deals_of(app)) == ("bad_code", set())


def test_the_page_can_ask_whether_the_table_is_shared(serve):
    answers = [client.get("/server").json() for client in (serve(), serve(host="127.0.0.1"))]
    assert answers == [{"shared": False}, {"shared": True}]


def test_behind_a_proxy_with_tls_the_cookie_is_secure_and_the_public_origin_is_ours(serve):
    client = serve(public_url="https://cards.example/")
    cookie = client.get("/api/session").headers["set-cookie"].lower()
    assert all(flag in cookie for flag in ("secure", "httponly", "samesite=lax"))
    forwarded = {"origin": "https://cards.example", "host": "127.0.0.1:8052"}
    forwarded["cookie"] = "; ".join(map("=".join, client.cookies.items()))
    assert client.post("/api/new/deal", json={"deal": "1"}, headers=forwarded).is_success


def test_one_players_flood_is_refused_and_costs_the_others_nothing(serve, monkeypatch):
    monkeypatch.setattr("little_spider.web.identity.PLAYER_REQUESTS", Rate(NEVER_REFILLED, 5))
    flooder = Player(serve(host="127.0.0.1"))
    *_, refused = (flooder.client.get("/api/table") for _ in range(5))
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "too_many_requests")
    assert int(refused.headers["retry-after"]) > 0
    assert Player(another_browser(flooder.client)).deal(1)


def test_an_address_is_limited_even_without_a_player(serve, monkeypatch):
    monkeypatch.setattr("little_spider.web.guard.ADDRESS_REQUESTS", Rate(NEVER_REFILLED, 2))
    client = serve(host="127.0.0.1")
    assert [client.get("/api/table").status_code for _ in range(3)] == [401, 401, 429]


def test_new_players_are_limited_and_old_ones_are_not_affected(serve, monkeypatch):
    monkeypatch.setattr("little_spider.web.identity.NEW_PLAYERS", Rate(NEVER_REFILLED, 1))
    first = Player(serve(host="127.0.0.1"))
    refused = another_browser(first.client).get("/api/session")
    assert refused.json()["error"]["code"] == "too_many_players"
    assert first.get("session")


def test_a_throttle_refills_at_its_rate_up_to_its_burst(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("little_spider.web.limits.time", SimpleNamespace(monotonic=lambda: now[0]))
    throttle = Throttle(Rate(2, 3))
    for now[0], allowed in [(0, 3), (1, 2), (100, 3)]:
        for _ in range(allowed):
            throttle.admit()
        with pytest.raises(TooManyError):
            throttle.admit()
