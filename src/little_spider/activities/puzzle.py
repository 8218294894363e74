"""The shipped puzzles, at a level that follows the player."""

import random
from collections.abc import Iterable
from dataclasses import replace

from little_spider.activities.activity import Offer, Wanted, register
from little_spider.activities.drill import Drill, due_mistakes, is_mistake
from little_spider.activities.exercise import Exercise
from little_spider.activities.goals import Goal, KeepWin, Win
from little_spider.content import Entry, puzzles
from little_spider.games import GameError, Progress, Record
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase

LEVELS = range(1, 6)
# A puzzle's theme is the technique that its solution opens with. They come in the course's order.
THEMES = "dig", "hold_back", "ferry", "make_room", "pour"
# So many first tries in a row move the player up or down a level.
TO_RISE, TO_FALL = 3, 2


@register
class Puzzles(Exercise):
    name = "puzzle"

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        """A mistake that is due, or else a new puzzle at the player's level, or the nearest."""
        progress, on_table = saved.progress(), saved.on_table()
        current = on_table.task if on_table else None
        is_due = wanted == Wanted() and any(it.id != current for it in due_mistakes(progress, now))
        if is_due or is_mistake(wanted.task or ""):
            return Drill().start(saved, wanted, now)
        name = _next(progress, wanted.group, current) if wanted.task is None else wanted.task
        if name not in puzzles() or wanted.group not in (None, *THEMES):
            raise GameError("not_found", phrase("impossible.no_such_puzzle"))
        record = Record.of_board(puzzles()[name].start)
        return replace(record, activity=self.name, task=name, theme=wanted.group)

    def shipped(self) -> dict[str, Entry]:
        return puzzles()

    def kinds(self, record: Record) -> list[Phrase]:
        return [phrase("puzzles.level", level=self.entry(record).level)]

    def goal(self, record: Record) -> Goal:
        keep = self.entry(record).keep
        return KeepWin(keep) if keep else Win()

    def next_offer(self, record: Record) -> Offer:
        offer = super().next_offer(record)
        if record.theme not in THEMES:  # Earlier versions stored other themes.
            return offer
        return replace(offer, data=offer.data | {"group": record.theme})


def level_of(progress: Iterable[Progress]) -> int:
    """Worked out from the first tries each time, so that it travels with an export."""
    level, run = LEVELS[0], 0
    for entry in progress:
        if entry.id in puzzles():
            run = max(run, 0) + 1 if entry.first_try else min(run, 0) - 1
            if run in (TO_RISE, -TO_FALL):
                level, run = max(LEVELS[0], min(level + run // abs(run), LEVELS[-1])), 0
    return level


def _next(progress: list[Progress], theme: str | None, current: str | None) -> str | None:
    level, met = level_of(progress), {entry.id: 1 + entry.solved for entry in progress}
    offered = [it for it in puzzles().values() if theme in (None, it.group) and it.id != current]
    random.shuffle(offered)
    offered.sort(key=lambda puzzle: (met.get(puzzle.id, 0), abs((puzzle.level or 0) - level)))
    return offered[0].id if offered else None
