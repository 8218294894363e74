"""The work on one deal: solving it, or letting a player play it."""

import pkgutil
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from little_spider import solver
from little_spider.players import Player, model, play_game
from little_spider.rules import Position
from little_spider.rules.dealing import set_up_of
from little_spider.rules.errors import excerpt, quoted
from little_spider.solver.problem import DECIDING, LOOK_AHEAD
from little_spider.study.errors import StudyError
from little_spider.study.fingerprint import Fingerprint
from little_spider.study.rows import LOST, WON, ResultRow, StudySettings
from little_spider.study.subjects import Subject


@dataclass(frozen=True)
class Trial:
    """How to make the row of any subject. `memory` is one job's share of the study's limit."""

    settings: StudySettings
    memory: int | None = None

    def run(self, subject: Subject) -> ResultRow:
        return self._play(subject) if subject.player else self._solve(subject)

    def forfeit(self, subject: Subject, seconds: float, reason: str, fingerprint: str) -> ResultRow:
        """The row of a game that did not come to an end."""
        lost = subject, LOST, (), 0, round(seconds, 4), self.settings, solver.VERSION, reason
        return ResultRow(*lost, fingerprint=fingerprint)

    def _solve(self, subject: Subject) -> ResultRow:
        settings, start = self.settings, self.settings.start(subject)
        result = solver.solve(
            start,
            settings.seconds,
            positions=settings.positions,
            jobs=1,
            memory=self.memory or settings.memory,
            shorten=settings.shorten,
        )
        # Many rows may queue behind a slow deal, so they share their strings to save memory.
        moves = tuple(sys.intern(str(move)) for move in result.moves)
        seconds = round(result.seconds, 4)
        found = subject, result.verdict, moves, result.positions, seconds
        known = solver.VERSION, result.reason or "", _set_up(start)
        return ResultRow(*found, replace(settings, rules=start.rules.name), *known)

    def _play(self, subject: Subject) -> ResultRow:
        player, fingerprint = load_player(subject.player)
        settings, began = self.settings, time.perf_counter()
        if settings.is_dealt_by_player(subject):
            played = play_game(player, subject.name, settings.rules)
        else:
            start = settings.start(subject)
            played, settings = play_game(player, start), replace(settings, rules=start.rules.name)
        seconds = time.perf_counter() - began
        return replace(
            self.forfeit(subject, seconds, played.reason or "", fingerprint()),
            verdict=WON if played.won else LOST,
            moves=played.moves,
            settings=settings,
            set_up=str(played.set_up or ""),
            slips=played.slips,
            traceback=played.traceback,
        )


@cache
def load_player(name: str) -> tuple[Player, Callable[[], str]]:
    """A shipped model, or `module:callable` from the current folder or the path, and a function
    that gives its fingerprint. A model has none, as its name always means the same play."""
    module, colon, attribute = name.partition(":")
    if not colon:
        try:
            player = model(name)
        except ValueError as error:
            raise StudyError(f"{error}. A player of your own is module:callable") from error
        from little_spider.solver import engine

        engine.load([LOOK_AHEAD, DECIDING] if getattr(player, "slips_allowed", 0) else [LOOK_AHEAD])
        return player, lambda: ""
    if not all(part.isidentifier() for part in (*module.split("."), *attribute.split("."))):
        raise StudyError(f"{quoted(name)} is not module:callable, such as my_player:choose")
    sys.path.insert(0, str(Path.cwd()))
    sys.dont_write_bytecode = True  # Cached code would hide an edit made within the same second.
    fingerprint = Fingerprint(module.partition(".")[0])
    try:
        found: Player = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {excerpt(error, 200)}"
        frames = traceback.extract_tb(error.__traceback__)
        if place := next((it for it in reversed(frames) if it.name == "<module>"), None):
            cause += f", on line {place.lineno} of {place.filename}"
        raise StudyError(f"The player {quoted(name)} cannot be loaded ({cause})") from error
    if not callable(found):
        raise StudyError(f"The player {quoted(name)} is not a function")
    return found, fingerprint.digest


def _set_up(start: Position) -> str:
    return "" if start.rules.has_stock else str(set_up_of(start))
