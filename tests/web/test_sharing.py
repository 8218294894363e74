import pytest
from starlette.testclient import TestClient

from little_spider.web.identity import COOKIE
from little_spider.web.limits import Rate, RequestLimits, Throttle, TooManyError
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
def test_no_route_but_the_session_serves_a_browser_without_a_key(serve, cookie):
    client = serve(host="127.0.0.1")
    paths = client.get("/api/openapi.json").json()["paths"]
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


def test_behind_a_proxy_with_tls_the_cookie_is_secure_and_the_public_origin_is_ours(serve):
    client = serve(public_url="https://cards.example/")
    cookie = client.get("/api/session").headers["set-cookie"].lower()
    assert all(flag in cookie for flag in ("secure", "httponly", "samesite=lax"))
    forwarded = {"origin": "https://cards.example", "host": "127.0.0.1:8052"}
    forwarded["cookie"] = "; ".join(map("=".join, client.cookies.items()))
    assert client.post("/api/new/deal", json={"deal": "1"}, headers=forwarded).is_success


def test_one_players_flood_is_refused_and_costs_the_others_nothing(serve):
    flooder = Player(
        serve(host="127.0.0.1", limits=RequestLimits(player_requests=Rate(NEVER_REFILLED, 5)))
    )
    *_, refused = (flooder.client.get("/api/table") for _ in range(5))
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "too_many_requests")
    assert int(refused.headers["retry-after"]) > 0
    assert Player(another_browser(flooder.client)).deal(1)


def test_an_address_is_limited_even_without_a_player(serve):
    client = serve(host="127.0.0.1", limits=RequestLimits(address_requests=Rate(NEVER_REFILLED, 2)))
    assert [client.get("/api/table").status_code for _ in range(3)] == [401, 401, 429]


def test_new_players_are_limited_and_old_ones_are_not_affected(serve):
    first = Player(
        serve(host="127.0.0.1", limits=RequestLimits(new_players=Rate(NEVER_REFILLED, 1)))
    )
    refused = another_browser(first.client).get("/api/session")
    assert refused.json()["error"]["code"] == "too_many_players"
    assert first.get("session")


def test_a_throttle_refills_at_its_rate_up_to_its_burst():
    now = [0.0]
    throttle = Throttle(Rate(2, 3), "too_many_requests", clock=lambda: now[0])
    for now[0], allowed in [(0, 3), (1, 2), (100, 3)]:
        for _ in range(allowed):
            throttle.admit()
        with pytest.raises(TooManyError):
            throttle.admit()
