"""The SQLite file: opening it safely, migrating it, and transactions."""

import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from errno import EACCES, EDQUOT, ENOSPC, EPERM, EROFS
from pathlib import Path, PurePath

from little_spider.games.errors import StorageError
from little_spider.storage.recovery.damage import cause_of, is_damaged, lenient_text, set_aside
from little_spider.storage.schema import VERSION, migrate
from little_spider.words import phrase

FILE_NAME = "games.sqlite3"
BUSY_SECONDS = 10
RETRY_SECONDS = 0.01
# In a browser the file is in memory, and the host copies each commit to the browser's storage.
IN_BROWSER = sys.platform == "emscripten"

# How long a transaction waits for another thread's, if it is to raise BusyError instead.
_patience = ContextVar[float | None]("patience", default=None)


class BusyError(Exception):
    """The database is in use. Nothing has been written, so the work can be done again later."""


@contextmanager
def without_waiting(seconds: float = 0) -> Iterator[None]:
    """For an event loop. Until one has written, a transaction raises BusyError if another program
    is writing, or if another thread takes longer than this."""
    token = _patience.set(seconds)
    try:
        yield
    finally:
        _patience.reset(token)


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("little-spider", appauthor=False)


def journal_mode(path: PurePath) -> str:
    """A write-ahead log needs shared memory, which a folder on the network cannot give."""
    return "MEMORY" if IN_BROWSER else "DELETE" if path.drive.startswith("\\") else "WAL"


class Database:
    """One connection, shared by threads. Other processes may have the same file open.

    `set_aside` is where a damaged file was moved to when this one was opened, and `salvaged` how
    many games were saved from it.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.salvaged = 0
        self._lock = threading.Lock()
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._check_writable()
            with self._one_at_a_time():
                damaged = is_damaged(self.path, BUSY_SECONDS)
                self.set_aside = self._salvage() if damaged else None
                self._connection = sqlite3.connect(
                    self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
                )
                self._connection.text_factory = lenient_text
                try:
                    self._prepare()
                except StorageError:
                    self._connection.close()
                    raise

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk by the time that the block ends."""
        with self._explained(), self._turn("BEGIN IMMEDIATE" if write else "BEGIN"):
            try:
                yield self._connection
                self._connection.commit()
            finally:
                self._connection.rollback()
        if write:
            _patience.set(None)

    def checkpoint(self) -> None:
        """Bring the main file up to date from the log, so that a copy of it alone is whole. Hosts
        call this when play pauses. If it fails, the log still has everything."""
        with self._lock, suppress(sqlite3.Error):
            self._try("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            # SQLite would leave the log as it is while another program has the file open.
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._connection.close()

    @contextmanager
    def _turn(self, statement: str) -> Iterator[None]:
        """Holds the connection once the statement has run. While another program is in its way,
        the connection is free for others."""
        deadline, patience = time.monotonic() + BUSY_SECONDS, _patience.get()
        while self._lock.acquire(timeout=-1 if patience is None else patience):
            try:
                if not (refusal := self._try(statement)):
                    yield
                    return
            finally:
                self._lock.release()
            if patience is not None:
                break
            if time.monotonic() > deadline:
                raise refusal
            time.sleep(RETRY_SECONDS)
        raise BusyError

    def _try(self, statement: str) -> sqlite3.OperationalError | None:
        """Returns SQLite's refusal at once, if the statement would have to wait."""
        self._connection.execute("PRAGMA busy_timeout = 0")
        try:
            self._connection.execute(statement)
        except sqlite3.OperationalError as error:
            if cause_of(error) != sqlite3.SQLITE_BUSY:
                raise
            return error
        finally:
            self._connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        return None

    def _one_at_a_time(self) -> AbstractContextManager[object]:
        if IN_BROWSER:
            return nullcontext()
        from filelock import FileLock

        return FileLock(self.path.with_name(".lock"))

    def _salvage(self) -> Path:
        """The new file is whole before the damaged one is moved, so if this fails, as on a full
        disk, the next start tries again."""
        from little_spider.storage.recovery.salvage import salvage

        new = self.path.with_suffix(".salvaged")
        new.unlink(missing_ok=True)
        with closing(sqlite3.connect(new, isolation_level=None)) as connection:
            connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA fullfsync = ON; BEGIN")
            self.salvaged = salvage(self.path, connection)
            connection.commit()
        kept = set_aside(self.path)
        new.replace(self.path)
        return kept

    def _prepare(self) -> None:
        with self.transaction() as connection:
            is_current = self._version(connection) == VERSION
        with self._explained(), self._turn(f"PRAGMA journal_mode = {journal_mode(self.path)}"):
            self._connection.execute("PRAGMA synchronous = FULL")
            # So that a deleted game is gone, and no salvage brings it back.
            self._connection.execute("PRAGMA secure_delete = ON")
            # On macOS a plain fsync leaves the data in the drive's cache.
            self._connection.execute("PRAGMA fullfsync = ON")
        if is_current:
            return
        with self.transaction(write=True) as connection:
            migrate(connection, self._version(connection))
        self.checkpoint()

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise StorageError("storage_failed", phrase("storage.newer"))
        return version

    def _check_writable(self) -> None:
        """SQLite would open a read-only file without a word, and fail at the first move."""
        for path in (self.path.parent, self.path):
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(EACCES, os.strerror(EACCES))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            full = cause_of(error) == sqlite3.SQLITE_FULL
            barred = cause_of(error) == sqlite3.SQLITE_READONLY
            raise self._failure(str(error), full=full or self._no_room(), barred=barred) from error
        except OSError as error:
            full, barred = error.errno in (ENOSPC, EDQUOT), error.errno in (EACCES, EPERM, EROFS)
            raise self._failure(error.strerror or str(error), full=full, barred=barred) from error

    def _no_room(self) -> bool:
        """SQLite reports some writes to a full disk as a mere I/O error."""
        from shutil import disk_usage

        return self.path.parent.exists() and disk_usage(self.path.parent).free < 1 << 16

    def _failure(self, cause: str, *, full: bool, barred: bool) -> StorageError:
        if full:
            return StorageError("disk_full")
        if barred:
            return StorageError("read_only")
        return StorageError("storage_failed", phrase("storage.failed", cause=cause))
