"""Copies what can be read of a damaged database into a new one."""

import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.storage.recovery.damage import contents
from little_spider.storage.recovery.log import log_of
from little_spider.storage.recovery.pages import Pages, Row
from little_spider.storage.recovery.tables import Table, tables_of
from little_spider.storage.rows import PlayerStore
from little_spider.storage.schema import VERSION, migrate

_MAX_PLAYER = 1 << 32
_MIN_TELLING_WIDTH = 5  # A narrower row is not told from noise by its header alone.
_RECENCY = "revision", "changed"  # where a table has them

Named = dict[str, object]
Copies = dict[Table, list[list[Named]]]  # of each row, with the newest first


def salvage(damaged: Path, connection: sqlite3.Connection) -> int:
    """Fills an empty database with the latest copy of each row, and of each game the latest that
    replays. Returns how many games were saved."""
    pages, versions = Pages(contents(damaged), contents(log_of(damaged))), range(1, VERSION + 1)
    tables = [table for version in versions for table in tables_of(version)]
    rows = pages.rows({it.header() for it in tables if min(it.widths) >= _MIN_TELLING_WIDTH})
    version = max(versions, key=lambda version: _evidence(version, pages, rows))
    copies = _copies(tables_of(version), rows)
    _fill(connection, version, copies, age=0)
    spoiled = {key for key in _games(connection) if not _replays(connection, *key)}
    connection.executemany("DELETE FROM games WHERE player = ? AND id = ?", spoiled)
    oldest = max((len(same) for found in copies.values() for same in found), default=0)
    for age in range(1, oldest):
        if spoiled:
            spoiled -= _restore(connection, spoiled, version, copies, age)
    return int(connection.execute("SELECT count(*) FROM games WHERE worth_keeping").fetchone()[0])


def _evidence(version: int, pages: Pages, rows: list[Row]) -> tuple[int, int]:
    """That the file is of this version. Its own word for that may be what is damaged."""
    tables, stated = tables_of(version), [entry[4] for entry in pages.schema()]
    fitting = (any(table.named(row.rowid, row.values) for table in tables) for row in rows)
    return sum(table.sql in stated for table in tables), sum(fitting)


def _copies(tables: tuple[Table, ...], rows: list[Row]) -> Copies:
    """A row belongs to the table whose columns it fits. Among several, its page must say which."""
    found = {table: defaultdict[object, list[Named]](list) for table in tables}
    for row in sorted(rows, key=lambda row: row.rowid or 0):
        fits = [(it, named) for it in tables if (named := it.named(row.rowid, row.values))]
        for table, named in fits:
            player = named.get("id" if table.name == "players" else "player", 1)
            is_player = isinstance(player, int) and 0 < player < _MAX_PLAYER
            if is_player and (len(fits) == 1 or table.name == row.table):
                key = tuple(named[column.name] for column in table.columns if column.key)
                found[table][key or row.rowid].append(named)
    return {
        table: [sorted(same, key=_recency)[::-1] for same in by_key.values()]
        for table, by_key in found.items()
    }


def _recency(row: Named) -> list[object]:
    return [row.get(name) or 0 for name in _RECENCY]


def _fill(connection: sqlite3.Connection, version: int, copies: Copies, age: int) -> None:
    """The rows go into the schema that they were written for, and then through the migrations."""
    migrate(connection, 0, version)
    players = set()
    for table, found in copies.items():
        if found:
            connection.execute(f"DELETE FROM {table.name}")
        for same in found:
            _insert(connection, table.name, row := same[min(age, len(same) - 1)])
            players.add(row.get("player", 1))
    # A player whose own row is lost must not leave their games to the next newcomer.
    for player in players | {1}:
        _insert(connection, "players", {"id": player})
    migrate(connection, version)


def _restore(
    connection: sqlite3.Connection,
    games: set[tuple[int, str]],
    version: int,
    copies: Copies,
    age: int,
) -> set[tuple[int, str]]:
    """Puts back those of the games whose older copies replay, and returns them."""
    with closing(sqlite3.connect(":memory:")) as older:
        _fill(older, version, copies, age)
        sound = {key for key in games if _replays(older, *key)}
        older.row_factory = sqlite3.Row
        for key in sound:
            row = older.execute("SELECT * FROM games WHERE player = ? AND id = ?", key).fetchone()
            _insert(connection, "games", dict(row))
    return sound


def _insert(connection: sqlite3.Connection, table: str, row: Named) -> None:
    places = ", ".join("?" * len(row))
    query = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({places})"
    connection.execute(query, list(row.values()))


def _games(connection: sqlite3.Connection) -> list[tuple[int, str]]:
    return connection.execute("SELECT player, id FROM games").fetchall()


def _replays(connection: sqlite3.Connection, player: int, game_id: str) -> bool:
    with suppress(GameError):
        if record := PlayerStore(connection, player).find(game_id):
            if isinstance(game := record.replay(), Game) and record.won:
                record.replay_win(game)
            return True
    return False
