"""The shipped puzzles: positions in which a tempting move loses. `lab.puzzles` mines the endings,
and `lab.long_puzzles` the openings and middle games."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from little_spider.coach.catalogue import read_rows
from little_spider.notation import LINE_BREAK
from little_spider.strategy import PRINCIPLES

FILE = Path(__file__).with_name("puzzles.tsv")
LONG_FILE = FILE.with_name("long_puzzles.tsv")
LEVELS = range(1, 6)
# A long puzzle is too far from the win to ask for that.
KEEP = 3

# What a puzzle teaches. Those of the endings are topics of the help, and the others principles.
Theme = str
ENDING_THEMES = "keep", "reverse", "lower_row", "closing"
THEMES = tuple(dict.fromkeys([*ENDING_THEMES, *(principle.name for principle in PRINCIPLES)]))


class Puzzle(NamedTuple):
    """`traps` are the first moves that are proved to lose. `keep` is the number of one-way moves
    through which the win must be kept, or None if the game must be won."""

    id: str
    level: int
    theme: Theme
    board: str
    solution: list[str]
    traps: list[str]
    keep: int | None = None


@cache
def puzzles() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in (*_read(FILE, None), *_read(LONG_FILE, KEEP))}


def _read(path: Path, keep: int | None) -> Iterator[Puzzle]:
    for row in read_rows(path):
        board = row["board"].replace(LINE_BREAK, "\n")
        solution, traps = row["solution"].split(), row["traps"].split()
        yield Puzzle(row["id"], int(row["level"]), row["theme"], board, solution, traps, keep)
