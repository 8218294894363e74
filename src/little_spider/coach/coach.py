"""One player's coach."""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Literal

from little_spider.coach.answers import Hint, Judgement, Reason, Review, Span
from little_spider.coach.fair import fair_step
from little_spider.coach.guesses import guess
from little_spider.coach.inference import Bounds, infer
from little_spider.coach.notebook import Notebook, Step
from little_spider.coach.purposes import purpose
from little_spider.coach.solver_process import Search, SolverProcess
from little_spider.coach.trail import Trail
from little_spider.rules import Move, Position
from little_spider.solver import Result
from little_spider.solver.proofs import has_no_closing_card

# More than the longest game holds, so that a full notebook is one that has outlived its use.
MOST_NOTES = 30_000

Subject = Literal["table", "review"]


class Coach:
    """Answers from what it has learned about one deal, and asks the solver for the rest. It has at
    most two searches under way, one for the table and one for a review, which is what shares the
    solver fairly between players. Safe to use from several threads."""

    def __init__(self, solver: SolverProcess, known_line: Sequence[Move] = ()) -> None:
        """`known_line` wins from the start of the deal."""
        self._solver = solver
        self._known_line = known_line
        self._notebook = Notebook()
        self._searches: dict[Subject, Search] = {}
        self._lock = threading.Lock()

    def judge(self, trail: Trail) -> Judgement:
        """Whether the position on the table can be won."""
        with self._up_to_date(trail):
            return self._judge(trail)

    def hint(self, trail: Trail, *, peek: bool = False) -> Hint:
        """The next move. Only with `peek` may it rely on the order of the stock."""
        position = trail.position
        if position.stock and not peek:
            step = fair_step(position)
            return Hint("unknown", "fair", step.move, purpose([step]))
        with self._up_to_date(trail):
            judged = self._judge(trail)
            line = self._best_line(position) if judged.verdict == "winnable" else []
        if judged.search:
            return Hint("unknown", "guess", search=judged.search)
        proved = judged.verdict == "winnable"
        if not proved:
            line = [fair_step(position)] if position.stock else guess(position)
        return Hint(
            judged.verdict,
            "proof" if proved else "guess",
            move=line[0].move if line else None,
            purpose=purpose(line) if line else None,
            moves_left=len(line) if proved else None,
            reason=judged.reason,
            uses_stock=judged.uses_stock,
        )

    def review(self, trail: Trail) -> Review:
        """Where on the trail the game was winnable, and where it was lost."""
        with self._up_to_date(trail):
            bounds = infer(self._notebook, trail)
            search = self._narrow(trail, bounds)
        spans = (
            Span(0, bounds.winnable, "winnable"),
            Span(bounds.winnable + 1, bounds.lost - 1, "unknown"),
            Span(bounds.lost, len(trail.moves), "unwinnable"),
        )
        return Review(
            tuple(span for span in spans if span.first <= span.last),
            reason=next(map(_reason, trail.positions[bounds.lost :]), None),
            search=search,
            uses_stock=bool(trail.positions[0].stock),
        )

    def dismiss(self) -> None:
        """Stop searching: the player has gone on to another game."""
        with self._lock:
            for subject in list(self._searches):
                self._stop(subject)

    @contextmanager
    def _up_to_date(self, trail: Trail) -> Iterator[None]:
        self._solver.wake()
        with self._lock:
            if not 0 < len(self._notebook) < MOST_NOTES:
                self._notebook = Notebook()
                self._notebook.note_line(trail.positions[0], self._known_line)
            for subject, search in list(self._searches.items()):
                if search.result.done():
                    self._note(self._searches.pop(subject))
            yield

    def _note(self, search: Search) -> None:
        result = search.result.result()
        if result.verdict == "unwinnable":
            self._notebook.note_lost(search.position)
        self._notebook.note_line(search.position, result.moves)
        self._notebook.note_undecided(search.position, search.level + 1)

    def _judge(self, trail: Trail) -> Judgement:
        position = trail.position
        if self._notebook.verdict(position) == "unknown":
            infer(self._notebook, trail)
        verdict = self._notebook.verdict(position)
        if verdict == "unknown":
            return Judgement(verdict, search=self._decide(trail))
        self._stop("table")
        return Judgement(verdict, reason=_reason(position), uses_stock=bool(position.stock))

    def _decide(self, trail: Trail) -> Future[Result] | None:
        """The next search for the position on the table. Each position gets a quick one, but a
        longer one speaks for its whole plateau, and goes on while the player shuffles there."""
        plateau = [trail.positions[point] for point in trail.plateau(trail.cursor)]
        running = self._searches.get("table")
        if running and running.position in plateau:
            return running.result
        tried = self._notebook.searches(trail.position)
        level = max(map(self._notebook.searches, plateau)) if tried else 0
        return self._start("table", trail.position, level)

    def _narrow(self, trail: Trail, bounds: Bounds) -> Future[Result] | None:
        """The next search of a review: quick ones that halve the undecided stretch, and then longer
        ones at its two ends."""
        undecided = trail.positions[bounds.winnable + 1 : bounds.lost]
        running = self._searches.get("review")
        if running and running.position in undecided:
            return running.result
        plateaus = [
            trail.positions[point]
            for point in range(bounds.winnable + 1, bounds.lost)
            if point == 0 or not trail.way_back(point)
        ]
        if untried := [start for start in plateaus if not self._notebook.searches(start)]:
            return self._start("review", untried[len(untried) // 2], 0)
        if not plateaus:
            self._stop("review")
            return None
        end = min(plateaus[0], plateaus[-1], key=self._notebook.searches)
        return self._start("review", end, self._notebook.searches(end))

    def _best_line(self, position: Position) -> list[Step]:
        """The known line, after cutting any corner that one move can cut."""
        for move in position.legal_moves():
            self._notebook.note_step(Step(position, move, position.play(move)))
        return list(self._notebook.line(position))

    def _start(self, subject: Subject, position: Position, level: int) -> Future[Result] | None:
        self._stop(subject)
        if level == len(self._solver.efforts):
            return None
        search = self._searches[subject] = self._solver.search(position, level)
        return search.result

    def _stop(self, subject: Subject) -> None:
        if search := self._searches.pop(subject, None):
            search.stop()


def _reason(position: Position) -> Reason | None:
    return "no_closing_card" if has_no_closing_card(position) else None
