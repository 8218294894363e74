"""One player's rows in the database. A row that makes no sense is kept, and passed over."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, fields, replace
from datetime import date
from operator import attrgetter
from typing import Any

from cachetools import LRUCache

from little_spider.games import Game, GameError, Progress, Record
from little_spider.games.record import Seconds
from little_spider.games.saved import MAX_GAMES, GameResult
from little_spider.games.start import Name
from little_spider.games.state import Outcome
from little_spider.rules import RULE_SETS, Dealing, NotationError
from little_spider.shapes import ShapeError, plain, read
from little_spider.words import phrase

Replayed = LRUCache[int, tuple[Record, Game]]


@dataclass(frozen=True)
class TableSlot:
    """Which game a player has on the table and which is `waiting`, since when nothing has happened
    there, and the name of the request that last changed it."""

    revision: int = 0
    changed: Seconds = 0.0
    game: Name | None = None
    waiting: Name | None = None
    request: Name | None = None
    outcome: Outcome | None = None


def _names(shape: type) -> list[str]:
    return [field.name for field in fields(shape)]


def _replace(table: str, columns: list[str]) -> str:
    return f"REPLACE INTO {table} (player, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})"


_GAME, _SLOT, _PROGRESS = map(_names, (Record, TableSlot, Progress))
_IN_HISTORY = "worth_keeping = 1 AND rules = coalesce(?, rules)"


class PlayerStore:
    """The `SavedGames` of one player, and the means to change them, for one transaction."""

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

    def on_table(self) -> Record | None:
        return self.find(self.slot().game)

    def waiting(self) -> Record | None:
        return self.find(self.slot().waiting)

    def copies(self, original: str) -> list[Record]:
        """A game, and the other lines of it that merging has kept."""
        return [*self._records("AND id = ?", original), *self._records("AND copy_of = ?", original)]

    def unwon(self, like: Record) -> Iterator[Record]:
        deal = like.numbered()
        names = (deal.name, str(deal.number)) if deal else (None, None)
        where = """AND rules = ? AND (deal IN (?, ?) OR task = ?) AND won_at IS NULL
            ORDER BY changed DESC"""
        return self._records(where, like.rules, *names, like.task)

    def dailies(self, rules: str, day: date | None = None) -> list[Record]:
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
        for record in filter(None, records):
            with suppress(GameError):
                self.replay(record)
                return record
        return None

    def remember(self, record: Record, game: Game | Dealing) -> None:
        if isinstance(game, Game):
            self._replayed[self._player] = record, game

    def save(self, record: Record) -> None:
        values = map(plain, attrgetter(*_GAME)(record))
        self._run(_replace("games", ["worth_keeping", *_GAME]), record.is_worth_keeping, *values)

    def delete(self, game_id: str | None = None) -> int:
        """That game, or all of them. Returns how many went."""
        query = "DELETE FROM games WHERE player = ? AND id = coalesce(?, id)"
        return self._run(query, game_id).rowcount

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

    def met(self, rules: str) -> set[str]:
        query = "SELECT coalesce(deal, task) FROM games WHERE player = ? AND rules = ?"
        return {name for (name,) in self._run(query, rules)}

    def results(self, rules: str) -> list[GameResult]:
        # Of a game's copies, the first win stands, or else the first loss: that one comes last.
        query = """SELECT coalesce(copy_of, id), coalesce(won_at, lost_at), won_at IS NOT NULL,
                help IS NOT NULL, seconds, move_count, activity, task, deal, aces, dealer, grade,
                daily IS NOT NULL
            FROM games WHERE player = ? AND rules = ? AND played = 1 AND worth_keeping = 1
                AND seconds BETWEEN 0 AND 1e11 AND typeof(move_count) = 'integer'
                AND coalesce(won_at, lost_at, 0) BETWEEN 0 AND 1e11
                AND coalesce(aces, 'red') IN ('red', 'black') AND typeof(deal) IN ('text', 'null')
            ORDER BY won_at IS NOT NULL, coalesce(won_at, lost_at, 1e12) DESC"""
        games = {row[0]: GameResult._make(row) for row in self._run(query, rules)}
        return sorted(games.values(), key=lambda game: game.at or 0)

    def progress(self, task: str | None = None) -> list[Progress]:
        rest = "FROM progress WHERE player = ? AND id = coalesce(?, id) ORDER BY created"
        found = []
        for row in self._select(_PROGRESS, rest, task):
            with suppress(ShapeError):
                found.append(read(Progress, row))
        return found

    def count_progress(self) -> int:
        return int(self._run("SELECT count(*) FROM progress WHERE player = ?").fetchone()[0])

    def save_progress(self, progress: Progress) -> None:
        self._run(_replace("progress", _PROGRESS), *astuple(progress))

    def _records(self, rest: str, *values: object) -> Iterator[Record]:
        for row in self._select(_GAME, f"FROM games WHERE player = ? {rest}", *values):
            with suppress(ShapeError, NotationError):
                if has_known_names(record := read(Record, row)):
                    yield record

    def _select(self, columns: list[str], rest: str, *values: object) -> list[dict[str, Any]]:
        rows = self._run(f"SELECT {', '.join(columns)} {rest}", *values)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        """Run a query whose first parameter is the player, so that none can reach another's."""
        return self._connection.execute(query, (self._player, *values))


def has_known_names(record: Record) -> bool:
    """Raises NotationError if its deal's name is not one. A bare number is taken on trust, since
    checking it would cost a shuffle."""
    if record.deal != str(record.number) or record.aces or record.choices is not None:
        record.numbered()
    return record.rules in RULE_SETS


def _same_moves(one: Record, other: Record) -> bool:
    essence = attrgetter("rules", "deal", "aces", "board", "choices", "actions")
    return bool(essence(one) == essence(other))
