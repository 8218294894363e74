"""One player's rows in the database. A row that makes no sense is kept, and passed over."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, fields, replace
from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from cachetools import LRUCache

from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.games.record import Name, Record, Seconds
from little_spider.rules import Dealing, NotationError, NumberedDeal, rule_set
from little_spider.shapes import ShapeError, plain, read
from little_spider.words import phrase

MAX_GAMES = 20_000

Replayed = LRUCache[int, tuple[Record, Game]]


@dataclass(frozen=True)
class TableSlot:
    """Which game a player has on the table, since when nothing has happened there, and the name
    of the request that last changed it."""

    revision: int = 0
    changed: Seconds = 0.0
    game: Name | None = None
    game_before_practice: Name | None = None
    request: Name | None = None


@dataclass(frozen=True, kw_only=True)
class PuzzleRecord:
    """How a player has fared with a puzzle. One of their own mistakes has its `board`, and is `due`
    until it is solved at the first try."""

    id: Name
    board: str | None = None
    created: Seconds
    changed: Seconds
    first_try: bool = False
    solved: bool = False
    due: Seconds | None = None


class GameResult(NamedTuple):
    """As much of a game as the statistics need. `at` is None while it is neither won nor left."""

    at: float | None
    won: bool
    helped: bool
    seconds: float
    move_count: int
    deal: str | None
    aces: str | None
    dealer: str | None


def _names(shape: type) -> list[str]:
    return [field.name for field in fields(shape)]


def _replace(table: str, columns: list[str]) -> str:
    return f"REPLACE INTO {table} (player, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})"


_GAME, _SLOT, _PUZZLE = map(_names, (Record, TableSlot, PuzzleRecord))
_GAME_COLUMNS = ["worth_keeping", *_GAME]
_IN_HISTORY = "worth_keeping = 1 AND rules = coalesce(?, rules)"


class PlayerStore:
    """Lives for one transaction."""

    def __init__(
        self, connection: sqlite3.Connection, player: int, replayed: Replayed | None = None
    ) -> None:
        self._connection = connection
        self._player = player
        self._replayed = {} if replayed is None else replayed

    def slot(self) -> TableSlot:
        """A value that makes no sense counts as not set."""
        slot = TableSlot()
        for row in self._select(_SLOT, "FROM players WHERE id = ?"):
            with suppress(ShapeError):
                return read(TableSlot, row)
            for name, value in row.items():
                with suppress(ShapeError):
                    slot = replace(slot, **{name: getattr(read(TableSlot, {name: value}), name)})
        return slot

    def set_slot(self, slot: TableSlot) -> None:
        self._run("INSERT OR IGNORE INTO players (id) VALUES (?)")
        columns = ", ".join(f"{name} = ?{n}" for n, name in enumerate(_SLOT, 2))
        self._run(f"UPDATE players SET {columns} WHERE id = ?1", *astuple(slot))

    def find(self, game_id: str | None) -> Record | None:
        return next(self._records("AND id = ?", game_id), None)

    def find_unfinished(self, deal: NumberedDeal) -> Record | None:
        where = "AND rules = ? AND deal IN (?, ?) AND won_at IS NULL ORDER BY changed DESC"
        records = self._records(where, deal.rules.name, deal.name, str(deal.number))
        return self.first_playable(record for record in records if record.numbered() == deal)

    def dailies(self, rules: str, day: date | None = None) -> list[Record]:
        """The games of daily deals. Of a day's, the first win comes first, or else the longest."""
        where = """AND rules = ? AND daily IS NOT NULL AND daily = coalesce(?, daily)
            ORDER BY won_at IS NULL, won_at, length(actions) DESC, changed DESC"""
        return list(self._records(where, rules, day and day.isoformat()))

    def replay(self, record: Record) -> Game | Dealing:
        """The record's game. A player's latest is kept replayed, for as long as it matches what is
        stored, so that a move costs the same however many came before it."""
        known, game = self._replayed.get(self._player, (None, None))
        if (
            game
            and known
            and _same_moves(known, record)
            and 0 <= record.cursor < len(game.positions)
        ):
            return replace(game, cursor=record.cursor)
        replayed = record.replay()
        self.remember(record, replayed)
        return replayed

    def first_playable(self, records: Iterable[Record | None]) -> Record | None:
        """A game that no longer replays must not stand in the way of another."""
        for record in filter(None, records):
            with suppress(GameError):
                self.replay(record)
                return record
        return None

    def remember(self, record: Record, game: Game | Dealing) -> None:
        if isinstance(game, Game):
            self._replayed[self._player] = record, game

    def save(self, record: Record) -> None:
        values = map(plain, attrgetter(*_GAME_COLUMNS)(record))
        self._run(_replace("games", _GAME_COLUMNS), *values)

    def drop_unless_worth_keeping(self, game_id: str | None) -> None:
        self._run("DELETE FROM games WHERE player = ? AND id = ? AND worth_keeping = 0", game_id)

    def check_room(self, more: int) -> None:
        if self.count() + more > MAX_GAMES:
            raise GameError("too_many_games", phrase("limits.games", limit=MAX_GAMES))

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

    def results(self, rules: str) -> list[GameResult]:
        """The games that count, in the order in which they were won or left."""
        query = """SELECT coalesce(won_at, left_at) AS at, won_at IS NOT NULL, helped = 1,
                seconds, move_count, deal, aces, dealer
            FROM games WHERE player = ? AND rules = ? AND played = 1 AND worth_keeping = 1
                AND seconds BETWEEN 0 AND 1e11 AND typeof(move_count) = 'integer'
                AND coalesce(won_at, left_at, 0) BETWEEN 0 AND 1e11
                AND coalesce(aces, 'red') IN ('red', 'black') AND typeof(deal) IN ('text', 'null')
            ORDER BY at"""
        return list(map(GameResult._make, self._run(query, rules)))

    def puzzles(self, puzzle_id: str | None = None) -> list[PuzzleRecord]:
        """In the order in which the player met them."""
        rest = "FROM puzzles WHERE player = ? AND id = coalesce(?, id) ORDER BY created"
        found = []
        for row in self._select(_PUZZLE, rest, puzzle_id):
            with suppress(ShapeError):
                found.append(read(PuzzleRecord, row))
        return found

    def find_puzzle(self, puzzle_id: str) -> PuzzleRecord | None:
        return next(iter(self.puzzles(puzzle_id)), None)

    def count_puzzles(self) -> int:
        return int(self._run("SELECT count(*) FROM puzzles WHERE player = ?").fetchone()[0])

    def save_puzzle(self, progress: PuzzleRecord) -> None:
        self._run(_replace("puzzles", _PUZZLE), *astuple(progress))

    def _records(self, rest: str, *values: object) -> Iterator[Record]:
        for row in self._select(_GAME, f"FROM games WHERE player = ? {rest}", *values):
            try:
                record = read(Record, row)
                _check_names(record)
            except (ShapeError, NotationError):
                continue
            yield record

    def _select(self, columns: list[str], rest: str, *values: object) -> list[dict[str, Any]]:
        rows = self._run(f"SELECT {', '.join(columns)} {rest}", *values)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        """Run a query whose first parameter is the player, so that none can reach another's."""
        return self._connection.execute(query, (self._player, *values))


def _check_names(record: Record) -> None:
    """Raises NotationError if its rules and deal name none. A bare number needs no shuffle."""
    rule_set(record.rules)
    if record.deal != str(record.number) or record.aces or record.choices is not None:
        record.numbered()


def _same_moves(one: Record, other: Record) -> bool:
    essence = attrgetter("rules", "deal", "aces", "board", "choices", "actions")
    return bool(essence(one) == essence(other))
