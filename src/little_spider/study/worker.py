"""A process that runs trials, one at a time. A player's code runs only in such a process, so that
it can be stopped if it never answers, and can crash without ending the study."""

import threading
import time
from concurrent.futures import wait
from typing import Any

from little_spider import pipes
from little_spider.solver import SolverError
from little_spider.study.errors import StudyError
from little_spider.study.rows import ResultRow
from little_spider.study.subjects import Subject
from little_spider.study.trials import Trial, load_player


class Worker:
    """The study's handle on one process, which it starts when needed and again if it has ended."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._child: pipes.Child | None = None
        self._loaded: set[str] = set()
        self._is_closed = False

    def solve(self, subjects: list[Subject]) -> list[ResultRow]:
        rows: list[ResultRow] | None = self._ask(subjects)
        if not rows:
            raise StudyError(
                f"A search at or after {subjects[0]} was killed. Try a smaller --memory"
            )
        return rows

    def play(self, subject: Subject) -> ResultRow:
        if subject.player not in self._loaded:
            if not self._ask(subject.player):
                raise StudyError(f"The player {subject.player} ends its process as it is loaded")
            self._loaded.add(subject.player)
        limit, began = self._trial.settings.seconds, time.perf_counter()
        rows: list[ResultRow] | None = self._ask([subject], limit)
        if rows:
            return rows[0]
        seconds = time.perf_counter() - began
        is_late = limit and seconds >= limit
        reason = f"never ended: stopped after {limit:g} s" if is_late else "ended its process"
        return self._trial.forfeit(subject, seconds, reason)

    def close(self) -> None:
        self._is_closed = True
        if child := self._child:
            child.end()

    def _ask(self, question: object, seconds: float | None = None) -> Any:
        """The answer, or None if the process ended or ran out of time."""
        if self._is_closed:
            raise StudyError("The study was stopped")
        child = self._child = self._child or pipes.Child(pipes.command(__name__))
        asked = child.ask((self._trial, question))
        is_late = wait([asked], seconds and min(seconds, threading.TIMEOUT_MAX)).not_done
        if is_late or asked.result() is None:
            child.end()
            self._child, self._loaded = None, set()
        if isinstance(answer := asked.result(), BaseException):
            raise answer
        return answer


def main() -> None:
    pipes.serve(_answer)


def _answer(asked: tuple[Trial, list[Subject] | str], reply: pipes.Reply) -> None:
    trial, question = asked
    try:
        if isinstance(question, str):
            reply(callable(load_player(question)))
        else:
            reply(list(map(trial.run, question)))
    except (StudyError, SolverError, MemoryError) as error:
        reply(error)
