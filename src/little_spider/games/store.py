"""Every player's saved games."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from cachetools import LRUCache

from little_spider.games.database import Database
from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import Colour

MOST_GAMES = 20_000
CACHED_POSITIONS = 200_000

_FIELDS = [field.name for field in fields(Record)]
_FLAGS = ("practice", "played", "helped")
_COLUMNS = ["worth_keeping", *_FIELDS]
_SELECT = f"SELECT {', '.join(_FIELDS)} FROM games WHERE player = ?"
_SAVE = f"REPLACE INTO games (player, {', '.join(_COLUMNS)}) VALUES (?{', ?' * len(_COLUMNS)})"
_IN_HISTORY = "worth_keeping = 1 AND rules = coalesce(?, rules)"


class Seat(NamedTuple):
    """Which game a player has on the table, and since when nothing has happened there."""

    revision: int
    changed: float
    game: str | None
    game_before_practice: str | None


class Outcome(NamedTuple):
    """As much of a game as the statistics need."""

    id: str
    at: float
    won: bool
    helped: bool
    numbered: bool
    seconds: float
    move_count: int


class Store(Database):
    """The games in one data folder. Raises StorageError where it cannot be used."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._replayed: LRUCache[int, tuple[Record, Game]] = LRUCache(
            CACHED_POSITIONS, lambda entry: len(entry[1].positions)
        )

    @contextmanager
    def saves(self, player: int, *, write: bool = False) -> Iterator[Saves]:
        """One player's games, within one transaction."""
        with self.transaction(write=write) as connection:
            yield Saves(connection, player, self._replayed)


class Saves:
    def __init__(
        self,
        connection: sqlite3.Connection,
        player: int,
        replayed: LRUCache[int, tuple[Record, Game]],
    ) -> None:
        self._connection = connection
        self._player = player
        self._replayed = replayed

    def seat(self) -> Seat:
        return Seat(
            *self._run(f"SELECT {', '.join(Seat._fields)} FROM players WHERE id = ?").fetchone()
        )

    def set_seat(self, seat: Seat) -> None:
        columns = ", ".join(f"{name} = ?{n}" for n, name in enumerate(Seat._fields, 2))
        self._run(f"UPDATE players SET {columns} WHERE id = ?1", *seat)

    def find(self, game_id: str | None) -> Record | None:
        return next(self._records("AND id = ?", game_id), None)

    def find_unfinished(self, rules: str, deal: str | None, aces: Colour | None) -> Record | None:
        where = "AND rules = ? AND deal = ? AND aces IS ? AND won_at IS NULL"
        return next(self._records(f"{where} ORDER BY changed DESC", rules, deal, aces), None)

    def find_daily(self, rules: str, day: str) -> Record | None:
        return next(self._records("AND rules = ? AND daily = ?", rules, day), None)

    def replay(self, record: Record) -> Game:
        """The record's game. A player's latest is kept replayed, for as long as it matches what is
        stored, so that a move costs the same however many came before it."""
        known, game = self._replayed.get(self._player, (None, None))
        if game and known and _same_moves(known, record):
            return replace(game, cursor=record.cursor)
        game = record.replay()
        self._replayed[self._player] = record, game
        return game

    def save(self, record: Record, game: Game | None = None) -> None:
        self._run(_SAVE, *attrgetter(*_COLUMNS)(record))
        if game:
            self._replayed[self._player] = record, game

    def drop_unless_worth_keeping(self, game_id: str | None) -> None:
        self._run("DELETE FROM games WHERE player = ? AND id = ? AND NOT worth_keeping", game_id)

    def check_room(self, more: int) -> None:
        if self.count() + more > MOST_GAMES:
            raise GameError(
                "too_many_games", f"A player can keep no more than {MOST_GAMES:,} games"
            )

    def count(self, rules: str | None = None) -> int:
        query = f"SELECT count(*) FROM games WHERE player = ? AND {_IN_HISTORY}"
        return int(self._run(query, rules).fetchone()[0])

    def history(self, rules: str | None = None, offset: int = 0, limit: int = -1) -> list[Record]:
        """The games that are worth keeping, newest first."""
        rest = f"AND {_IN_HISTORY} ORDER BY started DESC LIMIT ? OFFSET ?"
        return list(self._records(rest, rules, limit, offset))

    def deals_played(self, rules: str) -> set[str]:
        rows = self._run("SELECT deal FROM games WHERE player = ? AND rules = ?", rules)
        return {deal for (deal,) in rows}

    def outcomes(self, rules: str) -> list[Outcome]:
        """The games that count, in the order in which they were won or last played."""
        query = """SELECT id, coalesce(won_at, changed) AS at, won_at IS NOT NULL, helped,
                deal IS NOT NULL, seconds, move_count
            FROM games WHERE player = ? AND rules = ? AND played AND worth_keeping = 1
            ORDER BY at"""
        return list(map(Outcome._make, self._run(query, rules)))

    def _records(self, rest: str, *values: object) -> Iterator[Record]:
        for row in self._run(f"{_SELECT} {rest}", *values).fetchall():
            named: dict[str, Any] = dict(zip(_FIELDS, row, strict=True))
            named.update((flag, bool(named[flag])) for flag in _FLAGS)
            yield Record(**named)

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        """Run a query whose first parameter is the player, so that none can reach another's."""
        return self._connection.execute(query, (self._player, *values))


def _same_moves(one: Record, other: Record) -> bool:
    essence = attrgetter("rules", "deal", "aces", "board", "actions")
    return bool(essence(one) == essence(other))
