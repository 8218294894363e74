"""Databases for tests that need one, but are not about making it or about crashes."""

from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from little_spider.storage import GameStore
from little_spider.storage.database import FILE_NAME


def quick_store(folder):
    """A copy of a new database, which does not wait for the disk."""
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(_new_database())
    store = GameStore(folder)
    with store.transaction() as connection:
        pass
    connection.execute("PRAGMA synchronous = OFF")
    connection.execute("UPDATE identity SET name = randomblob(4)")
    return store


@cache
def _new_database():
    with TemporaryDirectory() as folder:
        with closing(GameStore(Path(folder))) as store:
            pass
        return store.path.read_bytes()
