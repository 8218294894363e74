"""A request that has to wait for the database, or that is past a limit."""

import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from little_spider.storage.database import FILE_NAME
from little_spider.web import routes
from tests.processes import PATIENCE_SECONDS


@pytest.fixture
def other_program(client, tmp_path):
    """It is in the middle of a write, with deal 51 on the table."""
    client.post("/api/new/deal", json={"deal": "51"})
    with closing(sqlite3.connect(tmp_path / "games" / FILE_NAME)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


@pytest.mark.parametrize(
    ("route", "body"), [("table/move", {"move": "2f"}), ("new/deal", {"deal": "7"})]
)
def test_a_write_that_waits_holds_up_nobody_and_is_made_once(client, other_program, route, body):
    store, before = client.app.state.server.store, client.get("/api/table").json()
    waiting = threading.Event()
    store._connection.set_trace_callback(lambda sql: "IMMEDIATE" in sql and waiting.set())
    with ThreadPoolExecutor() as threads:
        body = body | {"revision": before["revision"]}
        write = threads.submit(client.post, f"/api/{route}", json=body)
        assert waiting.wait(PATIENCE_SECONDS)
        store.checkpoint()
        assert client.get("/api/table").json() == before
        assert not write.done()
        other_program.rollback()
        assert write.result().json()["revision"] == before["revision"] + 1


def test_a_move_gives_up_at_last(client, other_program, monkeypatch):
    monkeypatch.setattr(routes, "BUSY_SECONDS", 0.05)
    before = client.get("/api/table").json()
    answer = client.post("/api/table/move", json={"move": "2f", "revision": before["revision"]})
    assert answer.json()["error"]["code"] == "storage_failed"
    assert client.get("/api/table").json() == before


@pytest.mark.parametrize(
    ("route", "body", "limit"),
    [
        ("table/move", {"moves": ["12"] * 521, "revision": 0}, "“moves” .* 520"),
        ("settings", {f"s{n}": 1 for n in range(33)}, "32"),
        ("settings", {"language": "x" * 101}, "100"),
    ],
)
def test_a_request_past_a_limit_is_told_the_limit(client, route, body, limit):
    error = client.post(f"/api/{route}", json=body).json()["error"]
    assert error["code"] == "bad_request"
    assert re.search(limit, error["message"])
