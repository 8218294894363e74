"""The shipped puzzles: endings in which a natural move loses. `lab.puzzles` mines them."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

FILE = Path(__file__).with_name("puzzles.tsv")
LEVELS = range(1, 6)
LINE_BREAK = " / "  # in the file's boards

# What a puzzle teaches. Each is also a topic of the help.
Theme = Literal["keep", "reverse", "lower_row", "closing"]
THEMES: tuple[Theme, ...] = get_args(Theme)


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
    lines = FILE.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")][1:]
    return {
        name: Puzzle(
            name,
            int(level),
            cast(Theme, theme),
            board.replace(LINE_BREAK, "\n"),
            solution.split(),
            traps.split(),
        )
        for name, level, _, theme, board, solution, traps in rows
    }
