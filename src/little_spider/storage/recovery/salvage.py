"""Copies what can be read of a damaged database into a new one."""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.storage.recovery.damage import contents
from little_spider.storage.recovery.log import log_of
from little_spider.storage.recovery.pages import Pages, RawRow
from little_spider.storage.recovery.tables import Layout, tables_of
from little_spider.storage.rows import SavedGames
from little_spider.storage.schema import VERSION, migrate

_MAX_PLAYER = 1 << 32
_RECENCY = "revision", "changed"  # where a table has them

Named = dict[str, object]
Found = dict[str, dict[Any, list[Named]]]  # by table and primary key, with the newest last


def salvage(damaged: Path, connection: sqlite3.Connection) -> int:
    """Fills an empty database with the latest copy of each row, and of each game the latest that
    replays. Returns how many games were saved."""
    rows = list(Pages(contents(damaged), contents(log_of(damaged))).rows())
    version = max(range(1, VERSION + 1), key=lambda version: _evidence(version, rows))
    copies = {table.name: _copies(table, rows) for table in tables_of(version)}
    games = copies["games"]
    connection.execute("SAVEPOINT empty")
    _fill(connection, version, copies)
    suspects = list(games)
    while suspects := [key for key in suspects if games[key] and not _replays(connection, *key)]:
        for key in suspects:
            games[key].pop()
        connection.execute("ROLLBACK TO empty")
        _fill(connection, version, copies)
    connection.execute("RELEASE empty")
    return int(connection.execute("SELECT count(*) FROM games WHERE worth_keeping").fetchone()[0])


def _evidence(version: int, rows: list[RawRow]) -> tuple[int, int]:
    """How many tables and rows fit this version. The file's own number may be what is damaged.
    A row of the schema ends with the statement that made its table."""
    tables, stated = tables_of(version), {row.values[-1] for row in rows if row.values}
    fitting = (any(table.named(row.rowid, row.values) for table in tables) for row in rows)
    return sum(table.sql in stated for table in tables), sum(fitting)


def _copies(table: Layout, rows: list[RawRow]) -> dict[Any, list[Named]]:
    """A row belongs to the table whose columns it fits."""
    found = defaultdict[Any, list[Named]](list)
    for row in sorted(rows, key=lambda row: row.rowid or 0):
        if named := table.named(row.rowid, row.values):
            player = named.get("id" if table.name == "players" else "player", 1)
            if isinstance(player, int) and 0 < player < _MAX_PLAYER:
                key = tuple(named[column.name] for column in table.columns if column.key)
                found[key or row.rowid].append(named)
    return {key: sorted(same, key=_recency) for key, same in found.items()}


def _recency(row: Named) -> list[object]:
    return [row.get(name) or 0 for name in _RECENCY]


def _fill(connection: sqlite3.Connection, version: int, copies: Found) -> None:
    """The rows go into the schema that they were written for, and then through the migrations."""
    migrate(connection, 0, version)
    players = set()
    for table, found in copies.items():
        if found:
            connection.execute(f"DELETE FROM {table}")
        for *_, row in filter(None, found.values()):
            _insert(connection, table, row)
            players.add(row.get("player", 1))
    # A player whose own row is lost must not leave their games to the next newcomer.
    for player in players | {1}:
        _insert(connection, "players", {"id": player})
    migrate(connection, version)


def _insert(connection: sqlite3.Connection, table: str, row: Named) -> None:
    places = ", ".join("?" * len(row))
    query = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({places})"
    connection.execute(query, list(row.values()))


def _replays(connection: sqlite3.Connection, player: int, game_id: str) -> bool:
    with suppress(GameError):
        if record := SavedGames(connection, player, replayed={}).find(game_id):
            if isinstance(game := record.replay(), Game) and record.won:
                record.replay_win(game)
            return True
    return False
