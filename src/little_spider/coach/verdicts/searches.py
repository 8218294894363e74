"""The searches that one coach has under way, and what they add to its knowledge."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from typing import Literal

from little_spider.coach.backend import Finding, Level, Search, SearchBackend
from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.coach.verdicts.known import Knowledge
from little_spider.rules import Move, Position, has_no_closing_card
from little_spider.rules.finish import finishing_moves
from little_spider.solver.result import Survey, Verdict

# More than the longest game holds, so that knowledge of this size has outlived its use.
MAX_FACTS = 30_000

# There is at most one search for each, which is what shares a back end fairly between players.
Subject = Literal["table", "hint", "review", "analysis", "set-up", "par"]
Pending = Future[Finding] | None


class Inquiry:
    def __init__(self, backend: SearchBackend, known_line: Sequence[Move]) -> None:
        self.knowledge = Knowledge()
        self._backend, self._known_line = backend, known_line
        self._searches: dict[Subject, Search] = {}

    def catch_up(self, start: Position) -> None:
        """Take in the searches that have ended."""
        self._backend.wake()
        if not 0 < len(self.knowledge) < MAX_FACTS:
            self.knowledge = Knowledge()
            self.knowledge.note_line(start, self._known_line)
        for subject, search in list(self._searches.items()):
            if search.result.done():
                self._note(self._searches.pop(subject))

    def running(self, subject: Subject) -> Search | None:
        return self._searches.get(subject)

    def search(self, subject: Subject, position: Position, level: int) -> Pending:
        """That search, unless it has been made. Any other for the subject is stopped."""
        running = self._searches.get(subject)
        if running and (running.position, running.level) == (position, level):
            return running.result
        self.stop(subject)
        if self.knowledge.was_searched(position, Level(level)):
            return None
        search = self._searches[subject] = self._backend.search(position, Level(level))
        return search.result

    def decide(self, subject: Subject, position: Position, searches: int) -> Pending:
        """The search for a verdict that follows so many others, if there is one."""
        return self.search(subject, position, min(searches, Level.LONG))

    def decide_any(self, subject: Subject, positions: Iterable[Position]) -> Pending:
        """The next search of those that are undecided. All have a quick one before any a long."""
        undecided = [position for position in positions if self.verdict(position) == "unknown"]
        if not undecided:
            self.stop(subject)
            return None
        position = min(undecided, key=self.knowledge.searches)
        return self.decide(subject, position, self.knowledge.searches(position))

    def verdict(self, position: Position) -> Verdict:
        """What is known, after a look for what needs no search."""
        if self.knowledge.verdict(position) == "unknown":
            if has_no_closing_card(position) or not position.legal_moves():
                self.knowledge.note_lost(position)
            elif moves := finishing_moves(position):
                self.knowledge.note_line(position, moves)
        return self.knowledge.verdict(position)

    def stop(self, *subjects: Subject) -> None:
        """Stop the searches for these subjects, or else all."""
        for subject in subjects or list(self._searches):
            if search := self._searches.pop(subject, None):
                search.stop()

    def _note(self, search: Search) -> None:
        knowledge, position, found = self.knowledge, search.position, search.result.result()
        knowledge.note_searched(position, search.level)
        if isinstance(found, Survey):
            knowledge.surveys[position] = found
            return
        if found.verdict == "unwinnable":
            knowledge.note_lost(position)
        is_first_line = search.level <= Level.LONG
        known = knowledge.distance(position)
        knowledge.note_line(
            position, found.moves if is_first_line else goal_by_goal(position, found.moves)
        )
        line = (step.before for step in knowledge.line(position))
        if not is_first_line:
            knowledge.rough.difference_update(line)
        elif known is None:
            knowledge.rough.update(line)
