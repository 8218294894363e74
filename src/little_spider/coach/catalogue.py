"""Graded deals with their winning lines, one file for each rule set. `lab.catalogue` makes them."""

import csv
import hashlib
import random
from collections.abc import Container
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from little_spider.rules import Move

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

FOLDER = Path(__file__).with_name("deals")
ANY_DEAL = range(1, 1_000_000)


class Entry(NamedTuple):
    grade: Grade
    moves: str

    @property
    def line(self) -> list[Move]:
        return [Move.parse(move) for move in self.moves.split()]


class Catalogue(dict[str, Entry]):
    """One rule set's entries, by deal number. Where it has none to offer, any deal stands in."""

    def pick(self, grade: Grade | None, played: Container[str] = ()) -> str:
        """A random deal of this grade, a new one while there are any. No grade means any deal."""
        graded = [deal for deal, entry in self.items() if entry.grade == grade]
        fresh = [deal for deal in graded if deal not in played]
        return str(random.choice(fresh or graded or ANY_DEAL))

    def daily(self, day: date) -> str:
        """The same deal for everyone on this date. None comes again until all have had a day."""
        if not self:
            return str(day.toordinal())
        shuffled = sorted(self, key=lambda deal: hashlib.sha256(deal.encode()).digest())
        return shuffled[day.toordinal() % len(shuffled)]


@cache
def catalogue(rules: str) -> Catalogue:
    """The catalogue of a rule set, which is empty until one has been made for it."""
    path = FOLDER / f"{rules}.tsv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    return Catalogue((row["deal"], Entry(cast(Grade, row["grade"]), row["moves"])) for row in rows)


def released_grade(rules: str, deal: str) -> Grade | None:
    """The grade that versions 0.1 and 0.2 gave a deal's name, and so the games that they stored."""
    entry = catalogue(rules).get(deal)
    return entry.grade if entry else None
