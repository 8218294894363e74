"""The `play` command with the two faults of Windows' event loops, and room for few sockets."""

import asyncio
import selectors
import sys

from little_spider.cli import main
from little_spider.web import serving

SOCKETS = 24


class Selector(selectors.SelectSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > SOCKETS:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)


def usual_loop():
    raise AssertionError("The usual loop closes the listener after an aborted connection")


if __name__ == "__main__":
    selectors.DefaultSelector = Selector
    asyncio.new_event_loop = asyncio.events.new_event_loop = usual_loop
    serving.IS_WINDOWS = True
    serving.MAX_WINDOWS_CONNECTIONS -= 512 - SOCKETS
    sys.exit(main(sys.argv[1:]))
