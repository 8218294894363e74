"""The one place where errors become messages and exit statuses."""

import errno
import os
import sys
from collections.abc import Callable

from little_spider.cli.console import PROGRAM, note
from little_spider.rules import BoardError, NotationError
from little_spider.solver import SolverError

ILLEGAL_MOVE = 1
BAD_INPUT = 2
# What a shell reports for a program that the signal itself ended.
INTERRUPTED = 130
PIPE_CLOSED = 141

_NO_MEMORY = "There is not enough memory. For a search, a smaller --memory or --jobs may do"


class CommandError(Exception):
    """A command cannot go on. The message names the cause in the user's words."""

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


def exit_status(command: Callable[[], int]) -> int:
    """Run the command, and report a failure that is not a bug without a traceback."""
    if sys.stdout is None:
        return _fail("Standard output is closed, so there is nowhere to print", BAD_INPUT)
    try:
        try:
            status = command()
        except SystemExit:  # as after --help
            sys.stdout.flush()
            raise
        sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error), error.status)
    except (BoardError, NotationError, SolverError) as error:
        return _fail(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return _fail("Stopped", INTERRUPTED)
    except MemoryError:
        return _fail(_NO_MEMORY, BAD_INPUT)
    except OSError as error:
        _discard_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause, BAD_INPUT)
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a closed pipe as an invalid argument, with no file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _fail(message: str, status: int) -> int:
    note(f"{PROGRAM}: {message}")
    return status


def _discard_output() -> None:
    """Drop output that cannot be written. Otherwise Python tries again at exit, and complains."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
