"""One CSV file of rows in order, plain or gzipped.

A file as a study writes it is read a row at a time. One that a spreadsheet or an editor has saved
again is read whole, and sorted.
"""

import csv
import gzip
import io
import os
import re
import zlib
from collections.abc import Generator, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import IO, Literal

from little_spider.rules import replay
from little_spider.rules.reader.decoding import decode
from little_spider.study.errors import StudyError
from little_spider.study.rows import COLUMNS, FIRST_COLUMNS, WON, ResultRow, subject_of

_HEADERS = [",".join(columns) + "\n" for columns in (COLUMNS, FIRST_COLUMNS)]
_START_OF_A_ROW = re.compile(r"\d(,\d*(,([a-z]*|((un)?winnable|unknown|won|lost),[^\r]*))?)?")
_UNREADABLE = ValueError, csv.Error

# "appendable" is as this release writes it, and "older" as an earlier one did. "unended" is either,
# without the end of its last line, as after a crash.
Form = Literal["appendable", "older", "unended", "foreign"]


class ResultsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def rows(self) -> Generator[ResultRow, None, None]:
        """The rows in order, if the file exists. A last line that a kill cut short is not one."""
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
        """It looks at no more than it must, as a long file is read several times."""
        if not self.path.exists():
            return "appendable"
        try:
            with self._open("rb") as file:
                line = header = file.readline(1000).decode()
                if not any(known.startswith(header) for known in _HEADERS):
                    return "foreign"
                columns, last = header.strip().split(","), (-1, "", "")
                for line in map(bytes.decode, file):
                    if line.endswith("\n"):
                        if "\r" in line or not last < (last := _key(columns, line)):
                            return "foreign"
                    elif not _START_OF_A_ROW.fullmatch(line):
                        return "foreign"
        except _UNREADABLE:
            return "foreign"
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise StudyError(f"{self.path} is not a whole gzip file") from error
        if line and not line.endswith("\n"):
            return "unended"
        return "appendable" if header == _HEADERS[0] else "older"

    def replace(self, rows: Iterable[ResultRow]) -> None:
        """Write the file anew, so that it is at every moment either the old one or the new."""
        partial = ResultsFile(self.path.with_name(f".partial-{self.path.name}"))
        with io.TextIOWrapper(partial._open("wb"), encoding="utf-8", newline="") as file:
            _write(file, [COLUMNS])
            _write(file, (row.cells() for row in rows))
        with partial.path.open("ab") as written:
            os.fsync(written.fileno())
        partial.path.replace(self.path)

    def _open(self, mode: Literal["rb", "wb"]) -> IO[bytes]:
        return gzip.open(self.path, mode) if self.path.suffix == ".gz" else self.path.open(mode)  # type: ignore[return-value]

    def _whole_text(self) -> list[str]:
        with self._open("rb") as file:
            text = decode(file.read()).lstrip("\N{BYTE ORDER MARK}")
        return list(io.StringIO(text, newline=None))

    def _parse(self, lines: Iterable[str]) -> Iterator[tuple[int, ResultRow]]:
        numbered = enumerate(lines, 1)
        titles = (it for it in numbered if it[1].strip(' \t\n,;"') and not it[1].startswith("sep="))
        number, line = next(titles, (0, ""))
        if any(known.startswith(line) and known != line for known in _HEADERS):
            return
        delimiter, header = max(",;\t", key=line.count), list[str]()

        def following() -> Iterator[str]:
            nonlocal number, line
            for number, line in numbered:  # noqa: B007 (a refusal names the line)
                yield line

        try:
            header = [name.lower() for name in _cells(line, delimiter)]
            if "format" not in header or (header[0] != "format" and "deal" not in header):
                raise ValueError("it should name the columns")
            for cells in csv.reader(following(), delimiter=delimiter, strict=True):
                if any(cells := [cell.strip() for cell in cells]):
                    row = ResultRow.from_cells(dict(zip(header, cells, strict=False)))
                    if not line.endswith("\n") and not _is_whole(row):
                        raise ValueError("its moves do not win")
                    yield number, row
        except _UNREADABLE as error:
            is_cut_off = not line.endswith("\n") and _START_OF_A_ROW.fullmatch(line)
            if not (is_cut_off and "format" in header):
                raise self._refusal(number, error) from error

    def _refusal(self, line: int, why: object) -> StudyError:
        cause = f"{self.path}, line {line}, is not as a study writes it: {why}"
        return StudyError(f"{cause}. Mend or remove it, or choose another folder")


class Appender:
    """Adds rows to a plain, appendable file. Each is with the system before `add` returns."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("a", encoding="utf-8", newline="")
        if not path.stat().st_size:
            _write(self._file, [COLUMNS])

    def add(self, row: ResultRow) -> None:
        _write(self._file, [row.cells()])

    def close(self) -> None:
        self._file.close()


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _key(columns: list[str], line: str) -> tuple[int, str, str]:
    cell = dict(zip(columns, _cells(line, ","), strict=True))
    return subject_of(cell).key


def _is_whole(row: ResultRow) -> bool:
    """A line of moves may have been cut at any point, unless it wins."""
    return row.verdict not in ("winnable", WON) or replay(row.start(), row.moves).is_won


def _write(file: IO[str], lines: Iterable[Iterable[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(lines)
    file.flush()
