"""Reads rows straight from the pages of a SQLite file, by https://sqlite.org/fileformat.html.

SQLite finds a row by way of the schema and the pages above it, so one bad page can hide them all.
Here each page stands alone.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from little_spider.storage.recovery.log import committed_frames

USUAL_PAGE_SIZE = 4096
FILE_HEADER = 100  # at the start of page 1
_TABLE_LEAF, _TABLE_INTERIOR, _INDEX_LEAF, _INDEX_INTERIOR = 13, 5, 10, 2
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_SCHEMA_WIDTH = 5


class Row(NamedTuple):
    """`table` is the one that its page is in, if the schema still leads there."""

    rowid: int | None
    values: list[object]
    table: object = None


class Pages:
    """A database and its log. What a sound frame of the log has replaced is not read, so that what
    was deleted stays so."""

    def __init__(self, database: bytes, log: bytes) -> None:
        stated = int.from_bytes(database[16:18]) if database[16:18] != b"\0\1" else 1 << 16
        sizes = [USUAL_PAGE_SIZE, *([stated] if stated >= 512 and stated.bit_count() == 1 else [])]
        self._size = max(sizes, key=lambda size: _count_rows(database, size))
        self._copies = defaultdict[int, list[bytes]](list)
        for number, page in _cut(database, self._size).items():
            self._copies[number].append(page)
        for frame in committed_frames(log, self._size):
            if frame.is_sound:
                self._copies[frame.number].clear()
            self._copies[frame.number].append(frame.page)
        self._latest = {number: copies[-1] for number, copies in self._copies.items()}

    def schema(self) -> list[list[object]]:
        """The rows of `sqlite_master`: a type, a name, a table, a root page and a statement."""
        rows = (row for number in self._tree(1) for row in self._listed(number))
        return [row.values for row in rows if len(row.values) == _SCHEMA_WIDTH]

    def rows(self, headers: Collection[bytes]) -> list[Row]:
        """Every row that can be read, with later copies last. Where a page's list of its rows is
        damaged, they are also looked for by these patterns of their headers."""
        header = re.compile(b"(?=%b)" % b"|".join(sorted(headers)))
        tables = {
            number: name
            for _, name, _, root, _ in self.schema()
            if isinstance(root, int)
            for number in self._tree(root)
        }
        found = []
        for number, copies in self._copies.items():
            for page in copies:
                rows = self._listed(number, page)
                if not rows or len(rows) != _row_count(page, number):
                    # The row's length and its rowid take 2 to 7 bytes before its header.
                    starts = (it.start() - n for it in header.finditer(page) for n in range(2, 8))
                    rows[:0] = _rows_at(starts, page, _TABLE_LEAF, self._latest, self._size)
                found += [row._replace(table=tables.get(number)) for row in rows]
        return found

    def _listed(self, number: int, page: bytes | None = None) -> list[Row]:
        return _listed_rows(page or self._latest[number], number, self._latest, self._size)

    def _tree(self, root: int) -> set[int]:
        """The pages that can be reached from this one."""
        reached, waiting = set[int](), [root]
        while waiting:
            if (number := waiting.pop()) in self._latest and number not in reached:
                reached.add(number)
                page, start = self._latest[number], _start(number)
                if _kind(page, number) in (_TABLE_INTERIOR, _INDEX_INTERIOR):
                    links = start + 8, *_cells(page, number)
                    waiting += [int.from_bytes(page[at : at + 4]) for at in links]
        return reached


def _cut(database: bytes, size: int) -> dict[int, bytes]:
    return {n: database[at : at + size] for n, at in enumerate(range(0, len(database), size), 1)}


def _count_rows(database: bytes, size: int) -> int:
    """How many there are near its start, if its pages have this size."""
    pages = _cut(database[: 1 << 20], size)
    return sum(len(_listed_rows(page, number, pages, size)) for number, page in pages.items())


def _start(number: int) -> int:
    return FILE_HEADER if number == 1 else 0


def _kind(page: bytes, number: int) -> int:
    return int.from_bytes(page[_start(number) :][:1])


def _row_count(page: bytes, number: int) -> int:
    return int.from_bytes(page[_start(number) + 3 :][:2])


def _cells(page: bytes, number: int) -> list[int]:
    """Where each of the page's entries starts, by its own list of them."""
    first = _start(number) + (8 if _kind(page, number) in (_TABLE_LEAF, _INDEX_LEAF) else 12)
    pointers = range(first, min(first + 2 * _row_count(page, number), len(page)), 2)
    return [int.from_bytes(page[at : at + 2]) for at in pointers]


def _listed_rows(page: bytes, number: int, pages: Mapping[int, bytes], size: int) -> list[Row]:
    if (kind := _kind(page, number)) not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
        return []
    link = 4 if kind == _INDEX_INTERIOR else 0
    return list(_rows_at((at + link for at in _cells(page, number)), page, kind, pages, size))


def _rows_at(
    starts: Iterable[int], page: bytes, kind: int, pages: Mapping[int, bytes], size: int
) -> Iterator[Row]:
    for start in starts:
        with suppress(IndexError, KeyError, ValueError, struct.error):
            length, at = _varint(page, start)
            rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
            yield Row(rowid, _values(_payload(page[at:], length, kind, pages, size)))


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
