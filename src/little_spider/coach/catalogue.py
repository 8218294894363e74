"""Graded deals with their winning lines, one file for each rule set. `lab.catalogue` makes them."""

import csv
import hashlib
import random
import string
from collections.abc import Container, Iterable
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from little_spider.coach.finish import finishing_moves
from little_spider.rules import Move, Position, deal

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

FOLDER = Path(__file__).with_name("deals")
ANY_DEAL = range(1, 1_000_000)
FIRST_GRADED_WEEK = date(2027, 2, 1)  # a Monday

_DIGITS = string.digits + string.ascii_letters


class Entry(NamedTuple):
    """`released` is its grade in versions 0.1 and 0.2, if they had it. `day` is its place in the
    round of daily deals that starts with FIRST_GRADED_WEEK, if it has one."""

    deal: str
    rules: str
    grade: Grade
    released: Grade | None
    day: int | None
    packed_line: str

    @property
    def line(self) -> list[Move]:
        return list(_unpacked(self.deal, self.rules, self.packed_line))

    @property
    def moves(self) -> str:
        return " ".join(map(str, self.line))


class Catalogue(dict[str, Entry]):
    """One rule set's entries, by deal name. Where it has none to offer, any deal stands in."""

    def pick(self, grade: Grade | None, played: Container[str] = ()) -> str:
        """A random deal of this grade, a new one while there are any. No grade means any deal."""
        graded = [name for name, entry in self.items() if entry.grade == grade]
        fresh = [name for name in graded if name not in played]
        return str(random.choice(fresh or graded or ANY_DEAL))

    def daily(self, day: date) -> str:
        """The same deal for everyone on this date. A new entry is in neither round, and so moves
        no date."""
        if day < FIRST_GRADED_WEEK:
            deals, number = self._released_round, day.toordinal()
        else:
            deals, number = self._graded_round, (day - FIRST_GRADED_WEEK).days
        return deals[number % len(deals)] if deals else str(day.toordinal())

    @cached_property
    def _released_round(self) -> list[str]:
        released = (name for name, entry in self.items() if entry.released)
        return sorted(released, key=lambda name: hashlib.sha256(name.encode()).digest())

    @cached_property
    def _graded_round(self) -> list[str]:
        days = {entry.day: name for name, entry in self.items() if entry.day is not None}
        return [days[day] for day in range(len(days))]


@cache
def catalogue(rules: str) -> Catalogue:
    """The catalogue of a rule set, which is empty until one has been made for it."""
    return Catalogue(
        (row["deal"], _entry(rules, row)) for row in read_rows(FOLDER / f"{rules}.tsv")
    )


def released_grade(rules: str, deal: str) -> Grade | None:
    """The grade that versions 0.1 and 0.2 gave a deal's name, and so the games that they stored."""
    entry = catalogue(rules).get(deal)
    return entry.released if entry else None


def read_rows(path: Path) -> Iterable[dict[str, str]]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")


def pack_line(position: Position, line: Iterable[Move]) -> str:
    """A winning line in half of what its notation takes to download: a digit for each move, its
    place among the legal ones. The foundation moves that finish the game are left out."""
    moves, digits, last = list(line), [], None
    while moves and str(moves[-1]).endswith("f"):
        moves.pop()
    for move in moves:
        digits.append(_DIGITS[_in_order(position, last).index(move)])
        position, last = position.play(move), move
    return "".join(digits)


@cache
def _unpacked(name: str, rules: str, digits: str) -> tuple[Move, ...]:
    position, moves = deal(name, rules), list[Move]()
    for digit in digits:
        moves.append(_in_order(position, moves[-1] if moves else None)[_DIGITS.index(digit)])
        position = position.play(moves[-1])
    return *moves, *(finishing_moves(position) or ())


def _in_order(position: Position, last: Move | None) -> list[Move]:
    """The last move again comes first, as it is by far the likeliest."""
    return sorted(position.legal_moves(), key=lambda move: (move != last, str(move)))


def _entry(rules: str, row: dict[str, str]) -> Entry:
    grade, released = cast(Grade, row["grade"]), cast(Grade | None, row["released"] or None)
    day = int(row["day"]) if row["day"] else None
    return Entry(row["deal"], rules, grade, released, day, row["line"])
