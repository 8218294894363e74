"""Every player's saved games."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cachetools import LRUCache

from little_spider.storage.database import Database
from little_spider.storage.rows import Replayed, SavedGames

CACHED_POSITIONS = 200_000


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
