"""One player's rows in the database. A row that makes no sense is kept, and passed over."""

import sqlite3
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import astuple, dataclass, fields, replace
from datetime import date
from operator import attrgetter
from typing import Any, TypeVar

from little_spider.games import Game, GameError, Progress, Record
from little_spider.games.record import Seconds
from little_spider.games.saved import MAX_GAMES, GameResult
from little_spider.games.start import Name
from little_spider.games.state import Outcome
from little_spider.rules import RULE_SETS, Dealing, NotationError
from little_spider.shapes import ShapeError, plain, read
from little_spider.words import phrase

# A player's games must fit in a file that can be imported again. Each takes its text and at most
# _BYTES_A_GAME more. The rest of the file is room for their progress and the game on the table.
MAX_ARCHIVE_BYTES, _MAX_GAMES_BYTES, _BYTES_A_GAME = 64 << 20, 54 << 20, 700
_ONE_MORE_GAME = 300_000

T = TypeVar("T")
Replayed = MutableMapping[int, tuple[Record, Game]]  # by player


@dataclass(frozen=True)
class TableSlot:
    """Which game a player has on the table, and which is `waiting` for them to come back to it.
    `changed` is when the game's time was last counted, and `request` names the last change.
    `is_visit` says that a game with moves was opened, and has not been played since."""

    revision: int = 0
    changed: Seconds = 0.0
    game: Name | None = None
    waiting: Name | None = None
    request: Name | None = None
    outcome: Outcome | None = None
    is_visit: bool = False


def _names(shape: type) -> list[str]:
    return [field.name for field in fields(shape)]


def _replace(table: str, columns: list[str]) -> str:
    return f"REPLACE INTO {table} (player, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})"


_GAME, _SLOT, _PROGRESS = map(_names, (Record, TableSlot, Progress))
_IN_HISTORY = "worth_keeping = 1 AND rules = coalesce(?, rules)"


Row = tuple[object, ...]


def row_of(entry: Record | Progress) -> Row:
    if isinstance(entry, Progress):
        return tuple(vars(entry).values())
    return entry.is_worth_keeping, *map(plain, attrgetter(*_GAME)(entry))


class SavedGames:
    """One player's games and progress, and the means to change them, for one transaction."""

    def __init__(self, connection: sqlite3.Connection, player: int, replayed: Replayed) -> None:
        self._connection = connection
        self._player = player
        self._replayed = replayed

    def slot(self) -> TableSlot:
        """A value that makes no sense counts as not set."""
        for row in self._select(_SLOT, "FROM players WHERE id = ?"):
            while row:
                try:
                    return read(TableSlot, row)
                except ShapeError as error:
                    del row[error.place]
        return TableSlot()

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
        """The games of the same deal number or task that are not won, the last played first."""
        deal = like.numbered()
        names = (deal.name, str(deal.number)) if deal else (None, None)
        where = """AND rules = ? AND (deal IN (?, ?) OR task = ?) AND won_at IS NULL
            ORDER BY changed DESC"""
        return self._records(where, like.rules, *names, like.task)

    def of_same_day(self, like: Record) -> list[Record]:
        day = like.daily or date.min
        return [it for it in self.dailies(like.rules, day, day) if it.activity == like.activity]

    def dailies(self, rules: str, first: date, last: date) -> list[Record]:
        """The daily games of these days. Of a day's, the first win comes first, or else the
        longest."""
        where = """AND rules = ? AND daily BETWEEN ? AND ?
            ORDER BY won_at IS NULL, won_at, length(actions) DESC, changed DESC"""
        return list(self._records(where, rules, first.isoformat(), last.isoformat()))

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

    def playable(self, game_id: str | None) -> Record | None:
        return self.first_playable([self.find(game_id)])

    def remember(self, record: Record, game: Game | Dealing) -> None:
        if isinstance(game, Game):
            self._replayed[self._player] = record, game

    def save(self, record: Record) -> None:
        self.save_rows([row_of(record)], [])

    def save_rows(self, games: Iterable[Row], progress: Iterable[Row]) -> None:
        """The rows are made beforehand, so that many can be saved in a short transaction."""
        tables = {
            _replace("games", ["worth_keeping", *_GAME]): games,
            _replace("progress", _PROGRESS): progress,
        }
        for query, rows in tables.items():
            self._connection.executemany(query, ((self._player, *row) for row in rows))

    def delete(self, game_id: str | None = None) -> int:
        """That game, or all of them. Returns how many went."""
        query = "DELETE FROM games WHERE player = ? AND id = coalesce(?, id)"
        return self._run(query, game_id).rowcount

    def drop_unless_worth_keeping(self, game_id: str | None) -> None:
        self._run("DELETE FROM games WHERE player = ? AND id = ? AND worth_keeping = 0", game_id)

    def check_room(self, more: int) -> None:
        """Raises GameError unless the player has room for so many more games. With 0, there is a
        margin for the last game, which may have grown since it was let in."""
        if self.count() + more > MAX_GAMES:
            raise GameError("too_many_games", phrase("limits.games", limit=MAX_GAMES))
        texts = ("actions", "undone_at_mark", "winning_line", "slips", "board")
        size = " + ".join(f"coalesce(length({name}), 0)" for name in texts)
        query = f"SELECT total({size} + {_BYTES_A_GAME}) FROM games WHERE player = ?"
        if self._run(query).fetchone()[0] > _MAX_GAMES_BYTES + (0 if more else _ONE_MORE_GAME):
            raise GameError("too_many_games", phrase("limits.games_size"))

    def count(self, rules: str | None = None) -> int:
        query = f"SELECT count(*) FROM games WHERE player = ? AND {_IN_HISTORY}"
        return int(self._run(query, rules).fetchone()[0])

    def history(self, rules: str | None = None, offset: int = 0, limit: int = -1) -> list[Record]:
        """The games that are worth keeping, newest first."""
        rest = f"AND {_IN_HISTORY} ORDER BY started DESC LIMIT ? OFFSET ?"
        return list(self._records(rest, rules, limit, offset))

    def everything(self) -> tuple[Iterator[Record], Iterator[Progress]]:
        """The history, oldest first, and the progress. Only the fetching needs the transaction, so
        go through them after it has ended."""
        return self._records("AND worth_keeping = 1 ORDER BY started"), self._progress("")

    def last_played(self) -> Record | None:
        return next(self._records("AND worth_keeping = 1 ORDER BY changed DESC LIMIT 1"), None)

    def met(self, rules: str) -> set[str]:
        """The deals and tasks of the player's games."""
        query = "SELECT coalesce(deal, task) FROM games WHERE player = ? AND rules = ?"
        return {name for (name,) in self._run(query, rules)}

    def results(self, rules: str, without: str | None = None) -> list[GameResult]:
        """The games that count, in the order in which they ended. A game's copies count once, and
        so do the games of one daily deal. `without` leaves out the game with that id."""
        # Of the games that count as one, the first win stands, or else the first loss. They are
        # sorted so that this one comes last, and so is the one that stays in the dictionary.
        query = """SELECT coalesce(copy_of, id), coalesce(won_at, lost_at), won_at IS NOT NULL,
                help IS NOT NULL, seconds, move_count, activity, task, deal, aces, dealer, grade,
                date(daily, '+0 days'), length(slips) - length(replace(slips, char(10), ''))
            FROM games WHERE player = ? AND rules = ? AND id IS NOT ?
                AND played = 1 AND worth_keeping = 1 AND (NOT is_dead OR won_at IS NOT NULL)
                AND seconds BETWEEN 0 AND 1e11 AND typeof(move_count) = 'integer'
                AND coalesce(won_at, lost_at, 0) BETWEEN 0 AND 1e11
                AND coalesce(aces, 'red') IN ('red', 'black') AND typeof(deal) IN ('text', 'null')
                AND (daily IS NULL OR date(daily, '+0 days') >= '0001')
            ORDER BY won_at IS NOT NULL, coalesce(won_at, lost_at, 1e12) DESC"""
        found = map(GameResult._make, self._run(query, rules, without))
        games = {(it.activity, it.daily) if it.daily else it.id: it for it in found}
        return sorted(games.values(), key=lambda game: game.at or 0)

    def progress(self, task: str | None = None) -> list[Progress]:
        """In the order in which the player met the exercises."""
        return list(self._progress("") if task is None else self._progress("AND id = ?", task))

    def solved(self) -> frozenset[str]:
        rows = self._run("SELECT id FROM progress WHERE player = ? AND solved")
        return frozenset(row[0] for row in rows)

    def knows_the_rules(self) -> bool:
        if self.solved():  # This is far quicker than reading every game's result.
            return True
        return any(game.won for rules in RULE_SETS for game in self.results(rules))

    def count_progress(self) -> int:
        return int(self._run("SELECT count(*) FROM progress WHERE player = ?").fetchone()[0])

    def save_progress(self, progress: Progress) -> None:
        self.save_rows([], [row_of(progress)])

    def _records(self, rest: str, *values: object) -> Iterator[Record]:
        rows = self._select(_GAME, f"FROM games WHERE player = ? {rest}", *values)
        return filter(has_known_names, _readable(Record, rows))

    def _progress(self, rest: str, *values: object) -> Iterator[Progress]:
        query = f"FROM progress WHERE player = ? {rest} ORDER BY created"
        return _readable(Progress, self._select(_PROGRESS, query, *values))

    def _select(self, columns: list[str], rest: str, *values: object) -> list[dict[str, Any]]:
        rows = self._run(f"SELECT {', '.join(columns)} {rest}", *values)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        """Run a query whose first parameter is the player, so that none can reach another's."""
        return self._connection.execute(query, (self._player, *values))


def _readable(shape: type[T], rows: list[dict[str, Any]]) -> Iterator[T]:
    for row in rows:
        with suppress(ShapeError):
            yield read(shape, row)


def has_known_names(record: Record) -> bool:
    """Whether its rules and its deal exist. A bare number is not looked up, since that would cost a
    shuffle."""
    try:
        if record.deal != str(record.number) or record.aces or record.choices is not None:
            record.numbered()
    except NotationError:
        return False
    return record.rules in RULE_SETS


def _same_moves(one: Record, other: Record) -> bool:
    essence = attrgetter("rules", "deal", "aces", "board", "choices", "actions")
    return bool(essence(one) == essence(other))
