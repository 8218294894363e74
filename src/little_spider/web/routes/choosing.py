"""Putting another game on the table."""

from fastapi import APIRouter

from little_spider.web.house import OwnTable, TheHouse
from little_spider.web.requests import (
    Choice,
    DailyDeal,
    NumberedDeal,
    RandomDeal,
    StoredGame,
    Text,
    unreadable_as,
)
from little_spider.web.views import TableView

router = APIRouter(prefix="/api")


@router.post("/new/random")
async def new_random(house: TheHouse, table: OwnTable, body: RandomDeal) -> TableView:
    with unreadable_as("bad_deal"):
        return await house.change(
            table, lambda: table.new_random(body.rules, body.grade, body.aces, body.revision)
        )


@router.post("/new/deal")
async def new_deal(house: TheHouse, table: OwnTable, body: NumberedDeal) -> TableView:
    with unreadable_as("bad_deal"):
        return await house.change(
            table,
            lambda: table.new_deal(
                body.deal, body.rules, body.aces, body.revision, resume=body.resume
            ),
        )


@router.post("/new/daily")
async def new_daily(house: TheHouse, table: OwnTable, body: DailyDeal) -> TableView:
    return await house.change(table, lambda: table.new_daily(body.date, body.rules, body.revision))


@router.post("/new/text")
async def new_from_text(house: TheHouse, table: OwnTable, body: Text) -> TableView:
    return await house.change(table, lambda: table.new_from_text(body.text, body.revision))


@router.post("/new/practice")
async def new_practice(house: TheHouse, table: OwnTable, body: Choice) -> TableView:
    return await house.change(table, lambda: table.new_practice(body.revision))


@router.post("/table/leave-practice")
async def leave_practice(house: TheHouse, table: OwnTable, body: Choice) -> TableView:
    return await house.change(table, lambda: table.leave_practice(body.revision))


@router.post("/table/reopen")
async def reopen(house: TheHouse, table: OwnTable, body: StoredGame) -> TableView:
    return await house.change(table, lambda: table.reopen(body.game, body.revision))
