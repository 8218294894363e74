"""One CSV file of rows in order of deal, plain or gzipped."""

import csv
import gzip
import os
import zlib
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Literal, TextIO

from little_spider.study.errors import StudyError
from little_spider.study.rows import COLUMNS, Row

# Far longer than any row.
_TAIL_BYTES = 1 << 20


def read_table(path: Path) -> Generator[Row, None, None]:
    """The rows, if the file exists. A last line that a kill cut short is not one of them."""
    if not path.exists():
        return
    line_number, last_deal = 1, 0
    with _open(path, "rt") as file:
        try:
            _check_header(file.readline())
            for cells in csv.reader(line for line in file if line.endswith("\n")):
                line_number += 1
                row = Row.from_cells(cells)
                if row.deal <= last_deal:
                    raise ValueError("out of order")
                last_deal = row.deal
                yield row
        except (ValueError, csv.Error, EOFError, gzip.BadGzipFile, zlib.error) as error:
            cause = f"{path}, line {line_number}, is not as a study writes it"
            raise StudyError(f"{cause}. Mend or remove it, or choose another folder") from error


def _check_header(line: str) -> None:
    """A later format may have other columns, but it too starts with its number."""
    if not line.startswith(f"{COLUMNS[0]},") and not ",".join(COLUMNS).startswith(line):
        raise ValueError(line)


class Appender:
    """Adds rows to the end of a plain file. Each is with the system before `add` returns."""

    def __init__(self, path: Path) -> None:
        _drop_torn_line(path)
        self._file = _open(path, "at")
        if not path.stat().st_size:
            _write(self._file, [COLUMNS])

    def add(self, row: Row) -> None:
        _write(self._file, [row.cells()])

    def close(self) -> None:
        self._file.close()


def replace_table(path: Path, rows: Iterable[Row]) -> None:
    """Write the file anew, so that it is at every moment either the old one or the new."""
    draft = path.with_name(f".draft-{path.name}")
    with _open(draft, "wt") as file:
        _write(file, [COLUMNS])
        _write(file, (row.cells() for row in rows))
    with draft.open("ab") as written:
        os.fsync(written.fileno())
    draft.replace(path)


def _open(path: Path, mode: Literal["rt", "wt", "at"]) -> TextIO:
    if path.suffix == ".gz":
        return gzip.open(path, mode, encoding="utf-8", newline="")
    return path.open(mode, encoding="utf-8", newline="")


def _write(file: TextIO, lines: Iterable[Iterable[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(lines)
    file.flush()


def _drop_torn_line(path: Path) -> None:
    with path.open("a+b") as file:
        start = file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        file.truncate(start + file.read().rfind(b"\n") + 1)
