"""The answers that a newcomer's page needs first, worked out ahead for `browser/opening.js`.

From an empty store, this tries each request that the page can make of each table, the likeliest
first, for as long as it leads to an exercise.
"""

import heapq
import itertools
import json
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from little_spider.browser.host import Host
from little_spider.storage.database import FILE_NAME
from tools.site.cache import cached
from tools.site.python import shipped_files

MAX_REQUESTS = 500
# Requests are explored cheapest first, and each exercise costs this much more than the one before.
# So the first get the most tables: by the later ones, a newcomer usually has Python.
COST_OF_AN_EXERCISE = 0.3

View = dict[str, Any]
Request = tuple[str, dict[str, Any]]


@dataclass
class Table:
    """`trail` has the piles after each step so far: tables that look alike may undo differently."""

    view: View
    trail: list[tuple[int, object]]
    store: sqlite3.Connection
    exercise: int = 0
    ways: list[tuple[str, dict[str, Any], int]] = field(default_factory=list)


class Player:
    """A newcomer, whose store can be put back as it was."""

    def __init__(self, folder: str) -> None:
        self._host = Host(folder, lambda *_: None)
        random.seed(0)  # So that a build can be repeated.
        self.session = self.ask("GET", "session", {})
        self._store = sqlite3.connect(Path(folder, FILE_NAME))
        self._store.execute("PRAGMA synchronous = OFF")

    def ask(self, method: str, path: str, data: dict[str, Any]) -> View:
        reply = self._host.answer(method, path, json.dumps(data), 0)
        assert reply.ok, reply.body
        answer: View = json.loads(reply.body)
        return answer

    def copy(self) -> sqlite3.Connection:
        self._store.backup(copy := sqlite3.connect(":memory:"))
        return copy

    def restore(self, copy: sqlite3.Connection) -> None:
        copy.backup(self._store)

    def close(self) -> None:
        self._store.close()
        self._host.close_store()


def opening() -> bytes:
    """JSON with the `session` and the `tables`.

    Tables have much in common, so a table's `view` lists, for each of `fields`, an index into
    `values`. Its `ways` are requests: each has a path, data, and the index of the next table.
    """
    return cached(_work_out, Path(__file__), *shipped_files().values())


def _work_out() -> bytes:
    with TemporaryDirectory() as folder, closing(Player(folder)) as player:
        session, first = player.session, player.ask("GET", "table", {})
        tables = _explore(player, Table(first, [], player.copy()))
    values: dict[str, int] = {}
    written = [
        {
            "view": [values.setdefault(_json(it), len(values)) for it in _lasting(table).values()],
            "ways": table.ways,
        }
        for table in tables
    ]
    parts = {"session": session, "fields": list(first), "values": list(map(json.loads, values))}
    return _json(parts | {"tables": written}).encode()


def _explore(player: Player, first: Table) -> list[Table]:
    tables, known, order = [first], dict[str, int](), itertools.count()
    waiting: list[tuple[float, int, int, Request]] = [(0, next(order), 0, ("new/next", {}))]
    for _ in range(MAX_REQUESTS):
        if not waiting:
            break
        cost, _, origin, (path, data) = heapq.heappop(waiting)
        if not (table := _after(player, tables[origin], path, data)):
            continue
        number = known.setdefault(_json([_lasting(table), table.trail]), len(tables))
        tables[origin].ways.append((path, data, number))
        if number == len(tables):
            tables.append(table)
            so_far = cost if table.view["can_undo"] else table.exercise * COST_OF_AN_EXERCISE
            for extra, request in _requests(table.view):
                heapq.heappush(waiting, (so_far + extra, next(order), number, request))
    return tables


def _requests(view: View) -> Iterator[tuple[float, Request]]:
    """The requests that the page can make of a table. The less likely one is, the more it costs."""
    task = view["task"]
    for offer in view["offers"]:
        if offer["is_main"]:
            yield 0, (offer["operation"], offer["data"])
    is_over = task["state"] != "trying"
    if view["finish"]:
        yield 2 * is_over + 0.2, ("table/finish", {})
    if view["can_undo"]:
        yield 2, ("table/undo", {})
    runs = (run[:count] for run in view["runs"] for count in range(2, len(run) + 1))
    for line in [*([move] for move in view["moves"]), *runs]:
        moves = [move["move"] for move in line]
        is_onward = line[0] == task["move"] or line[0]["move"] in view["one_way"]
        yield 3 if is_over else 0.2 if is_onward else 1, ("table/move", {"moves": moves})


def _after(player: Player, before: Table, path: str, data: dict[str, Any]) -> Table | None:
    """The table after a request. None if it is a game, which is dealt at random, on the day."""
    player.restore(before.store)
    view = player.ask("POST", path, data | {"revision": before.view["revision"], "seconds": 0})
    if not view["task"] or view["task"]["is_game"]:
        return None
    assert view["revision"] == before.view["revision"] + 1, "opening.js counts on this"
    is_new = view["game"]["id"] != before.view["game"]["id"]
    earlier = [step for step in before.trail if step[0] < view["move_count"]]
    trail = [*earlier, (view["move_count"], view["piles"])]
    return Table(view, trail, player.copy(), before.exercise + is_new)


def _lasting(table: Table) -> View:
    """The view without what differs from one visit to the next."""
    game = table.view["game"] | {"id": f"opening-{table.exercise}"}
    return table.view | {"game": game, "revision": 0 if table.exercise else table.view["revision"]}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
