"""A study's folder.

`results.csv` holds one row for each deal, in order, at every moment. A row that belongs at its
end is appended as it comes. Any other (a retry, or a deal of an earlier range) is appended to a
journal, which is folded in when the run ends, or when the next begins if this one was killed.
As both files are in order, nothing ever needs more than a few rows in memory.
"""

import heapq
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, groupby
from operator import attrgetter
from pathlib import Path
from typing import Self, TextIO

from little_spider.study.errors import StudyError
from little_spider.study.results_file import FIRST_KEY, Key, ResultsFile, append_row
from little_spider.study.rows import ResultRow

RESULTS = "results.csv"
_JOURNAL = "results.journal"
_LOCK = ".lock"

_key = attrgetter("subject.key")


def read_rows(folder: Path) -> Iterator[ResultRow]:
    """The latest row of every stored deal, in order. Changes nothing."""
    return _merged(ResultsFile(folder / _JOURNAL), _results(folder))


def _merged(journal: ResultsFile, results: ResultsFile) -> Iterator[ResultRow]:
    if not journal.path.exists():
        return results.rows()
    rows = heapq.merge(journal.rows(), results.rows(), key=_key)
    return (next(same_deal) for _, same_deal in groupby(rows, _key))


class StudyFolder:
    """A folder that one run has locked, and adds its rows to in order. `game` describes the rules
    and the dealer, as `StudySettings.game` does. A folder with rows of another game is refused."""

    def __init__(self, folder: Path, game: str) -> None:
        self._folder, self._game = folder, game
        self._results, self._journal = _results(folder), folder / _JOURNAL
        self._last_key: Key | None = None
        self._open_files: dict[Path, TextIO] = {}
        self._held = ExitStack()

    def __enter__(self) -> Self:
        if self._folder.is_file():
            raise StudyError(f"{self._folder} is a file. A study needs a folder")
        self._folder.mkdir(parents=True, exist_ok=True)
        from filelock import FileLock, Timeout  # Slow to import, and a worker never needs it.

        with ExitStack() as held:
            try:
                held.enter_context(FileLock(self._folder / _LOCK, timeout=0))
            except Timeout:
                raise StudyError(f"Another study is running in {self._folder}") from None
            if self._journal.exists():
                self._check_rows()
            self._fold_journal()
            held.callback(self._fold_journal)  # It runs once the files have been closed.
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def earlier_rows(self) -> Iterator[ResultRow]:
        """The stored rows. The folder changes only after all of them have been read and checked."""
        last_key, checked = FIRST_KEY, None
        for row in _merged(ResultsFile(self._journal), self._results):
            # Describing a row's game is slow, so it is done only where the kind of row changes.
            kind = row.settings, bool(row.subject.player), bool(row.subject.board)
            if kind != checked:
                self._refuse_other_game(row)
            last_key, checked = row.subject.key, kind
            yield row
        self._last_key = last_key

    def prepare_to_add(self) -> None:
        if self._results.form() != "appendable":
            self._rewrite()

    def add(self, row: ResultRow) -> None:
        if self._last_key is None:
            self._check_rows()
        assert self._last_key
        at_end = row.subject.key > self._last_key and self._results.path.name == RESULTS
        path = self._results.path if at_end else self._journal
        if path not in self._open_files:
            file = path.open("a", encoding="utf-8", newline="")
            self._open_files[path] = self._held.enter_context(file)
        append_row(self._open_files[path], row)

    def _check_rows(self) -> None:
        deque(self.earlier_rows(), maxlen=0)

    def _refuse_other_game(self, row: ResultRow) -> None:
        if row.game != self._game:
            raise StudyError(
                f"{self._folder} holds another study ({row.game}), which cannot be "
                f"mixed with this one ({self._game}). Choose another folder"
            )

    def _fold_journal(self) -> None:
        if self._journal.exists():
            self._rewrite()
            self._journal.unlink()

    def _rewrite(self) -> None:
        """A file that may hold a user's notes or a broken last line is first copied as it is."""
        path = self._results.path
        if self._results.form() in ("foreign", "unended"):
            copies = (path.with_name(f"as-found-{n}-{path.name}") for n in count(1))
            shutil.copy(path, next(copy for copy in copies if not copy.exists()))
        self._results.rewrite(ResultsFile(self._journal).rows())


def _results(folder: Path) -> ResultsFile:
    """The results, which someone may have gzipped to keep them small."""
    plain, packed = folder / RESULTS, folder / f"{RESULTS}.gz"
    return ResultsFile(packed if packed.exists() and not plain.exists() else plain)
