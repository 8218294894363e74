"""The coach at a player's table, and what counts as help."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import wait
from typing import TypeVar

from cachetools import LRUCache

from little_spider.coach import Answer, Coach, Hint, Judgement, Review, SolverProcess
from little_spider.games.errors import GameError
from little_spider.games.lesson import practice_line
from little_spider.games.table import Table, TableState

MOST_COACHES = 500
RESCUE_SECONDS = 4.0

A = TypeVar("A", bound=Answer)


class Coaching:
    """A coach for each player's present game, all sharing one solver. No method waits for it: see
    `Answer.search` and `patiently`. Each raises StaleError if the table is not at `revision`."""

    def __init__(self, solver: SolverProcess | None = None) -> None:
        self._solver = solver or SolverProcess()
        self._coaches: LRUCache[int, tuple[str, Coach]] = LRUCache(MOST_COACHES)
        self._lock = threading.Lock()

    def verdict(self, table: Table, revision: int) -> Judgement:
        """It counts as help when it warns of a loss that the player cannot yet see."""
        state = table.look(revision)
        judgement = self._coach(table, state).judge(state.game.trail())
        if judgement.verdict == "unwinnable" and state.game.position.legal_moves():
            table.mark_helped(state)
        return judgement

    def hint(self, table: Table, revision: int, *, peek: bool = False) -> Hint:
        state = table.look(revision)
        hint = self._coach(table, state).hint(state.game.trail(), peek=peek)
        if hint.move:
            table.mark_helped(state)
        return hint

    def review(self, table: Table, revision: int) -> Review:
        state = table.look(revision)
        table.mark_helped(state)
        return self._coach(table, state).review(state.game.trail())

    def rescue(self, table: Table, revision: int, clock: float | None = None) -> TableState:
        """Go back to the last position known to be winnable. To know more, review first."""
        state = table.look(revision)
        point = self.review(table, revision).last_winnable
        if point is None:
            raise GameError("no_rescue", "No position of this game is known to be winnable")
        return table.seek(point, revision, clock) if point < state.game.move_count else state

    def close(self) -> None:
        self._solver.close()

    def _coach(self, table: Table, state: TableState) -> Coach:
        record = state.record
        with self._lock:
            game_id, coach = self._coaches.get(table.player, (None, None))
            if coach and game_id == record.id:
                return coach
            if coach:
                coach.dismiss()
            coach = Coach(self._solver, practice_line() if record.practice else record.known_line())
            self._coaches[table.player] = record.id, coach
            return coach


def patiently(ask: Callable[[], A], seconds: float) -> A:
    """Ask until the answer is final or the time is up."""
    deadline = time.monotonic() + seconds
    while (answer := ask()).search and (left := deadline - time.monotonic()) > 0:
        wait([answer.search], left)
    return answer
