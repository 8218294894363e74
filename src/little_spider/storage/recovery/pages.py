"""Reads rows straight from the pages of a SQLite file, by https://sqlite.org/fileformat.html.

SQLite finds a row by way of the schema and the pages above it, so one bad page can hide them all.
Here each page stands alone.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from little_spider.storage.recovery.log import committed_frames

USUAL_PAGE_SIZE = 4096
FILE_HEADER = 100  # at the start of page 1
_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR = 13, 10, 2
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
# How the header of a row of ours begins: its own size, and then the type of a player's number.
_ROW_HEADER = re.compile(rb"(?=[\x06-\x7f][\x00-\x09])")
_MIN_TELLING_WIDTH = 5  # A narrower row is not told from noise by its header alone.


class RawRow(NamedTuple):
    rowid: int | None
    values: list[object]


class Pages:
    """A database and its log. What a sound frame of the log has replaced is not read, so that what
    was deleted stays so."""

    def __init__(self, database: bytes, log: bytes) -> None:
        self._size = _page_size(database)
        self._copies = defaultdict[int, list[bytes]](list)
        for number, start in enumerate(range(0, len(database), self._size), 1):
            self._copies[number].append(database[start : start + self._size])
        for frame in committed_frames(log, self._size):
            if frame.is_sound:
                self._copies[frame.number].clear()
            self._copies[frame.number].append(frame.page)
        self._latest = {number: copies[-1] for number, copies in self._copies.items()}

    def rows(self) -> Iterator[RawRow]:
        """Every row that can be read, with later copies last. Where a page's list of its rows is
        damaged, they are also searched for."""
        for number, copies in self._copies.items():
            for page in copies:
                kind, starts = _listing(page[FILE_HEADER:] if number == 1 else page)
                listed = list(self._rows_at(starts, page, kind))
                if not listed or len(listed) != len(starts):
                    yield from self._search(page)
                yield from listed

    def _search(self, page: bytes) -> list[RawRow]:
        # The row's length and its rowid take 2 to 7 bytes before its header.
        starts = (it.start() - n for it in _ROW_HEADER.finditer(page) for n in range(2, 8))
        rows = self._rows_at(starts, page, _TABLE_LEAF)
        return [row for row in rows if len(row.values) >= _MIN_TELLING_WIDTH]

    def _rows_at(self, starts: Iterable[int], page: bytes, kind: int) -> Iterator[RawRow]:
        for start in starts:
            with suppress(IndexError, KeyError, ValueError, struct.error):
                length, at = _varint(page, start)
                rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
                yield RawRow(rowid, _values(self._payload(page[at:], length, kind)))

    def _payload(self, cell: bytes, length: int, kind: int) -> bytes:
        """A row that is too long for its page goes on in a chain of others."""
        size = self._size
        if length > len(self._latest) * size:
            raise ValueError(length)
        most = size - 35 if kind == _TABLE_LEAF else (size - 12) * 64 // 255 - 23
        least = (size - 12) * 32 // 255 - 23
        if length <= most:
            return cell[:length]
        local = least + (length - least) % (size - 4)
        local = local if local <= most else least
        payload, link = cell[:local], cell[local : local + 4]
        for _ in range(-((local - length) // (size - 4))):
            page = self._latest[int.from_bytes(link)]
            payload, link = payload + page[4:], page[:4]
        return payload[:length]


def _page_size(database: bytes) -> int:
    """The header is believed only if its count of pages, at that size, gives the file's length."""
    stated = int.from_bytes(database[16:18]) if database[16:18] != b"\0\1" else 1 << 16
    is_sound = database and stated * int.from_bytes(database[28:32]) == len(database)
    return stated if is_sound else USUAL_PAGE_SIZE


def _listing(page: bytes) -> tuple[int, list[int]]:
    """The page's kind, and where each of its rows starts, by its own list of them."""
    kind, count = int.from_bytes(page[:1]), int.from_bytes(page[3:5])
    if kind not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
        return kind, []
    # In an interior page, a link to another page follows the header and precedes each row.
    link = 4 if kind == _INDEX_INTERIOR else 0
    pointers = range(8 + link, min(8 + link + 2 * count, len(page)), 2)
    return kind, [int.from_bytes(page[at : at + 2]) + link for at in pointers]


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
