"""The searches that one coach has under way, and what it learns from them."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from typing import Literal

from little_spider.coach.backend import Finding, Level, Search, SearchBackend
from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.coach.verdicts.known import KnownVerdicts
from little_spider.rules import Move, Position
from little_spider.solver.result import Survey

# No game needs this many facts at once. A coach that has gathered more forgets them all, which
# bounds its memory.
MAX_FACTS = 30_000

# A coach runs at most one search for each of these, so no player can fill the back end's queue.
Subject = Literal["table", "hint", "review", "slip", "analysis", "set-up", "par"]
NextSearch = Future[Finding] | None


class Searches:
    """Starts and stops searches, and enters their results in `known`."""

    def __init__(self, backend: SearchBackend, known_line: Sequence[Move]) -> None:
        self.known = KnownVerdicts()
        self._backend, self._known_line = backend, known_line
        self._running: dict[Subject, Search] = {}

    def catch_up(self, start: Position) -> None:
        """Take in the searches that have ended."""
        self._backend.wake()
        if not 0 < len(self.known) < MAX_FACTS:
            self.known = KnownVerdicts()
            self.known.note_short_line(start, self._known_line)
        for subject, search in list(self._running.items()):
            if search.result.done():
                self._note(self._running.pop(subject))

    def running(self, subject: Subject) -> Search | None:
        return self._running.get(subject)

    def search(self, subject: Subject, position: Position, level: Level) -> NextSearch:
        """Start this search in place of the subject's last. None if it has been made before."""
        running = self._running.get(subject)
        if running and (running.position, running.level) == (position, level):
            return running.result
        self.stop(subject)
        if (position, level) in self.known.searched:
            return None
        search = self._running[subject] = self._backend.search(position, level)
        return search.result

    def decide_any(self, subject: Subject, positions: Iterable[Position]) -> NextSearch:
        """The next search for a verdict on these positions. Every undecided one gets a quick
        search before any gets a long one."""
        undecided = [it for it in positions if self.known.verdict_at_sight(it) == "unknown"]
        for level in (Level.QUICK, Level.LONG):
            for position in undecided:
                if (position, level) not in self.known.searched:
                    return self.search(subject, position, level)
        self.stop(subject)
        return None

    def stop(self, *subjects: Subject) -> None:
        """Stop the searches for these subjects, or else all."""
        for subject in subjects or list(self._running):
            if search := self._running.pop(subject, None):
                search.stop()

    def _note(self, search: Search) -> None:
        known, position, found = self.known, search.position, search.result.result()
        known.searched.add((position, search.level))
        if isinstance(found, Survey):
            known.surveys[position] = found
        elif found.verdict == "unwinnable":
            known.lost.add(position)
        elif search.level in (Level.HINT, Level.PAR):
            known.note_short_line(position, goal_by_goal(position, found.moves))
        else:
            known.note_line(position, found.moves)
