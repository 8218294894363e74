"""Who plays, how a browser proves who it is, and each player's settings."""

import hashlib
import json
import secrets
import sqlite3
from contextlib import suppress
from typing import Annotated

from annotated_types import MaxLen

from little_spider.games.start import Name
from little_spider.shapes import ShapeError, read
from little_spider.storage.database import Database

# Whoever sits at the machine itself, in a browser or a terminal.
LOCAL_PLAYER = 1

MAX_SETTINGS = 32
Setting = bool | int | float | Name
Settings = Annotated[dict[Name, Setting], MaxLen(MAX_SETTINGS)]


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue_key(self, player: int | None = None) -> tuple[int, str]:
        """A new secret key for this player, or for a new one. Only its digest is stored."""
        key = secrets.token_urlsafe(32)
        with self._database.transaction(write=True) as connection:
            player = player or connection.execute("INSERT INTO players DEFAULT VALUES").lastrowid
            connection.execute("INSERT INTO keys VALUES (?, ?)", (_digest(key), player))
        assert player
        return player, key

    def holder_of(self, key: str) -> int | None:
        with self._database.transaction() as connection:
            query = "SELECT player FROM keys WHERE digest = ? AND typeof(player) = 'integer'"
            row = connection.execute(query, (_digest(key),)).fetchone()
        return int(row[0]) if row else None

    def database_name(self) -> str:
        with self._database.transaction() as connection:
            return str(connection.execute("SELECT hex(max(name)) FROM identity").fetchone()[0])

    def settings(self, player: int) -> Settings:
        with self._database.transaction() as connection:
            return _settings(connection, player)

    def save_settings(self, player: int, settings: Settings) -> Settings:
        """The settings that are not named stay as they are. Returns them all."""
        with self._database.transaction(write=True) as connection:
            settings = read(Settings, _settings(connection, player) | settings, "settings")
            connection.execute("INSERT OR IGNORE INTO players (id) VALUES (?)", [player])
            query = "UPDATE players SET settings = ? WHERE id = ?"
            connection.execute(query, (json.dumps(settings), player))
        return settings


def _settings(connection: sqlite3.Connection, player: int) -> Settings:
    """Those of the stored settings that make sense."""
    sound: Settings = {}
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        (text,) = connection.execute(
            "SELECT settings FROM players WHERE id = ?", [player]
        ).fetchone()
        for name, value in list(json.loads(text).items())[:MAX_SETTINGS]:
            with suppress(ShapeError):
                sound |= read(Settings, {name: value})
    return sound


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
