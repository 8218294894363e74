"""Games that have been played: their statistics, their list, and taking them elsewhere."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from little_spider.games import Statistics, game_text, statistics
from little_spider.games.archive import Imported, export_games, import_games
from little_spider.games.store import MOST_GAMES
from little_spider.rules import DEFAULT_RULES
from little_spider.web.errors import RefusedError
from little_spider.web.house import OwnTable, TheHouse
from little_spider.web.requests import Rules
from little_spider.web.views import GameView

_ARCHIVE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
}

router = APIRouter(prefix="/api")


class PastGameView(GameView):
    started: float
    move_count: int
    seconds: float


class HistoryView(BaseModel):
    total: int
    games: list[PastGameView]


class TextView(BaseModel):
    text: str


@router.get("/statistics")
def read_statistics(table: OwnTable, rules: Rules = DEFAULT_RULES) -> Statistics:
    return statistics(table, rules)


@router.get("/games")
def history(
    table: OwnTable,
    rules: Rules | None = None,
    offset: Annotated[int, Query(ge=0, le=MOST_GAMES)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> HistoryView:
    total, records = table.history(rules, offset, limit)
    return HistoryView(total=total, games=list(map(PastGameView.model_validate, records)))


@router.get("/table/text")
def export_game(table: OwnTable) -> TextView:
    return TextView(text=game_text(table.look().record))


@router.get("/archive")
def export_archive(table: OwnTable) -> Response:
    name = f"little-spider-games-{date.today()}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(export_games(table), headers=headers, media_type="application/json")


@router.post("/archive", openapi_extra=_ARCHIVE_BODY)
async def import_archive(request: Request, house: TheHouse, table: OwnTable) -> Imported:
    data = await request.body()
    # Replaying a large file is the heaviest work that a player can ask for.
    if house.importing.locked():
        message = "Another file is being imported. Wait a moment"
        raise RefusedError("too_many_requests", message, {"Retry-After": "5"})
    async with house.importing:
        return await run_in_threadpool(import_games, table, data)
