"""Who plays, how a browser proves who it is, and each player's games and settings."""

import hashlib
import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

from annotated_types import MaxLen
from cachetools import LRUCache

from little_spider.games.start import Name
from little_spider.shapes import ShapeError, read
from little_spider.storage.database import Database
from little_spider.storage.rows import Replayed, SavedGames

CACHED_POSITIONS = 200_000
# Whoever sits at the machine itself, in a browser or a terminal.
LOCAL_PLAYER = 1

MAX_SETTINGS = 32
Setting = bool | int | float | Name
Settings = Annotated[dict[Name, Setting], MaxLen(MAX_SETTINGS)]


class GameStore(Database):
    """The games in one data folder. Raises StorageError where it cannot be used."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._replayed: Replayed = LRUCache(CACHED_POSITIONS, lambda entry: len(entry[1].positions))

    @contextmanager
    def of_player(self, player: int, *, write: bool = False) -> Iterator[SavedGames]:
        """One player's rows, within one transaction."""
        with self.transaction(write=write) as connection:
            yield SavedGames(connection, player, self._replayed)

    def issue_key(self, player: int | None = None) -> tuple[int, str]:
        """A new secret key for this player, or for a new one. Only its digest is stored."""
        key = secrets.token_urlsafe(32)
        with self.transaction(write=True) as connection:
            player = player or connection.execute("INSERT INTO players DEFAULT VALUES").lastrowid
            connection.execute("INSERT INTO keys VALUES (?, ?)", (_digest(key), player))
        assert player
        return player, key

    def holder_of(self, key: str) -> int | None:
        with self.transaction() as connection:
            query = "SELECT player FROM keys WHERE digest = ? AND typeof(player) = 'integer'"
            row = connection.execute(query, (_digest(key),)).fetchone()
        return int(row[0]) if row else None

    def database_name(self) -> str:
        with self.transaction() as connection:
            return str(connection.execute("SELECT hex(max(name)) FROM identity").fetchone()[0])

    def settings(self, player: int) -> Settings:
        with self.transaction() as connection:
            return _settings(connection, player)

    def save_settings(self, player: int, settings: Settings) -> Settings:
        """The settings that are not named stay as they are. Returns them all."""
        with self.transaction(write=True) as connection:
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
