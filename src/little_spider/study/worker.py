"""A process that runs trials, one at a time. A player's code runs only in such a process, so that
it can be stopped if it never answers, and can crash without ending the study."""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import Any, BinaryIO

from little_spider.solver import SolverError
from little_spider.study.errors import StudyError
from little_spider.study.rows import ResultRow
from little_spider.study.subjects import Subject
from little_spider.study.trials import Trial, load_player

# The parent decides what Ctrl-C means, even while the child is still importing.
_IGNORE_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)"
COMMAND = (sys.executable, "-P", "-c", f"{_IGNORE_CTRL_C}; from {__name__} import main; main()")


class Worker:
    """The parent's side. It starts the process when it is needed, and again if it has ended."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._process: subprocess.Popen[bytes] | None = None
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
        if process := self._process:
            process.kill()

    def _ask(self, question: object, seconds: float | None = None) -> Any:
        """The answer, or None if the process ended or ran out of time."""
        if self._is_closed:
            raise StudyError("The study was stopped")
        if not self._process:
            self._process = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        process = self._process
        assert process.stdin
        assert process.stdout
        timer = (
            threading.Timer(min(seconds, threading.TIMEOUT_MAX), process.kill) if seconds else None
        )
        try:
            if timer:
                timer.start()
            pickle.dump((self._trial, question), process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            answer = None
        finally:
            if timer:
                timer.cancel()
                timer.join()
        if answer is None or process.poll() is not None:
            self.reap()
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def reap(self) -> None:
        """End the process, and forget it."""
        process, self._process, self._loaded = self._process, None, set()
        if process:
            process.kill()
            with suppress(OSError), process:
                pass


def main() -> None:
    # What a player prints or reads must not get in among the questions and answers.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform != "win32":
        threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            _answer(answers, *pickle.load(questions))
    os._exit(0)


def _answer(answers: BinaryIO, trial: Trial, question: list[Subject] | str) -> None:
    answer: object
    try:
        if isinstance(question, str):
            answer = callable(load_player(question))
        else:
            answer = list(map(trial.run, question))
    except (StudyError, SolverError, MemoryError) as error:
        answer = error
    sys.stdout.flush()
    pickle.dump(answer, answers)
    answers.flush()


def _end_with_parent(parent: int) -> None:
    """A player that never answers would otherwise outlive a study that is killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)
