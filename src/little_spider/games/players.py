"""Who plays, how a browser proves who it is, and each player's settings."""

import hashlib
import json
import secrets
from collections.abc import Mapping

from little_spider.games.database import Database

# Whoever sits at the machine itself, in a browser or a terminal.
LOCAL_PLAYER = 1

Settings = Mapping[str, bool | int | float | str]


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
            query = "SELECT player FROM keys WHERE digest = ?"
            row = connection.execute(query, (_digest(key),)).fetchone()
        return int(row[0]) if row else None

    def settings(self, player: int) -> Settings:
        with self._database.transaction() as connection:
            query = "SELECT settings FROM players WHERE id = ?"
            settings: Settings = json.loads(connection.execute(query, (player,)).fetchone()[0])
        return settings

    def save_settings(self, player: int, settings: Settings) -> None:
        with self._database.transaction(write=True) as connection:
            query = "UPDATE players SET settings = ? WHERE id = ?"
            connection.execute(query, (json.dumps(settings), player))


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
