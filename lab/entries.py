"""Writes the files that `little_spider.content` reads."""

import csv
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path

from little_spider.content import Entry
from little_spider.content.packing import DIGITS, in_order
from little_spider.notation import LINE_BREAK
from little_spider.rules import Home, Move, Position


def pack_line(position: Position, line: Iterable[Move]) -> str:
    moves, digits, last = list(line), [], None
    while moves and isinstance(moves[-1], Home) and moves[-1].foundation is None:
        moves.pop()
    for move in moves:
        digits.append(DIGITS[in_order(position, last).index(move)])
        position, last = position.play(move), move
    return "".join(digits)


def _cell(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def write_entries(path: Path, command: str, entries: Iterable[Entry]) -> None:
    """With only the columns that some entry has. A file's rules are told by its name."""
    rows = [
        {
            name: _cell(value).replace("\n", LINE_BREAK)
            for name, value in vars(entry).items()
            if value not in (None, "") and name != "rules"
        }
        for entry in entries
    ]
    columns = [it.name for it in fields(Entry) if any(it.name in row for row in rows)]
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# Made by: python -m {command}\n")
        writer = csv.DictWriter(file, columns, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
