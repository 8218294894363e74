"""Questions to a child process and its answers, pickled over its standard input and output."""

import itertools
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

Reply = Callable[[object], None]

_CLOSED = EOFError, OSError, pickle.UnpicklingError


def command(module: str) -> tuple[str, ...]:
    """The command that runs the module's `main`. It ignores Ctrl-C, which the parent handles."""
    ignore_ctrl_c = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)"
    return sys.executable, "-P", "-c", f"{ignore_ctrl_c}; from {module} import main; main()"


class Child:
    """The parent's side. Any thread may ask. If the child ends, open questions get None."""

    def __init__(self, words: Sequence[str], **options: Any) -> None:
        self._process = subprocess.Popen(
            words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
        self.is_alive = True
        self._numbers = itertools.count()
        self._unanswered: dict[int, Future[Any]] = {}
        self._asking = threading.Lock()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def ask(self, question: object) -> Future[Any]:
        assert self._process.stdin
        answer = Future[Any]()
        with self._asking, suppress(OSError):  # The listener notices a dead child.
            if self.is_alive:
                self._unanswered[number := next(self._numbers)] = answer
                pickle.dump((number, question), self._process.stdin)
                self._process.stdin.flush()
            else:
                answer.set_result(None)
        return answer

    def end(self) -> None:
        self._process.kill()
        self._listener.join()

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(*_CLOSED), self._process:
            try:
                while True:
                    number, answer = pickle.load(self._process.stdout)
                    self._unanswered.pop(number).set_result(answer)
            finally:
                self._process.kill()
                with self._asking:
                    self.is_alive = False
                for unanswered in self._unanswered.values():
                    unanswered.set_result(None)


def serve(take: Callable[[Any, Reply], None]) -> NoReturn:
    """The child's side: `take` gets each question, and replies then or later, from any thread. The
    process ends without a word when its parent does, even in the middle of an answer."""
    # What the child prints or reads must not get in among the questions and answers.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    answering = threading.Lock()

    def reply(number: int, answer: object) -> None:
        with answering, suppress(OSError):
            sys.stdout.flush()
            pickle.dump((number, answer), answers)
            answers.flush()

    if sys.platform != "win32":
        threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()
    with suppress(*_CLOSED):
        while True:
            number, question = pickle.load(questions)
            take(question, partial(reply, number))
    os._exit(0)


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)
