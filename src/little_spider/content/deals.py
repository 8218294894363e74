"""The graded deals of each rule set, and which of them is the daily deal."""

import hashlib
import random
from collections.abc import Container
from datetime import date
from functools import cache, cached_property
from typing import Literal, cast, get_args

from little_spider.content.entries import FOLDER, Entry, read_entries

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

ANY_DEAL = range(1, 1_000_000)
# From this Monday on, the daily deals get harder through each week.
FIRST_GRADED_WEEK = date(2027, 2, 1)


class Catalogue(dict[str, Entry]):
    """One rule set's graded deals, by name. If it has none, it offers ungraded ones."""

    def grade_of(self, deal: str) -> Grade | None:
        return cast(Grade, self[deal].group) if deal in self else None

    def pick(self, grade: Grade | None, played: Container[str] = ()) -> str:
        """A random deal of this grade, a new one while there are any. Easy ones come first from
        those that unlike models find easy too. No grade means any deal."""
        graded = [name for name, entry in self.items() if entry.group == grade]
        fresh = [name for name in graded if name not in played]
        agreed = [name for name in fresh if self[name].panel_wins]
        return str(random.choice(agreed or fresh or graded or ANY_DEAL))

    def daily(self, day: date) -> str:
        """The same deal for everyone on this date. A deal that is added to the catalogue has no
        `day` and no `released` grade, so adding one moves no date."""
        if day < FIRST_GRADED_WEEK:
            deals, number = self._first_round, day.toordinal()
        else:
            deals, number = self._graded_round, (day - FIRST_GRADED_WEEK).days
        return deals[number % len(deals)] if deals else str(day.toordinal())

    @cached_property
    def _first_round(self) -> list[str]:
        released = (name for name, entry in self.items() if entry.released)
        return sorted(released, key=lambda name: hashlib.sha256(name.encode()).digest())

    @cached_property
    def _graded_round(self) -> list[str]:
        days = {entry.day: name for name, entry in self.items() if entry.day is not None}
        return [days[day] for day in range(len(days))]


@cache
def catalogue(rules: str) -> Catalogue:
    """It is empty until `lab.catalogue` has made one for the rule set."""
    return Catalogue(read_entries(FOLDER / f"{rules}.tsv", rules))
