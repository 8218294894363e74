"""Running the command as a process of its own."""

import subprocess
import sys
import time
from contextlib import contextmanager

PATIENCE_SECONDS = 240


def command(*words):
    return [sys.executable, "-m", "little_spider", *map(str, words)]


@contextmanager
def running(words, **options):
    """The process, which is ended with the block if it is still there."""
    with subprocess.Popen(words, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return outcome
