"""The SQLite file: opening it safely, its schema, and transactions."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from errno import EACCES, EDQUOT, ENOSPC, EPERM, EROFS
from pathlib import Path
from shutil import disk_usage

from platformdirs import user_data_path

from little_spider.games.errors import StorageError

FILE_NAME = "games.sqlite3"
PATIENCE_SECONDS = 10

# Entry n takes the schema from version n to n + 1. A released entry never changes.
MIGRATIONS = (
    (
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            settings TEXT NOT NULL DEFAULT '{}',
            revision INTEGER NOT NULL DEFAULT 0,
            changed REAL NOT NULL DEFAULT 0,
            game TEXT,
            game_before_practice TEXT
        )""",
        """CREATE TABLE keys (
            digest BLOB PRIMARY KEY,
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID""",
        """CREATE TABLE games (
            player INTEGER NOT NULL REFERENCES players,
            worth_keeping INTEGER NOT NULL,
            id TEXT NOT NULL,
            rules TEXT NOT NULL,
            deal TEXT,
            aces TEXT,
            board TEXT,
            daily TEXT,
            practice INTEGER NOT NULL,
            started REAL NOT NULL,
            changed REAL NOT NULL,
            played INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            seconds REAL NOT NULL,
            move_count INTEGER NOT NULL,
            won_at REAL,
            cursor INTEGER NOT NULL,
            actions TEXT NOT NULL,
            winning_line TEXT,
            PRIMARY KEY (player, id)
        )""",
        "CREATE INDEX history ON games (player, worth_keeping, started, rules)",
        "INSERT INTO players (id) VALUES (1)",
    ),
)


def default_folder() -> Path:
    return user_data_path("little-spider", appauthor=False)


class Database:
    """One connection, shared by threads. Other processes may have the same file open.

    `set_aside` is where a damaged file was moved to when this one was opened.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._lock = threading.Lock()
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._check_writable()
            self.set_aside = self._set_aside() if self._is_damaged() else None
            self._connection = sqlite3.connect(
                self.path, PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except StorageError:
            self.close()
            raise

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk by the time that the block ends."""
        with self._lock, self._explained():
            self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield self._connection
                self._connection.commit()
            finally:
                self._connection.rollback()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _prepare(self) -> None:
        with self.transaction() as connection:
            is_current = self._version(connection) == len(MIGRATIONS)
        with self._explained():
            self._use_write_ahead_log()
            self._connection.execute("PRAGMA synchronous = FULL")
        if is_current:
            return
        with self.transaction(write=True) as connection:
            for migration in MIGRATIONS[self._version(connection) :]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _use_write_ahead_log(self) -> None:
        """SQLite does not wait its turn for this one statement, so the waiting is done here."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if _cause(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(0.01)

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(
                "storage_failed",
                "The games were saved by a newer Little Spider. Upgrade to open them",
            )
        return version

    def _check_writable(self) -> None:
        """SQLite would open a read-only file without a word, and fail at the first move."""
        for path in (self.path.parent, self.path):
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(EACCES, os.strerror(EACCES))

    def _is_damaged(self) -> bool:
        if not self.path.exists():
            return False
        # Read-only, as closing any other connection may write to the file.
        uri = f"{self.path.as_uri()}?mode=ro"
        try:
            with closing(sqlite3.connect(uri, PATIENCE_SECONDS, uri=True)) as connection:
                check, version, tables = connection.execute(
                    """SELECT (SELECT * FROM pragma_quick_check(1)), user_version,
                    (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"""
                ).fetchone()
        except UnicodeDecodeError:
            return True
        except sqlite3.DatabaseError as error:
            if _cause(error) == sqlite3.SQLITE_READONLY:
                return False  # It was cut off while being created, and the next writer undoes that.
            if _cause(error) in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
                sqlite3.SQLITE_ERROR,
            ):
                return True
            raise
        return bool(check != "ok" or (tables and not version))

    def _set_aside(self) -> Path:
        stem = time.strftime("games.damaged-%Y%m%d-%H%M%S")
        while (target := self.path.with_name(f"{stem}.sqlite3")).exists():
            stem += "+"
        for suffix in ("-wal", "-shm", ""):
            if (part := Path(f"{self.path}{suffix}")).exists():
                part.rename(f"{target}{suffix}")
        return target

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            full = _cause(error) == sqlite3.SQLITE_FULL
            barred = _cause(error) == sqlite3.SQLITE_READONLY
            raise self._failure(str(error), full=full or self._no_room(), barred=barred) from error
        except OSError as error:
            full, barred = error.errno in (ENOSPC, EDQUOT), error.errno in (EACCES, EPERM, EROFS)
            raise self._failure(error.strerror or str(error), full=full, barred=barred) from error

    def _no_room(self) -> bool:
        """SQLite reports some writes to a full disk as a mere I/O error."""
        return self.path.parent.exists() and disk_usage(self.path.parent).free < 1 << 16

    def _failure(self, cause: str, *, full: bool, barred: bool) -> StorageError:
        if full:
            return StorageError("disk_full", "The disk is full, so nothing can be saved")
        if barred:
            return StorageError(
                "read_only", "The data folder is read-only, so nothing can be saved"
            )
        return StorageError("storage_failed", f"The saved games cannot be used: {cause}")


def _cause(error: sqlite3.DatabaseError) -> int | None:
    """SQLite's primary result code, without the detail in its upper bits."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF
