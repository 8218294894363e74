"""The player's own losing moves, which come back as puzzles until they are got right at once."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from little_spider.activities.activity import Offer, Wanted, register
from little_spider.activities.exercise import Exercise
from little_spider.activities.goals import Goal, KeepWin
from little_spider.games import GameError, Progress, Record
from little_spider.games.saved import MAX_GAMES
from little_spider.notation import parse_board
from little_spider.rules import Position
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase

DAY = 24 * 3600
FIRST_WAIT, LATER_WAIT = DAY, 7 * DAY
# A mistake may be a hundred moves from the win.
GOAL = KeepWin(5)
# This leaves room for every shipped exercise in an export.
MAX_MISTAKES = MAX_GAMES // 2
_PREFIX = "mistake-"


@register
class Drill(Exercise):
    name = "drill"

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        on_table = saved.on_table()
        current = on_table.task if on_table else None
        due = [entry for entry in due_mistakes(saved.progress(), now) if entry.id != current]
        for entry in due if wanted.task is None else saved.progress(wanted.task):
            if position := _position(entry):
                return replace(Record.of_board(position), activity=self.name, task=entry.id)
        raise GameError("not_found", phrase("impossible.no_such_puzzle"))

    def title(self, record: Record) -> Phrase:
        return phrase("game.puzzle")

    def kinds(self, record: Record) -> list[Phrase]:
        return [phrase("puzzles.own_mistake")]

    def goal(self, record: Record) -> Goal:
        return GOAL

    def introduction(self, record: Record) -> list[Phrase]:
        return [phrase("tasks.own_mistake")]

    def next_offer(self, record: Record) -> Offer:
        return replace(super().next_offer(record), data={"activity": "puzzle"})

    def is_fresh(self, known: Progress | None, now: float) -> bool:
        """It has not been tried, or has waited since the last try."""
        return bool(known and known.due and (known.due <= now or known.changed == known.created))

    def scheduled(self, progress: Progress, *, is_first_try: bool) -> Progress:
        comes_back = progress.due and not is_first_try
        return replace(progress, due=progress.changed + LATER_WAIT if comes_back else None)


def is_mistake(task: str) -> bool:
    return task.startswith(_PREFIX)


def due_mistakes(progress: Iterable[Progress], now: float) -> list[Progress]:
    return [entry for entry in progress if entry.due and entry.due <= now and _position(entry)]


def note_mistake(saved: SavedGames, position: Position, now: float) -> None:
    """Keep the position in which a game was lost. With cards unseen, it would be no fair puzzle."""
    board = str(position)
    name = _PREFIX + hashlib.sha256(board.encode()).hexdigest()[:16]
    if not position.stock and not saved.progress(name) and saved.count_progress() < MAX_MISTAKES:
        due = now + FIRST_WAIT
        saved.save_progress(Progress(id=name, board=board, created=now, changed=now, due=due))


def _position(entry: Progress) -> Position | None:
    """A stored board that is damaged is passed over."""
    with suppress(ValueError):
        return parse_board(entry.board or "")
    return None
