"""Playing the game that is on the table."""

from fastapi import APIRouter

from little_spider.rules import Move
from little_spider.web.house import OwnTable, TheHouse
from little_spider.web.requests import Change, Play, Seek, unreadable_as
from little_spider.web.views import TableView, table_view

router = APIRouter(prefix="/api/table")


@router.get("")
def look(table: OwnTable) -> TableView:
    return table_view(table.look())


@router.post("/move")
async def move(house: TheHouse, table: OwnTable, body: Play) -> TableView:
    with unreadable_as("bad_move"):
        move = Move.parse(body.move)
    return await house.change(table, lambda: table.play(move, body.revision, body.seconds))


@router.post("/undo")
async def undo(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return await house.change(table, lambda: table.undo(body.revision, body.seconds))


@router.post("/redo")
async def redo(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return await house.change(table, lambda: table.redo(body.revision, body.seconds))


@router.post("/restart")
async def restart(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return await house.change(table, lambda: table.restart(body.revision, body.seconds))


@router.post("/finish")
async def finish(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return await house.change(table, lambda: table.finish(body.revision, body.seconds))


@router.post("/seek")
async def seek(house: TheHouse, table: OwnTable, body: Seek) -> TableView:
    return await house.change(
        table, lambda: table.seek(body.move_count, body.revision, body.seconds)
    )
