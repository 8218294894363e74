"""What the routes share, and how a request finds its player's table."""

import asyncio
from collections.abc import Callable
from typing import Annotated
from weakref import WeakValueDictionary

from cachetools import LRUCache
from fastapi import Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from little_spider.games import LOCAL_PLAYER, Coaching, Players, Store, Table, TableState
from little_spider.web.errors import RefusedError
from little_spider.web.limits import MOST_CLIENTS_TRACKED, Throttle, request_throttle
from little_spider.web.site import Site
from little_spider.web.views import TableView, table_view

COOKIE = "little_spider_player"
# As long as browsers allow. Each visit renews it.
COOKIE_SECONDS = 400 * 24 * 3600


class House:
    """Belongs to the event loop. Whatever may take a while runs in a thread."""

    def __init__(self, store: Store, coaching: Coaching, site: Site) -> None:
        self.store = store
        self.coaching = coaching
        self.site = site
        self.players = Players(store)
        self.is_closing = False
        self.importing = asyncio.Lock()
        self._holders: LRUCache[str, int] = LRUCache(MOST_CLIENTS_TRACKED)
        self._changes: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        self._requests = request_throttle(site.limits.player_requests)
        self._newcomers = Throttle(
            site.limits.new_players, "too_many_players", "Too many new players. Wait a minute"
        )

    async def recognise(self, request: Request) -> int | None:
        if not self.site.is_shared:
            return LOCAL_PLAYER
        key = request.cookies.get(COOKIE, "")
        player = self._holders.get(key) or await run_in_threadpool(self.players.holder_of, key)
        if player:
            self._holders[key] = player
            self._requests.admit(player)
        return player

    async def welcome(self, request: Request, response: Response) -> int:
        """The browser's player, who is new if the browser is."""
        player = await self.recognise(request)
        if not player:
            self._newcomers.admit()
            return await self.hand_key(response, None)
        if self.site.is_shared:
            self._set_cookie(response, request.cookies[COOKIE])
        return player

    async def hand_key(self, response: Response, player: int | None) -> int:
        player, key = await run_in_threadpool(self.players.issue_key, player)
        self._set_cookie(response, key)
        return player

    async def change(self, table: Table, action: Callable[[], TableState]) -> TableView:
        """Do something to the table that may take a while."""
        return self.changed(table, await run_in_threadpool(action))

    def changed(self, table: Table, state: TableState) -> TableView:
        """Tell the requests that wait on the table."""
        if change := self._changes.pop(table.player, None):
            change.set()
        return table_view(state)

    def next_change(self, table: Table) -> asyncio.Event:
        return self._changes.setdefault(table.player, asyncio.Event())

    def start_closing(self) -> None:
        """Let every waiting request go, so that the server can stop at once."""
        self.is_closing = True
        for change in list(self._changes.values()):
            change.set()

    def _set_cookie(self, response: Response, key: str) -> None:
        secure = self.site.is_encrypted
        response.set_cookie(COOKIE, key, COOKIE_SECONDS, httponly=True, secure=secure)


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]


async def _table(request: Request, house: TheHouse) -> Table:
    player = await house.recognise(request)
    if not player:
        raise RefusedError("no_player", "This browser is not known here. Load the page again")
    table = request.state.table = Table(house.store, player)
    return table


OwnTable = Annotated[Table, Depends(_table)]
