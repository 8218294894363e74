"""The tables of each version of the schema, and which of them a row could be from. All of it is
found by running the migrations, so a new table needs nothing here, as long as its columns differ in
number or type from those of the others."""

import re
import sqlite3
from contextlib import closing
from functools import cache
from types import NoneType
from typing import NamedTuple

from little_spider.shapes import MAX_INTEGER
from little_spider.storage.schema import migrate

# The values that a column of each declared type holds.
_ANY_VALUE = int, float, str, bytes
_VALUES = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,), "BLOB": (bytes,)}


class Column(NamedTuple):
    name: str
    type: str
    is_required: bool
    key: int  # its place in the primary key, from 1


class Layout(NamedTuple):
    """A table's `columns`, in the order in which a row stores them. A row has one of the `widths`,
    as it lacks the columns that were added after it was written."""

    name: str
    sql: str
    columns: tuple[Column, ...]
    widths: frozenset[int]
    has_rowid: bool

    def named(self, rowid: int | None, values: list[object]) -> dict[str, object] | None:
        """The values by their columns, if this could be one of its rows."""
        if len(values) not in self.widths or (rowid is not None) != self.has_rowid:
            return None
        row = {}
        for column, value in zip(self.columns, values, strict=False):
            kinds = _VALUES.get(column.type, _ANY_VALUE)
            if not isinstance(value, kinds if column.is_required else (*kinds, NoneType)):
                return None
            row[column.name] = value
        keys = [column for column in self.columns if column.key]
        if self.has_rowid and [column.type for column in keys] == ["INTEGER"]:
            is_sound = row[keys[0].name] is None and (rowid or 0) <= MAX_INTEGER
            return row | {keys[0].name: rowid} if is_sound else None
        return row


@cache
def tables_of(version: int) -> tuple[Layout, ...]:
    earlier = tables_of(version - 1) if version > 1 else ()
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0, version)
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'table'"
        found = model.execute(query).fetchall()
        return tuple(_table(model, name, sql, earlier) for name, sql in found)


def columns_of(connection: sqlite3.Connection, table: str) -> list[Column]:
    described = connection.execute(f"PRAGMA table_info({table})")
    return [Column(name, kind, bool(needed), key) for _, name, kind, needed, _, key in described]


def _table(model: sqlite3.Connection, name: str, sql: str, earlier: tuple[Layout, ...]) -> Layout:
    columns, has_rowid = columns_of(model, name), not re.search(r"WITHOUT ROWID\s*$", sql)
    if not has_rowid:
        columns.sort(key=lambda column: (not column.key, column.key))
    widths = {len(columns)}
    for old in earlier:
        if [it[1:] for it in old.columns] == [it[1:] for it in columns[: len(old.columns)]]:
            widths |= old.widths
    return Layout(name, sql, tuple(columns), frozenset(widths), has_rowid)
