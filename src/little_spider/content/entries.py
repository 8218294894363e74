"""A start with its solution, and the files that hold them. The scripts in `lab` write the files."""

import csv
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from little_spider.content.packing import unpack_line
from little_spider.notation import LINE_BREAK, parse_board
from little_spider.rules import DEFAULT_RULES, Move, Position, deal
from little_spider.rules.short_deals import short_deal
from little_spider.shapes import read

FOLDER = Path(__file__).with_name("data")


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One row of a file. Stored games and links refer to it by `id`, so an id never changes its
    cards. `group` is its chapter, theme, step or grade."""

    id: str
    group: str = ""

    # The start: a board, or a deal's name. With neither, the id is the deal's name, and with
    # `cards` the game is a short deal of so many.
    rules: str = DEFAULT_RULES
    board: str | None = None
    deal: str | None = None
    cards: int | None = None

    # The goal: to get the card `home`, or to `keep` the win through so many one-way moves. With
    # neither, the goal is to win.
    home: str | None = None
    keep: int | None = None

    # The solution, either in notation or packed. It goes on to the win whatever the goal is, but
    # for a lesson on dealing it is the choices to make. `traps` are first moves proved to fail.
    notation: str = ""
    packed: str = ""
    traps: str = ""

    topic: str | None = None  # what a lesson is about, within its chapter
    technique: str | None = None  # without which a lesson's goal cannot be met
    level: int | None = None  # of a puzzle
    rating: float | None = None  # how the models fared with it, which gave its level or grade
    panel_wins: int | None = None  # only for an Easy deal that unlike models find easy too
    released: str | None = None  # a deal's grade in versions 0.1 and 0.2, if they had the deal
    day: int | None = None  # a deal's place in the round of daily deals

    @property
    def start(self) -> Position:
        if self.cards:
            return short_deal(self.cards, self.id)
        return parse_board(self.board) if self.board else deal(self.deal or self.id, self.rules)

    @property
    def solution(self) -> list[str]:
        if self.packed:
            return list(map(str, unpack_line(self.start, self.packed)))
        return self.notation.split()

    @property
    def line(self) -> list[Move]:
        return list(map(Move.parse, self.solution))


def read_entries(path: Path, rules: str = DEFAULT_RULES) -> dict[str, Entry]:
    """The rows of a tab-separated file, by id. Its columns are any of the fields of `Entry`."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    cells = ({name: it.replace(LINE_BREAK, "\n") for name, it in row.items() if it} for row in rows)
    return {row["id"]: read(Entry, row | {"rules": rules}) for row in cells}


@cache
def lessons() -> dict[str, Entry]:
    """In the order of the course."""
    return read_entries(FOLDER / "lessons.tsv")


@cache
def puzzles() -> dict[str, Entry]:
    """Positions in which a tempting move loses: the endings, and then the longer ones."""
    return read_entries(FOLDER / "puzzles.tsv") | read_entries(FOLDER / "long_puzzles.tsv")


@cache
def short_dailies() -> list[Entry]:
    return list(read_entries(FOLDER / "short.tsv").values())


def short_daily(day: date) -> Entry:
    """The file's games come round in turn, so neither their order nor their number may change."""
    return short_dailies()[day.toordinal() % len(short_dailies())]


@cache
def ladder() -> dict[str, Entry]:
    """Step by step, with the most forgiving boards of each step first."""
    return read_entries(FOLDER / "ladder.tsv")
