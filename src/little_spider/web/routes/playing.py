"""Playing the game that is on the table.

Moves are saved on the event loop itself. They would queue for the one database anyway, and under
load a trip to a thread and back takes longer than the save.
"""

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
    return house.changed(table, table.play(move, body.revision, body.seconds))


@router.post("/undo")
async def undo(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return house.changed(table, table.undo(body.revision, body.seconds))


@router.post("/redo")
async def redo(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return house.changed(table, table.redo(body.revision, body.seconds))


@router.post("/restart")
async def restart(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return house.changed(table, table.restart(body.revision, body.seconds))


@router.post("/finish")
async def finish(house: TheHouse, table: OwnTable, body: Change) -> TableView:
    return house.changed(table, table.finish(body.revision, body.seconds))


@router.post("/seek")
async def seek(house: TheHouse, table: OwnTable, body: Seek) -> TableView:
    return house.changed(table, table.seek(body.move_count, body.revision, body.seconds))
