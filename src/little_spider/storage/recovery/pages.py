"""Reads rows straight from the pages of a SQLite file, by https://sqlite.org/fileformat.html.

SQLite finds a row by way of the schema and the pages above it, so one bad page can hide them all.
Here each page stands alone.
"""

import re
import struct
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from little_spider.storage.recovery.damage import frames

USUAL_PAGE_SIZE = 4096
_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR = 13, 10, 2
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
# How the header of a game's row begins: its own size, and then the types of the player's number, of
# a flag, and of a text of 16 letters. The row's length and rowid take 2 to 7 bytes before it.
_GAME_ROW = re.compile(rb"[\x14-\x40][\x01-\x04\x09][\x08\x09]\x2d")

Row = tuple[int | None, list[object]]  # its rowid, if it has one, and its values


def rows_in(database: bytes, log: bytes) -> Iterator[Row]:
    """Every row of every table that can be read, older copies included."""
    size = int.from_bytes(database[16:18]) if database.startswith(b"SQLite format 3\0") else 0
    size = size if size >= 512 and size.bit_count() == 1 else USUAL_PAGE_SIZE
    starts = range(0, len(database), size)
    pages = {n: database[start : start + size] for n, start in enumerate(starts, 1)}
    for page in list(pages.values()):
        yield from _rows_of(page, pages, size)
    commit = []
    for frame in frames(log, size):
        pages[frame.number] = frame.page
        commit.append(frame.page)
        while frame.ends_commit and commit:
            yield from _rows_of(commit.pop(), pages, size)


def _rows_of(page: bytes, pages: Mapping[int, bytes], size: int) -> list[Row]:
    """If the page's own list of its rows is damaged, games are also looked for by their shape."""

    def rows_at(starts: Iterable[int], kind: int) -> Iterator[Row]:
        for start in starts:
            with suppress(IndexError, KeyError, ValueError, struct.error):
                length, at = _varint(page, start)
                rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
                yield rowid, _values(_payload(page[at:], length, kind, pages, size))

    kind, count, rows = page[0], int.from_bytes(page[3:5]), list[Row]()
    if kind in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
        header, child = (12, 4) if kind == _INDEX_INTERIOR else (8, 0)
        pointers = range(header, min(header + 2 * count, len(page)), 2)
        rows += rows_at((int.from_bytes(page[at : at + 2]) + child for at in pointers), kind)
        if len(rows) == count:
            return rows
    starts = (found.start() - back for found in _GAME_ROW.finditer(page) for back in range(2, 8))
    return [*rows_at(starts, _TABLE_LEAF), *rows]


def _payload(cell: bytes, length: int, kind: int, pages: Mapping[int, bytes], size: int) -> bytes:
    """A row that is too long for its page goes on in a chain of others."""
    if length > len(pages) * size:
        raise ValueError(length)
    most = size - 35 if kind == _TABLE_LEAF else (size - 12) * 64 // 255 - 23
    least = (size - 12) * 32 // 255 - 23
    if length <= most:
        return cell[:length]
    local = least + (length - least) % (size - 4)
    local = local if local <= most else least
    payload, link = cell[:local], cell[local : local + 4]
    for _ in range(-((local - length) // (size - 4))):
        page = pages[int.from_bytes(link)]
        payload, link = payload + page[4:], page[:4]
    return payload[:length]


def _values(payload: bytes) -> list[object]:
    (body, at), values = _varint(payload, 0), list[object]()
    end = body
    while at < end:
        kind, at = _varint(payload, at)
        length = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_SIZES.get(kind, 0)
        data, body = payload[body : body + length], body + length
        if len(data) < length:
            raise ValueError(kind)
        if kind >= 12:
            values.append(data.decode() if kind % 2 else data)
        elif kind == 7:
            values.append(struct.unpack(">d", data)[0])
        else:
            values.append(
                int.from_bytes(data, signed=True) if data else {0: None, 8: 0, 9: 1}[kind]
            )
    if body != len(payload):
        raise ValueError(body)
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for n in range(8):
        value = value << 7 | data[at + n] & 0x7F
        if data[at + n] < 0x80:
            return value, at + n + 1
    return value << 8 | data[at + 8], at + 9
