"""What the page needs before anything else: who plays, in which language, with which settings."""

import secrets
from importlib.metadata import version

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from little_spider.coach import GRADES, Grade
from little_spider.games import LOCAL_PLAYER, Settings, Table
from little_spider.rules import RULE_SETS
from little_spider.web.errors import RefusedError
from little_spider.web.files import Language, languages
from little_spider.web.house import House, OwnTable, TheHouse
from little_spider.web.requests import SettingsBody

VERSION = version("little-spider")

router = APIRouter()


class RulesView(BaseModel):
    name: str
    has_stock: bool
    choose_aces: bool


class NoticeView(BaseModel):
    code: str
    file: str


class SessionView(BaseModel):
    version: str
    languages: list[Language]
    rules: list[RulesView]
    grades: tuple[Grade, ...]
    newcomer: bool
    settings: Settings
    notices: list[NoticeView]


@router.get("/api/session")
async def session(request: Request, response: Response, house: TheHouse) -> SessionView:
    player = await house.welcome(request, response)
    return await run_in_threadpool(_session, house, player)


@router.put("/api/settings")
def save_settings(house: TheHouse, table: OwnTable, body: SettingsBody) -> Settings:
    house.players.save_settings(table.player, body)
    return body


@router.get("/owner/{key}", include_in_schema=False)
async def become_owner(house: TheHouse, key: str) -> Response:
    """Makes this browser the local player's, by the link that the server printed."""
    if not secrets.compare_digest(key.encode(), house.site.owner_key.encode()):
        raise RefusedError("not_found", "This link has expired. The server prints one as it starts")
    response = RedirectResponse("../", 303)
    await house.hand_key(response, LOCAL_PLAYER)
    return response


def _session(house: House, player: int) -> SessionView:
    damaged = house.store.set_aside
    games, _ = Table(house.store, player).history(limit=0)
    return SessionView(
        version=VERSION,
        languages=languages(),
        rules=[
            RulesView(
                name=name, has_stock=rules.has_stock, choose_aces=rules.lets_player_choose_aces
            )
            for name, rules in RULE_SETS.items()
        ],
        grades=GRADES,
        newcomer=not games,
        settings=house.players.settings(player),
        notices=[NoticeView(code="database_set_aside", file=damaged.name)] if damaged else [],
    )
