"""One CSV file of rows in order, plain or gzipped.

A file as a study writes it is read a row at a time. One that a spreadsheet or an editor has saved
again is read whole, and sorted.
"""

import csv
import gzip
import heapq
import io
import os
import re
import zlib
from collections.abc import Generator, Iterable, Iterator
from itertools import groupby, islice, pairwise
from operator import itemgetter
from pathlib import Path
from typing import IO, Any, Literal, TextIO

from little_spider.notation.decoding import decode
from little_spider.rules import BoardError, replay
from little_spider.study.errors import StudyError
from little_spider.study.rows import COLUMNS, COLUMNS_OF_FORMAT, LOST, WON, ResultRow, subject_of

_HEADERS = [",".join(columns) + "\n" for columns in reversed(COLUMNS_OF_FORMAT.values())]
_START_OF_A_ROW = re.compile(r"\d(,\d*(,([a-z]*|((un)?winnable|unknown|won|lost),[^\r]*))?)?")
_UNREADABLE = ValueError, csv.Error
_MAX_TITLE_LINES = 20
_DEAL, _NAME, _PLAYER = map(COLUMNS.index, ("deal", "name", "player"))

Key = tuple[int, str, str]
FIRST_KEY: Key = (-1, "", "")  # before that of any row

# A file is "appendable" in today's format, and "older" in an earlier one. It is "unended" if its
# last line was cut short, as by a crash, and "foreign" if another program has saved it.
Form = Literal["appendable", "older", "unended", "foreign"]


class ResultsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known_form: tuple[object, Form] | None = None

    def rows(self) -> Generator[ResultRow, None, None]:
        """The rows in order, if the file exists. A last line that a crash cut short is skipped."""
        if not self.path.exists():
            return
        if self.form() == "foreign":
            numbered = sorted(self._parse(self._whole_text()), key=lambda it: it[1].subject.key)
            for (_, row), (line, following) in pairwise(numbered):
                if row.subject.key == following.subject.key:
                    raise self._refusal(line, f"it has {row.subject.name} a second time")
            yield from (row for _, row in numbered)
        else:
            with self._open("rb") as file:
                yield from (row for _, row in self._parse(map(bytes.decode, file)))

    def form(self) -> Form:
        if not self.path.exists():
            return "appendable"
        status = self.path.stat()
        version = status.st_ino, status.st_size, status.st_mtime_ns
        if not self._known_form or self._known_form[0] != version:
            self._known_form = version, self._find_form()
        return self._known_form[1]

    def _find_form(self) -> Form:
        try:
            with self._open("rb") as file:
                line = header = file.readline(1000).decode()
                if not any(known.startswith(header) for known in _HEADERS):
                    return "foreign"
                columns, last_key = header.strip().split(","), FIRST_KEY
                for line in map(bytes.decode, file):
                    if line.endswith("\n"):
                        key = _key(columns, line)
                        if "\r" in line or key <= last_key:
                            return "foreign"
                        last_key = key
                    elif not _START_OF_A_ROW.fullmatch(line):
                        return "foreign"
        except _UNREADABLE:
            return "foreign"
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise StudyError(f"{self.path} is not a whole gzip file") from error
        if line and not line.endswith("\n"):
            return "unended"
        return "appendable" if header == _HEADERS[0] else "older"

    def rewrite(self, newer: Iterable[ResultRow]) -> None:
        """Merge these rows into the file, where they replace any of the same key. The file is
        replaced in one step, so a crash leaves either the old one or the new."""
        lines = heapq.merge(map(_keyed_line, newer), self._keyed_lines(), key=itemgetter(0))
        partial = ResultsFile(self.path.with_name(f".partial-{self.path.name}"))
        with io.TextIOWrapper(partial._open("wb"), encoding="utf-8", newline="") as file:
            file.write(_HEADERS[0])
            file.writelines(next(same)[1] for _, same in groupby(lines, itemgetter(0)))
        with partial.path.open("ab") as written:
            os.fsync(written.fileno())
        partial.path.replace(self.path)

    def _keyed_lines(self) -> Iterator[tuple[Key, str]]:
        if not self.path.exists() or self.form() != "appendable":
            yield from map(_keyed_line, self.rows())
            return
        columns = list(COLUMNS)
        with self._open("rb") as file:
            for line in map(bytes.decode, islice(file, 1, None)):
                yield _key(columns, line), line

    def _open(self, mode: Literal["rb", "wb"]) -> IO[bytes]:
        return gzip.open(self.path, mode) if self.path.suffix == ".gz" else self.path.open(mode)  # type: ignore[return-value]

    def _whole_text(self) -> list[str]:
        try:
            with self._open("rb") as file:
                text = decode(file.read()).lstrip("\N{BYTE ORDER MARK}")
        except BoardError as error:
            raise StudyError(f"{self.path} is not a text file. Save it as CSV") from error
        # A code fence, as a chat or a Markdown file puts around a table, counts as a blank line.
        lines = io.StringIO(text, newline=None)
        return ["\n" if line.lstrip().startswith("```") else line for line in lines]

    def _parse(self, lines: Iterable[str]) -> Iterator[tuple[int, ResultRow]]:
        number, line, header = 0, "", list[str]()

        def counted() -> Iterator[str]:
            nonlocal number, line
            for number, line in enumerate(lines, 1):  # noqa: B007 (a refusal names the line)
                yield line

        following, first = counted(), 0
        try:
            for title in filter(re.compile(r"\w").search, following):
                if any(known.startswith(title) and known != title for known in _HEADERS):
                    return
                delimiter, first = max(",;\t", key=title.count), first or number
                header = _column_names(_cells(title, delimiter))
                if header or number > _MAX_TITLE_LINES or _is_a_row(title):
                    break
            if not first:
                return
            if not header:
                number = first
                raise ValueError("it should name the columns")
            for cell in csv.DictReader(following, header, delimiter=delimiter, strict=True):
                if row := _row(cell):
                    if not line.endswith("\n") and not _is_whole(row, cell):
                        raise ValueError("its moves are cut short")
                    yield number, row
        except _UNREADABLE as error:
            if not (header and not line.endswith("\n") and _START_OF_A_ROW.fullmatch(line)):
                raise self._refusal(number, error) from error

    def _refusal(self, line: int, why: object) -> StudyError:
        cause = f"{self.path}, line {line}, is not as a study writes it: {why}"
        return StudyError(f"{cause}. Mend or remove it, or choose another folder")


def append_row(file: TextIO, row: ResultRow) -> None:
    """Add the row to a plain, appendable file, and flush it. An empty file first gets a heading."""
    if not file.tell():
        file.write(_HEADERS[0])
    file.write(_keyed_line(row)[1])
    file.flush()


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _column_names(cells: list[str]) -> list[str]:
    """The name of each column, or "" for one of the user's own. Empty if these cells are not the
    heading. "Time Limit" counts as "time_limit", unless the file has both."""
    spelt = [re.sub(r"[\s-]+", "_", cell.lower()) for cell in cells]
    names = [cell if name in cells else name for cell, name in zip(cells, spelt, strict=True)]
    names = [name if name in COLUMNS else "" for name in names]
    if "format" not in names or not {"deal", "verdict"}.intersection(names):
        return []
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise ValueError(f"it has two columns named {twice}")
    return names


def _is_a_row(line: str) -> bool:
    return bool(re.search(r"\d\W+((un)?winnable|unknown|won|lost)\W+\d", line))


def _row(cell: dict[str | None, Any]) -> ResultRow | None:
    """None for a line of empty cells."""
    surplus = cell.pop(None, ())
    known = {name: text.strip() for name, text in cell.items() if name and text is not None}
    is_empty = not any(known.values()) and not "".join([*surplus, cell.get("") or ""]).strip()
    return None if is_empty else ResultRow.from_cells(known)


def _key(columns: list[str], line: str) -> Key:
    """A line's place in the order. Nearly all lines have a bare number, which is quick to read."""
    cells = line.split(",")
    if len(cells) == len(columns) > _PLAYER and '"' not in line:
        deal = cells[_DEAL]
        if deal == cells[_NAME] and deal.isdecimal() and deal[0] != "0":
            return int(deal), deal, cells[_PLAYER].strip()
    return subject_of(dict(zip(columns, _cells(line, ","), strict=True))).key


def _is_whole(row: ResultRow, cell: dict[str | None, Any]) -> bool:
    """Whether a last line without a line end has all its moves: they win, or match `length`."""
    if row.verdict == LOST:
        length = (cell.get("length") or "").strip().removesuffix(".0")
        has_all = not length.isdigit() or int(length) == len(row.moves)
        return has_all and not any(move.isdigit() and len(move) == 1 for move in row.moves)
    return row.verdict not in ("winnable", WON) or replay(row.start(), row.moves).is_won


def _keyed_line(row: ResultRow) -> tuple[Key, str]:
    csv.writer(line := io.StringIO(), lineterminator="\n").writerow(row.cells())
    return row.subject.key, line.getvalue()
