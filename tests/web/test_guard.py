import mimetypes
import shutil
from typing import get_args

import pytest

from little_spider import words
from little_spider.games.errors import Code
from little_spider.web import files
from little_spider.web.errors import STATUS


def code(response):
    return response.json()["error"]["code"] if response.is_error else "ok"


@pytest.mark.parametrize(
    ("host", "alone", "shared"),
    [
        ("localhost:8052", "ok", "ok"),
        ("[::1]:8052", "ok", "ok"),
        ("192.0.2.7:8052", "wrong_host", "ok"),
        ("cards.example", "wrong_host", "ok"),
        ("evil.example", "wrong_host", "wrong_host"),
        ("localhost.evil.example", "wrong_host", "wrong_host"),
        ("[", "wrong_host", "wrong_host"),
        ("", "wrong_host", "wrong_host"),
    ],
)
def test_the_server_answers_only_to_its_own_names(serve, host, alone, shared):
    assert code(serve().get("/api/session", headers={"host": host})) == alone
    assert code(serve(host="cards.example").get("/api/session", headers={"host": host})) == shared


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://evil.example"},
        {"origin": "http://127.0.0.1:9999"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_change_a_game(player, headers):
    read = player.client.get("/api/table", headers=headers)
    change = player.client.post("/api/new/deal", json={"deal": "1"}, headers=headers)
    assert code(read) == code(change) == "wrong_origin"
    assert player.table == player.get("table")


def test_the_page_itself_may_and_another_site_may_link_to_it(client):
    own = {"origin": "http://127.0.0.1", "sec-fetch-site": "same-origin"}
    assert code(client.post("/api/new/deal", json={"deal": "1"}, headers=own)) == "ok"
    assert code(client.get("/?deal=51", headers={"sec-fetch-site": "cross-site"})) == "ok"


@pytest.mark.parametrize("path", ["/", "/api/table", "/nowhere", "/static/%2e%2e/app.py"])
def test_every_response_carries_a_strict_policy(client, path):
    response = client.get(path)
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.is_success == (path in ("/", "/api/table"))


def test_a_body_of_unstated_length_is_cut_off_at_the_limit(client, monkeypatch):
    monkeypatch.setattr("little_spider.web.guard.MAX_REQUEST_BYTES", 2048)
    monkeypatch.setattr("little_spider.web.guard.MAX_ARCHIVE_BYTES", 4096)
    for route, size, expected in [
        ("new/text", 3000, "too_large"),
        ("archive", 3000, "bad_archive"),
        ("archive", 5000, "too_large"),
    ]:
        assert code(client.post(f"/api/{route}", content=iter([b" " * size]))) == expected


def test_every_file_has_its_own_media_type_whatever_the_system_thinks(serve, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    client, types = serve(), {}
    for suffix, path in {path.suffix: path for path in files.STATIC.rglob("*.*")}.items():
        response = client.get(f"/static/{path.relative_to(files.STATIC).as_posix()}")
        types[suffix] = response.headers["content-type"]
        assert types[suffix].partition(";")[0] == files.MEDIA_TYPES[suffix]
    assert types[".js"] == "text/javascript; charset=utf-8"


def test_a_new_language_costs_one_file(serve, tmp_path, monkeypatch):
    (tmp_path / "is.json").write_text('{"name": "Íslenska"}', encoding="utf-8")
    shutil.copy(words.FOLDER / "en.json", tmp_path)
    monkeypatch.setattr(words, "FOLDER", tmp_path)
    client = serve()
    assert client.get("/api/session").json()["languages"] == [
        {"code": "en", "name": "English"},
        {"code": "is", "name": "Íslenska"},
    ]
    assert client.get("/languages/is.json").json() == {"name": "Íslenska"}


def test_every_error_of_the_games_has_a_status():
    assert set(get_args(Code)) <= set(STATUS)
