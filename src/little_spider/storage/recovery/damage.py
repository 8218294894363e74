"""Tells whether a database's files are damaged, and moves them out of the way."""

import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from little_spider.storage.recovery.log import is_log_damaged, log_of
from little_spider.storage.recovery.pages import FILE_HEADER
from little_spider.storage.recovery.tables import columns_of, tables_of
from little_spider.storage.schema import VERSION

# SQLite takes a wrong version of its own format for a later one, and will then not write or read.
_SOUND_HEADER = re.compile(rb"SQLite format 3\0..[\1\2]{2}.{24}\0{3}[\0-\4].{8}\0{3}[\0\1]", re.S)


def cause_of(error: sqlite3.DatabaseError) -> int | None:
    """SQLite's primary result code, without the detail in its upper bits."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def lenient_text(data: bytes) -> str:
    """Text that is not UTF-8 spoils its value, and not the whole query."""
    return data.decode(errors="replace")


def read_only_uri(path: PurePath) -> str:
    """`as_uri` would make a host of the server in a UNC path, and SQLite takes none."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if name.startswith('/') else '/'}{name}?mode=ro"


def contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def is_damaged(path: Path, timeout: float) -> bool:
    """An empty file counts: a new database has its tables before any other program may look."""
    log = contents(log_of(path))
    if not path.exists():
        return bool(log)
    with path.open("rb") as file:
        if not _SOUND_HEADER.match(file.read(FILE_HEADER)):
            return True
    # A log that changes between two looks is being written by another program.
    if is_log_damaged(log) and log == contents(log_of(path)):
        return True
    # Read-only, as closing any other connection may write to the file.
    with closing(sqlite3.connect(read_only_uri(path), timeout=timeout, uri=True)) as connection:
        connection.text_factory = lenient_text
        try:
            connection.execute("BEGIN")  # Another program may be migrating it.
            return not _is_sound(connection)
        except UnicodeDecodeError:
            return True
        except sqlite3.DatabaseError as error:
            if cause_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                return True
            # It was cut off while being created, and the next writer undoes that. Or this SQLite
            # cannot run a check, as when another program has added an index of its own kind.
            if cause_of(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_ERROR):
                return False
            raise


def _is_sound(connection: sqlite3.Connection) -> bool:
    """What a later release wrote is left for it to judge. Others may add tables or columns."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if not version:
        return not connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
    if not 0 < version <= VERSION:
        # A number whose lowest byte is one of our versions is ours, with a damaged higher byte.
        return bool(version > 0 and version % 256 > VERSION)
    for table in tables_of(version):
        present = {column.name for column in columns_of(connection, table.name)}
        if not present.issuperset(column.name for column in table.columns):
            return False
    # A statement, since newer SQLites take the 1 in `pragma_integrity_check(1)` for a table's name.
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def set_aside(path: Path) -> Path:
    """Rename the database's files, unchanged. Returns the main one's new name."""
    stem = time.strftime("games.damaged-%Y%m%d-%H%M%S")
    while (target := path.with_name(f"{stem}.sqlite3")).exists():
        stem += "+"
    target.touch()
    for suffix in ("-wal", "-shm", "-journal", ""):
        if (part := Path(f"{path}{suffix}")).exists():
            part.replace(f"{target}{suffix}")
    return target
