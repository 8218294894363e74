"""Tells whether a database's files are damaged, and moves them out of the way."""

import os
import sqlite3
import struct
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from little_spider.storage.schema import VERSION, has_schema

LOG_HEADER, FRAME_HEADER = 32, 24
_MAX_PAGES = 1 << 24  # far more than a database of ours has
_LOG_MAGIC = 0x377F0682  # its lowest bit is set if the checksums are big-endian
# Statements, since newer SQLites take the 1 in `pragma_integrity_check(1)` for a table's name.
_CHECKS = "PRAGMA integrity_check(1)", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master"


class Frame(NamedTuple):
    """One page, as the write-ahead log holds it."""

    number: int
    ends_commit: bool
    salt: bytes
    page: bytes
    raw: bytes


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


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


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
    # A log that changes between two looks is being written by another program.
    if not path.stat().st_size or (_is_log_damaged(log) and log == contents(log_of(path))):
        return True
    # Read-only, as closing any other connection may write to the file.
    with closing(sqlite3.connect(read_only_uri(path), timeout=timeout, uri=True)) as connection:
        connection.text_factory = lenient_text
        try:
            connection.execute("BEGIN")  # Another program may be migrating it.
            check, version, tables = (connection.execute(it).fetchone()[0] for it in _CHECKS)
            if check != "ok" or version <= 0:
                return bool(check != "ok" or version or tables)
            return version <= VERSION and not has_schema(connection, version)
        except UnicodeDecodeError:
            return True
        except sqlite3.DatabaseError as error:
            cause = cause_of(error)
            if cause == sqlite3.SQLITE_READONLY:
                return False  # It was cut off while being created, and the next writer undoes that.
            if cause in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                return True
            raise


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


def frames(log: bytes, page_size: int) -> Iterator[Frame]:
    size = FRAME_HEADER + page_size
    for start in range(LOG_HEADER, len(log) - size + 1, size):
        raw = log[start : start + size]
        number, pages_after = struct.unpack_from(">II", raw)
        yield Frame(number, bool(pages_after), raw[8:16], raw[FRAME_HEADER:], raw)


def _is_log_damaged(log: bytes) -> bool:
    """SQLite passes over a log from its first bad checksum on, without a word. That is right for
    a commit that was cut off before its last frame, and for frames left from an earlier log. It is
    not if a whole commit is passed over, or if what follows was never a frame."""
    if len(log) <= LOG_HEADER:
        return False
    magic, _, page_size = struct.unpack_from(">III", log)
    order = ">" if magic & 1 else "<"
    checksum = _checksum(log[:24], order, (0, 0))
    if magic & ~1 != _LOG_MAGIC or checksum != struct.unpack_from(">II", log, 24):
        return True
    remaining = frames(log, page_size)
    for frame in remaining:
        checksum = _checksum(frame.raw[:8] + frame.page, order, checksum)
        if frame.salt != log[16:24] or checksum != struct.unpack_from(">II", frame.raw, 16):
            return not 0 < frame.number < _MAX_PAGES or any(
                it.ends_commit and it.salt == log[16:24] for it in (frame, *remaining)
            )
    return False


def _checksum(data: bytes, order: str, sums: tuple[int, ...]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = first + one + second & 0xFFFFFFFF
        second = second + other + first & 0xFFFFFFFF
    return first, second
