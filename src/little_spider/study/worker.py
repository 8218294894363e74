"""Processes that run trials, each one at a time. A player's code runs only in such a process, so
that it can be stopped if it never answers, and can crash without ending the study."""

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


class Workers:
    """The study's side. Each thread that asks gets a process for the solver and one for each
    player. A process is started when it is needed, and again if it has ended."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        # Both are by the thread and the player, which is "" for the solver.
        self._children: dict[tuple[int, str], pipes.Child] = {}
        self._fingerprints: dict[tuple[int, str], str] = {}
        self._is_closed = False

    def run(self, subjects: list[Subject]) -> list[ResultRow]:
        if subjects[0].player:
            return list(map(self._play, subjects))
        rows: list[ResultRow] | None = self._ask("", subjects)
        if not rows:
            raise StudyError(
                f"A search at or after {subjects[0]} was killed. Try a smaller --memory"
            )
        return rows

    def load(self, player: str) -> str:
        """Make the player ready, and give its fingerprint."""
        key = threading.get_ident(), player
        if key not in self._fingerprints:
            if (fingerprint := self._ask(player, player)) is None:
                raise StudyError(f"The player {player} ends its process as it is loaded")
            self._fingerprints[key] = fingerprint
        return self._fingerprints[key]

    def close(self) -> None:
        self._is_closed = True
        for child in list(self._children.values()):
            child.end()

    def _play(self, subject: Subject) -> ResultRow:
        fingerprint = self.load(subject.player)
        limit, began = self._trial.settings.seconds, time.perf_counter()
        rows: list[ResultRow] | None = self._ask(subject.player, [subject], limit)
        if rows:
            return rows[0]
        seconds = time.perf_counter() - began
        is_late = limit and seconds >= limit
        reason = f"never ended: stopped after {limit:g} s" if is_late else "ended its process"
        return self._trial.forfeit(subject, seconds, reason, fingerprint)

    def _ask(self, player: str, question: object, seconds: float | None = None) -> Any:
        """The answer, or None if the process ended or ran out of time."""
        if self._is_closed:
            raise StudyError("The study was stopped")
        key = threading.get_ident(), player
        if key not in self._children:
            self._children[key] = pipes.Child(pipes.command(__name__))
        asked = self._children[key].ask((self._trial, question))
        is_late = wait([asked], seconds and min(seconds, threading.TIMEOUT_MAX)).not_done
        if is_late or asked.result() is None:
            self._children.pop(key).end()
            self._fingerprints.pop(key, None)
        if isinstance(answer := asked.result(), BaseException):
            raise answer
        return answer


def main() -> None:
    pipes.serve(_answer)


def _answer(asked: tuple[Trial, list[Subject] | str], reply: pipes.Reply) -> None:
    trial, question = asked
    try:
        if isinstance(question, str):
            _, fingerprint = load_player(question)
            reply(fingerprint())
        else:
            reply(list(map(trial.run, question)))
    except (StudyError, SolverError, MemoryError) as error:
        reply(error)
