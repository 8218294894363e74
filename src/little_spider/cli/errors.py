"""The one place where errors become messages and exit statuses."""

import os
import sys
from collections.abc import Callable

from little_spider.cli.console import PROGRAM, note
from little_spider.rules import BoardError, NotationError

ILLEGAL_MOVE = 1
BAD_INPUT = 2
# What a shell reports for a program that the signal itself ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


class CommandError(Exception):
    """A command cannot go on. The message names the cause in the user's words."""

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


def exit_status(command: Callable[[], int]) -> int:
    """Run the command, and report a failure that is not a bug without a traceback."""
    try:
        status = command()
        sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error), error.status)
    except (BoardError, NotationError) as error:
        return _fail(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return _fail("Stopped", INTERRUPTED)
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause, BAD_INPUT)
    return status


def _fail(message: str, status: int) -> int:
    note(f"{PROGRAM}: {message}")
    return status


def _discard_output() -> None:
    """Drop output that cannot be written, as Python would try again at exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
