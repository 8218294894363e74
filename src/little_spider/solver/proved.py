"""The small boards whose shortest win is known. `lab.shortest` proves them by an exact search."""

import hashlib
from functools import cache
from pathlib import Path

from little_spider.rules import Position

FILE = Path(__file__).with_name("proved.tsv")


def fewest_moves(position: Position) -> int | None:
    """The length of the position's shortest win, if that has been proved."""
    return _proved().get(digest(position))


def digest(position: Position) -> str:
    return hashlib.sha256(str(position).encode()).hexdigest()[:12]


@cache
def _proved() -> dict[str, int]:
    _, *rows = map(str.split, FILE.read_text(encoding="ascii").splitlines())
    return {board: int(moves) for board, moves in rows}
