"""What the server's requests share."""

import asyncio
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool

from little_spider.api import Context
from little_spider.storage import GameStore
from little_spider.table import Coaching
from little_spider.web.identity import Identities
from little_spider.web.site import Site

# The log is folded into the database once nothing has been asked for this long.
IDLE_SECONDS = 1.0


class ServerState:
    """Belongs to the event loop. Whatever may take a while runs in a thread."""

    def __init__(self, store: GameStore, coaching: Coaching, site: Site) -> None:
        self.store = store
        self.coaching = coaching
        self.site = site
        self.identities = Identities(store, site)
        self.is_closing = False
        self.importing = asyncio.Lock()
        self._changes: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        self._idle_timer: asyncio.TimerHandle | None = None

    def context(self, player: int) -> Context:
        return Context(self.store, self.coaching, player)

    def announce_change(self, player: int) -> None:
        """Tell the requests that wait on the player's table."""
        if change := self._changes.pop(player, None):
            change.set()

    def next_change(self, player: int) -> asyncio.Event:
        return self._changes.setdefault(player, asyncio.Event())

    def checkpoint_when_idle(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        loop = asyncio.get_running_loop()
        self._idle_timer = loop.call_later(
            IDLE_SECONDS, lambda: loop.create_task(run_in_threadpool(self.store.checkpoint))
        )

    def start_closing(self) -> None:
        """Let every waiting request go, so that the server can stop at once."""
        self.is_closing = True
        for change in list(self._changes.values()):
            change.set()
