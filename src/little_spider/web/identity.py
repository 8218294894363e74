"""Which player a browser is, on a shared server."""

import html
import re
import secrets
from dataclasses import dataclass

from cachetools import LRUCache, TTLCache
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.concurrency import run_in_threadpool

from little_spider.api import ApiError
from little_spider.api.errors import as_api_errors
from little_spider.shapes import read
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.storage.merging import move_games
from little_spider.web.bodies import read_json
from little_spider.web.errors import STATUS
from little_spider.web.limits import MAX_CLIENTS_TRACKED, NEW_PLAYERS, PLAYER_REQUESTS, Throttle
from little_spider.web.site import Site
from little_spider.words import Phrase, Words, languages, phrase

# Browsers share cookies between the ports of a host, so each database adds its name to this. A
# key is honoured under any such name: an older version set none, and damage can cost the name.
COOKIE = "little_spider_player"
MAX_COOKIES = 8
# As long as browsers allow. Each visit renews it.
COOKIE_SECONDS = 400 * 24 * 3600
CODE_SECONDS = 600
_CODE_LETTERS, _CODE_LENGTH = "ABCDEFGHJKMNPQRSTVWXYZ23456789", 10
_CODE_SCHEMA = {"$ref": "#/components/schemas/TransferCode"}
_CODE_BODY = {"required": True, "content": {"application/json": {"schema": _CODE_SCHEMA}}}


@dataclass(frozen=True)
class TransferCode:
    code: str


class Identities:
    def __init__(self, store: GameStore, site: Site) -> None:
        self._store, self._site = store, site
        self.cookie = f"{COOKIE}_{self._store.database_name()}"
        self._holders: LRUCache[str, int] = LRUCache(MAX_CLIENTS_TRACKED)
        self._codes: TTLCache[str, int] = TTLCache(MAX_CLIENTS_TRACKED, CODE_SECONDS)
        self._requests = Throttle(PLAYER_REQUESTS)
        self._newcomers = Throttle(NEW_PLAYERS, "too_many_players")

    async def player_of(self, request: Request) -> int:
        player, _ = await self._recognise(request)
        if not player:
            raise ApiError("no_player")
        return player

    async def welcome(self, request: Request, response: Response) -> int:
        """The browser's player, who is new if the browser is."""
        player, key = await self._recognise(request)
        if not player:
            self._newcomers.admit()
            return await self._hand_key(response, None)
        if key:
            self._set_cookie(response, key)
        return player

    async def become(self, request: Request, response: Response, player: int) -> None:
        """Make the browser this player's. What it has played as a guest comes along."""
        guest, _ = await self._recognise(request)
        if guest and guest not in (player, LOCAL_PLAYER):
            with as_api_errors():
                await run_in_threadpool(move_games, self._store, guest, player)
            self._holders.clear()
            self._withdraw_code(guest)
        await self._hand_key(response, player)

    def issue_code(self, player: int) -> str:
        """It replaces the player's last, so that nobody can crowd out the others' codes."""
        self._withdraw_code(player)
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self._codes[code] = player
        return f"{code[:5]}-{code[5:]}"

    def redeem(self, code: str) -> int:
        if not (player := self._codes.pop(re.sub(r"\W", "", code.upper()), None)):
            raise ApiError("bad_code")
        return player

    def _withdraw_code(self, player: int) -> None:
        for code in [code for code, holder in self._codes.items() if holder == player]:
            self._codes.pop(code, None)

    async def _recognise(self, request: Request) -> tuple[int | None, str | None]:
        if not self._site.is_shared:
            return LOCAL_PLAYER, None
        names = [name for name in request.cookies if name.startswith(COOKIE)]
        names.sort(key=lambda name: name != self.cookie)
        for key in [request.cookies[name] for name in names[:MAX_COOKIES]]:
            with as_api_errors():
                player = self._holders.get(key) or await run_in_threadpool(
                    self._store.holder_of, key
                )
            if player:
                self._holders[key] = player
                self._requests.admit(player)
                return player, key
        return None, None

    async def _hand_key(self, response: Response, player: int | None) -> int:
        with as_api_errors():
            player, key = await run_in_threadpool(self._store.issue_key, player)
        self._set_cookie(response, key)
        return player

    def _set_cookie(self, response: Response, key: str) -> None:
        secure = self._site.is_encrypted
        response.set_cookie(self.cookie, key, COOKIE_SECONDS, httponly=True, secure=secure)


def serve_identities(app: FastAPI, identities: Identities, site: Site) -> None:
    @app.get("/owner/{key}", include_in_schema=False)
    async def become_owner(request: Request, key: str) -> Response:
        """Makes this browser the local player's, by the link that the server printed."""
        if not secrets.compare_digest(key.encode(), site.owner_key.encode()):
            return HTMLResponse(_message_page(phrase("notices.link_expired")), 404)
        response = RedirectResponse("../", 303)
        try:
            await identities.become(request, response, LOCAL_PLAYER)
        except ApiError as error:
            return HTMLResponse(_message_page(*error.view.sentences), STATUS[error.view.code])
        return response

    @app.get("/server", include_in_schema=False)
    async def describe() -> dict[str, bool]:
        return {"shared": site.is_shared}

    @app.post("/api/player/code")
    async def issue_code(request: Request) -> TransferCode:
        """A code that makes another browser this player. It works once, within ten minutes."""
        return TransferCode(identities.issue_code(await identities.player_of(request)))

    @app.post("/api/player/redeem", openapi_extra={"requestBody": _CODE_BODY})
    async def redeem_code(request: Request, response: Response) -> None:
        """Make this browser the player whose code it is. The games played in it come along."""
        await identities.player_of(request)
        with as_api_errors():
            code = read(TransferCode, await read_json(request)).code
        await identities.become(request, response, identities.redeem(code))


def _message_page(*sentences: Phrase) -> str:
    def paragraph(code: str) -> str:
        say = Words(code)
        texts = map(html.escape, (say.tell(*sentences), say("notices.to_the_table")))
        return '<p lang="{}">{} <a href="../">{}</a></p>'.format(code, *texts)

    return (
        '<!doctype html><meta charset="utf-8"><title>Little Spider</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="stylesheet" href="../static/styles/page.css">'
        f'<body class="message"><h1>Little Spider</h1>{"".join(map(paragraph, languages()))}'
    )
