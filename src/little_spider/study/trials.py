"""The work on one deal: solving it, or letting a player play it."""

import sys
import time
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from little_spider import solver
from little_spider.players import Player, model, play_game
from little_spider.players.models import LIBRARY
from little_spider.rules import Position
from little_spider.rules.dealing import set_up_of
from little_spider.rules.errors import excerpt, quoted
from little_spider.study.errors import StudyError
from little_spider.study.rows import LOST, WON, ResultRow, StudySettings
from little_spider.study.subjects import Subject


@dataclass(frozen=True)
class Trial:
    """What is the same for every deal. `memory` is this job's share of the study's."""

    settings: StudySettings
    shorten: bool = True
    memory: int | None = None

    def run(self, subject: Subject) -> ResultRow:
        return self._play(subject) if subject.player else self._solve(subject)

    def forfeit(self, subject: Subject, seconds: float, reason: str) -> ResultRow:
        """The row of a game that did not come to an end."""
        return ResultRow(
            subject, LOST, (), 0, round(seconds, 4), self.settings, solver.VERSION, reason
        )

    def _solve(self, subject: Subject) -> ResultRow:
        settings, start = self.settings, self.settings.start(subject)
        result = solver.solve(
            start,
            settings.seconds,
            positions=settings.positions,
            jobs=1,
            memory=self.memory or settings.memory,
            shorten=self.shorten,
        )
        # Many rows may wait for a slow one, and there are only some dozens of different moves.
        moves = tuple(sys.intern(str(move)) for move in result.moves)
        seconds = round(result.seconds, 4)
        found = subject, result.verdict, moves, result.positions, seconds
        known = solver.VERSION, result.reason or "", _set_up(start)
        return ResultRow(*found, replace(settings, rules=start.rules.name), *known)

    def _play(self, subject: Subject) -> ResultRow:
        settings, player, began = self.settings, load_player(subject.player), time.perf_counter()
        if settings.is_dealt_by_player(subject):
            played = play_game(player, subject.name, settings.rules)
        else:
            start = settings.start(subject)
            played, settings = play_game(player, start), replace(settings, rules=start.rules.name)
        row = self.forfeit(subject, time.perf_counter() - began, played.reason or "")
        row = replace(row, settings=settings, set_up=str(played.set_up or ""))
        return replace(row, verdict=WON, moves=played.moves) if played.won else row


@cache
def load_player(name: str) -> Player:
    """A shipped model, ready to play, or `module:callable` from the current folder or the path."""
    module, colon, attribute = name.partition(":")
    if not colon:
        try:
            player = model(name)
        except ValueError as error:
            raise StudyError(f"{error}. A player of your own is module:callable") from error
        from little_spider.solver import engine

        engine.load([LIBRARY])
        return player
    if not all(part.isidentifier() for part in (*module.split("."), *attribute.split("."))):
        raise StudyError(f"{quoted(name)} is not module:callable, such as my_player:choose")
    sys.path.insert(0, str(Path.cwd()))
    try:
        found: Player = attrgetter(attribute)(import_module(module))
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {excerpt(error, 200)}"
        raise StudyError(f"The player {quoted(name)} cannot be loaded ({cause})") from error
    if not callable(found):
        raise StudyError(f"The player {quoted(name)} is not a function")
    return found


def _set_up(start: Position) -> str:
    return "" if start.rules.has_stock else str(set_up_of(start))
