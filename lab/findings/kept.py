"""The results that the repository keeps: a letter for each deal of each experiment, and the whole
rows, with their winning lines, of the first deals of each game."""

import csv
import gzip
import io
import lzma
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from lab.findings.experiments import DEAD, FIRST_DEAL, MILLION, SLIPS, Results, deals
from little_spider.study import read_rows
from little_spider.study.rows import COLUMNS, LOST, WON

FINDINGS = Path(__file__).resolve().parents[2] / "docs" / "findings"
TABLE, LETTERS_FILE = "outcomes.csv.gz", "million.txt.xz"
WHOLE_ROWS = 2000

LETTERS = {"winnable": "W", "unwinnable": "U", DEAD: "D", "unknown": "?", WON: "w", LOST: "l"}
LETTERS |= {str(slips): str(slips) for slips in range(1, SLIPS[-1] + 1)}
_WORDS = {letter: word for word, letter in LETTERS.items()}


def keep(results: Mapping[str, Results], folder: Path) -> None:
    numbers = sorted(set[int]().union(*results.values()))
    letters = ([n, *(LETTERS.get(it.get(n, "")) for it in results.values())] for n in numbers)
    _write(folder / TABLE, ["deal", *results], letters)


def keep_million(results: Results, folder: Path) -> None:
    letters = "".join(LETTERS[results[n]] for n in deals(len(results)))
    (folder / LETTERS_FILE).write_bytes(lzma.compress(letters.encode()))


def keep_whole_rows(game: str, runs: Path, folder: Path) -> None:
    rows = islice(read_rows(runs / game), WHOLE_ROWS)
    _write(folder / game / "results.csv.gz", COLUMNS, (row.cells() for row in rows))


def kept(folder: Path = FINDINGS) -> dict[str, Results]:
    with gzip.open(folder / TABLE, "rt", encoding="ascii", newline="") as file:
        (_, *names), *rows = csv.reader(file)
    results = {
        name: {int(row[0]): _WORDS[row[column]] for row in rows if row[column]}
        for column, name in enumerate(names, 1)
    }
    if (folder / LETTERS_FILE).exists():
        letters = lzma.decompress((folder / LETTERS_FILE).read_bytes()).decode()
        results[MILLION] = dict(enumerate(map(_WORDS.__getitem__, letters), FIRST_DEAL))
    return results


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows([header, *rows])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))
