"""A study's folder.

`results.csv` holds one row for each deal, in order, at every moment. A row that belongs at its
end is appended as it comes. Any other (a retry, or a deal of an earlier range) is appended to a
journal, which is folded in when the run ends, or when the next begins if this one was killed.
As both files are in order, nothing ever needs more than a few rows in memory.
"""

import heapq
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from itertools import groupby, takewhile
from operator import attrgetter
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from little_spider.study.errors import StudyError
from little_spider.study.rows import Row, Settings
from little_spider.study.table import Appender, read_table, replace_table

RESULTS = "results.csv"
_JOURNAL = "results.journal"
_LOCK = ".lock"


def read_rows(folder: Path) -> Iterator[Row]:
    """The latest row of every stored deal, in order. Changes nothing."""
    number = attrgetter("deal")
    rows = heapq.merge(read_table(folder / _JOURNAL), read_table(_results(folder)), key=number)
    return (next(same_deal) for _, same_deal in groupby(rows, number))


class Store:
    """The folder, held by one run, which adds its rows in order of deal."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._results = _results(folder)
        self._journal = folder / _JOURNAL
        self._last_deal = 0
        self._appenders: dict[Path, Appender] = {}
        self._held = ExitStack()

    def __enter__(self) -> Self:
        if self._folder.is_file():
            raise StudyError(f"{self._folder} is a file. A study needs a folder")
        self._folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(self._folder / _LOCK, timeout=0))
            except Timeout:
                raise StudyError(f"Another study is running in {self._folder}") from None
            for row in read_rows(self._folder):
                self._refuse_other_game(row)
                self._last_deal = row.deal
            self._fold_journal()
            held.callback(self._fold_journal)
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def earlier_rows(self) -> Generator[Row, None, None]:
        """The rows that were there when the run began."""
        with closing(read_table(self._results)) as rows:
            yield from takewhile(lambda row: row.deal <= self._last_deal, rows)

    def add(self, row: Row) -> None:
        at_end = row.deal > self._last_deal and self._results.name == RESULTS
        path = self._results if at_end else self._journal
        if path not in self._appenders:
            self._appenders[path] = Appender(path)
        self._appenders[path].add(row)

    def _refuse_other_game(self, row: Row) -> None:
        if row.settings.game != self._settings.game:
            raise StudyError(
                f"{self._folder} holds results under the {row.settings.game}, which cannot be "
                f"mixed with results under the {self._settings.game}. Choose another folder"
            )

    def _fold_journal(self) -> None:
        while self._appenders:
            self._appenders.popitem()[1].close()
        if self._journal.exists():
            replace_table(self._results, read_rows(self._folder))
            self._journal.unlink()


def _results(folder: Path) -> Path:
    """The results, which someone may have gzipped to keep them small."""
    plain, packed = folder / RESULTS, folder / f"{RESULTS}.gz"
    return packed if packed.exists() and not plain.exists() else plain
