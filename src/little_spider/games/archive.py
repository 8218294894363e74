"""All of a player's games as one JSON file. It is apart from the package's other names because
pydantic is slow to import."""

import json
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.games.store import MOST_GAMES
from little_spider.games.table import Table
from little_spider.rules import Colour, parse_board

FORMAT = "little-spider games"
VERSION = 1

Seconds = Annotated[float, Field(ge=0, le=1e11)]


class _ArchivedGame(BaseModel):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    rules: str
    deal: str | None = None
    aces: Colour | None = None
    board: str | None = None
    daily: date | None = None
    started: Seconds
    changed: Seconds
    played: bool
    helped: bool
    seconds: Seconds
    won_at: Seconds | None = None
    cursor: int
    actions: str
    winning_line: str | None = None


class _Heading(BaseModel):
    format: Literal["little-spider games"]
    version: int


class _Archive(_Heading):
    games: Annotated[list[_ArchivedGame], Field(max_length=MOST_GAMES, fail_fast=True)]


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    skipped: int


def export_games(table: Table) -> str:
    with table.store.saves(table.player) as saves:
        records = saves.history()
    games = ",\n".join(json.dumps(_archived(record)) for record in reversed(records))
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{games}\n]}}\n'


def import_games(table: Table, data: bytes) -> Imported:
    """Add the games that are new, and update those played further elsewhere: all, or none."""
    games = _read(data)
    with table.store.saves(table.player) as saves:
        known = {record.id: record for record in saves.history()}
    # Replaying takes a while, so it is done with no transaction open, and only for what is news.
    news = [
        _checked(number, game)
        for number, game in enumerate(games, 1)
        if _is_news(game, known.get(game.id))
    ]
    added = updated = 0
    with table.store.saves(table.player, write=True) as saves:
        for record in news:
            stored = saves.find(record.id)
            if not record.worth_keeping or not _is_news(record, stored):
                continue
            saves.save(record)
            added, updated = added + (not stored), updated + bool(stored)
            if stored and (seat := saves.seat()).game == record.id:
                saves.set_seat(seat._replace(revision=seat.revision + 1))
        saves.check_room(0)
    return Imported(added, updated, len(games) - added - updated)


def _archived(record: Record) -> dict[str, object]:
    values = {name: getattr(record, name) for name in _ArchivedGame.model_fields}
    return {name: value for name, value in values.items() if value is not None}


def _read(data: bytes) -> list[_ArchivedGame]:
    data = data.removeprefix("\N{BYTE ORDER MARK}".encode())
    try:
        version = _Heading.model_validate_json(data).version
    except ValidationError as error:
        raise GameError("bad_archive", "This is not a file of Little Spider games") from error
    if version != VERSION:
        raise GameError("bad_archive", "The file is in a newer format. Upgrade to open it")
    try:
        return _Archive.model_validate_json(data).games
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise GameError("bad_archive", f"The file is damaged at {place}: {fault['msg']}") from error


def _is_news(game: _ArchivedGame | Record, stored: Record | None) -> bool:
    """A win outranks a game without one. Otherwise the copy that was played last does."""
    return not stored or (game.won_at is not None, game.changed) > (stored.won, stored.changed)


def _checked(number: int, game: _ArchivedGame) -> Record:
    try:
        return _record(game)
    except (GameError, ValueError) as error:
        raise GameError("bad_archive", f"Game {number} in the file is damaged. {error}") from error


def _record(game: _ArchivedGame) -> Record:
    """The game as a record, in which nothing that can be replayed is taken on trust."""
    if game.deal:
        start = Record.of_deal(game.deal, game.rules, game.aces)
    else:
        start = Record.of_board(parse_board(game.board or ""))
    play = game.model_dump(exclude={"rules", "deal", "aces", "board", "daily", "winning_line"})
    record = replace(start, **play, daily=game.daily.isoformat() if game.daily else None)
    replayed = record.replay()
    record = record.holding(replayed)
    if not record.won:
        return record
    line = (game.winning_line or "").split()
    win = replayed if list(replayed.line()) == line else Game.replay(replayed.positions[0], line)
    if not win.position.is_won:
        raise GameError("bad_game", "Its winning line does not win")
    return replace(record, winning_line=" ".join(win.line()), move_count=win.move_count)
