"""Copies what can be read of a damaged database into a new one."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from little_spider.games import Progress
from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.shapes import ShapeError, read
from little_spider.storage.recovery.damage import contents, log_of
from little_spider.storage.recovery.pages import rows_in
from little_spider.storage.rows import PlayerStore, TableSlot, is_worth_keeping
from little_spider.storage.schema import columns_in

T = TypeVar("T", Record, Progress)

# How many columns a table has had, in each version of the schema.
_WIDTHS = {"games": (30,), "players": (8,), "keys": (2,), "progress": (8,), "identity": (1,)}
_MAX_PLAYER = 1 << 32

Found = list[dict[str, Any]]


def salvage(damaged: Path, connection: sqlite3.Connection) -> int:
    """Of each row, the latest copy that makes sense is kept. Returns how many games were saved."""
    found = _rows_by_table(damaged, connection)
    for player in {row["player"] for t in ("players", "games", "progress") for row in found[t]}:
        connection.execute("INSERT OR IGNORE INTO players (id) VALUES (?)", [player])
    for row in found["identity"]:
        if isinstance(row["name"], bytes):
            connection.execute("UPDATE identity SET name = ?", [row["name"]])
    in_play = _save_players(found["players"], connection)
    for row in found["keys"]:
        if isinstance(row["digest"], bytes):
            query = "INSERT OR IGNORE INTO keys SELECT ?, id FROM players WHERE id = ?"
            connection.execute(query, (row["digest"], row["player"]))
    for player, _, progress in _newest_first(Progress, found["progress"]):
        if not PlayerStore(connection, player).progress(progress.id):
            PlayerStore(connection, player).save_progress(progress)
    count = 0
    for player, _, record in _newest_first(Record, found["games"]):
        store, is_in_play = PlayerStore(connection, player), (player, record.id) in in_play
        if (is_worth_keeping(record) or is_in_play) and not store.find(record.id):
            with suppress(GameError):
                # An old copy in a page's free space may have had its end written over.
                if isinstance(game := record.replay(), Game) and record.won:
                    record.replay_win(game)
                store.save(record)
                count += is_worth_keeping(record)
    return count


def _rows_by_table(damaged: Path, connection: sqlite3.Connection) -> dict[str, Found]:
    """A page does not say whose it is, but each table's rows have a width of their own."""
    columns = {table: columns_in(connection, table) for table in _WIDTHS}
    found = defaultdict[str, Found](list)
    for rowid, values in rows_in(contents(damaged), contents(log_of(damaged))):
        for table, widths in _WIDTHS.items():
            if len(values) in widths and (rowid is None) == (table == "keys"):
                row = dict(zip(columns[table], values, strict=False))
                row |= {"player": rowid} if table == "players" else {}
                player = row.get("player", 1)
                if isinstance(player, int) and 0 < player < _MAX_PLAYER:
                    found[table].append(row)
    return found


def _save_players(rows: Found, connection: sqlite3.Connection) -> set[tuple[int, str | None]]:
    """Returns the games that were on the players' tables."""
    slots: dict[int, TableSlot] = {}
    for row in rows:
        with suppress(ShapeError):
            player, slot = row["player"], read(TableSlot, row)
            if player not in slots or slot.revision >= slots[player].revision:
                slots[player] = slot
                PlayerStore(connection, player).set_slot(slot)
                query = "UPDATE players SET settings = ? WHERE id = ?"
                connection.execute(query, (str(row["settings"]), player))
    return {(p, game) for p, s in slots.items() for game in (s.game, s.waiting)}


def _newest_first(shape: type[T], rows: Found) -> Iterator[tuple[int, dict[str, Any], T]]:
    """Of two copies that are otherwise as new, the one that was found later comes first."""
    sound = []
    for row in reversed(rows):
        with suppress(ShapeError):
            sound.append((row["player"], row, read(shape, row)))
    return iter(sorted(sound, key=lambda entry: _recency(entry[2]), reverse=True))


def _recency(entry: Record | Progress) -> tuple[float, ...]:
    """Leaving a game, help and time spent do not move `changed`, but are never undone."""
    if isinstance(entry, Progress):
        return (entry.changed,)
    return entry.changed, entry.won, entry.lost_at is not None, entry.helped, entry.seconds
