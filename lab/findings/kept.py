"""The results that the repository keeps: a letter for each deal of each experiment, and the whole
rows, with their winning lines, of the first deals of each game."""

import csv
import gzip
import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from lab.findings.experiments import DEAD, Results
from little_spider.study import read_rows
from little_spider.study.rows import COLUMNS, LOST, WON

FINDINGS = Path(__file__).resolve().parents[2] / "docs" / "findings"
TABLE = "outcomes.csv.gz"
WHOLE_ROWS = 2000

LETTERS = {"winnable": "W", "unwinnable": "U", DEAD: "D", "unknown": "?", WON: "w", LOST: "l"}
_WORDS = {letter: word for word, letter in LETTERS.items()}


def keep(results: Mapping[str, Results], folder: Path) -> None:
    deals = sorted(set[int]().union(*results.values()))
    letters = ([n, *(LETTERS.get(it.get(n, "")) for it in results.values())] for n in deals)
    _write(folder / TABLE, ["deal", *results], letters)


def keep_whole_rows(game: str, runs: Path, folder: Path) -> None:
    rows = islice(read_rows(runs / game), WHOLE_ROWS)
    _write(folder / game / "results.csv.gz", COLUMNS, (row.cells() for row in rows))


def kept(folder: Path = FINDINGS) -> dict[str, Results]:
    with gzip.open(folder / TABLE, "rt", encoding="ascii", newline="") as file:
        (_, *names), *rows = csv.reader(file)
    return {
        name: {int(row[0]): _WORDS[row[column]] for row in rows if row[column]}
        for column, name in enumerate(names, 1)
    }


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows([header, *rows])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))
