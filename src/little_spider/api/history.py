"""Games that have been played: their statistics, their list, and their texts and files."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from little_spider.activities import starting
from little_spider.activities.path import path, stages_set_back
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Choice, Rules, Word
from little_spider.api.views import GameView, TableView, game_view, table_view
from little_spider.games import Game, GameError, Record, Statistics, game_text, statistics
from little_spider.games.daily import streaks
from little_spider.games.record import FREE_PLAY
from little_spider.games.saved import MAX_GAMES, GameResult
from little_spider.notation.decoding import plain_text
from little_spider.rules import DEFAULT_RULES, RULE_SETS
from little_spider.shapes import ShapeError
from little_spider.storage import SavedGames
from little_spider.storage.archive import export_games, import_games
from little_spider.words import Phrase, phrase

Result = Literal["won", "won_helped", "not_won", "playing"]


@dataclass(frozen=True)
class RulesQuery:
    rules: Rules = DEFAULT_RULES


@dataclass(frozen=True)
class HistoryQuery:
    rules: Rules | None = None
    offset: Annotated[int, Interval(ge=0, le=MAX_GAMES)] = 0
    limit: Annotated[int, Interval(ge=1, le=200)] = 50


@dataclass(frozen=True)
class StakeQuery:
    """With `game` or `all` it is about deleting those, and otherwise about giving up the game on
    the table. `today` is the date where the player is."""

    game: Word | None = None
    all: bool = False
    today: datetime.date = field(default_factory=datetime.date.today)


@dataclass(frozen=True, kw_only=True)
class PastGameView(GameView):
    started: float
    move_count: int
    seconds: float
    result: Result
    on_table: bool
    is_copy: bool  # another line of a game that is also listed


@dataclass(frozen=True)
class HistoryView:
    """`unreadable` counts the games of this page that are damaged, and are left out of it."""

    total: int
    games: list[PastGameView]
    unreadable: int


@dataclass(frozen=True, kw_only=True)
class Deletion(Choice):
    """One `game`, or `all`."""

    game: Word | None = None
    all: bool = False


@dataclass(frozen=True)
class StakeView:
    """There is a sentence for each streak, or win on the path, that is at stake."""

    sentences: list[Phrase]


@dataclass(frozen=True)
class ImportView:
    added: int
    updated: int
    skipped: int
    sentences: list[Phrase]


@dataclass(frozen=True)
class TextView:
    text: str


@operation("GET", "statistics")
def read_statistics(context: Context, request: RulesQuery) -> Statistics:
    return statistics(_results(context, request.rules), request.rules)


@operation("GET", "games")
def history(context: Context, request: HistoryQuery) -> HistoryView:
    with context.table.saved() as saved:
        total, on_table = saved.count(request.rules), saved.slot().game
        records = saved.history(request.rules, request.offset, request.limit)
    on_page = max(0, min(total - request.offset, request.limit))
    games = [_past_game(record, on_table) for record in records]
    return HistoryView(total, games, on_page - len(records))


@operation("POST", "games/delete", changes=True)
def delete_games(context: Context, request: Deletion) -> TableView:
    """For good. Progress with lessons and puzzles stays."""
    if request.all == (request.game is not None):
        raise ShapeError("game")
    return table_view(context.table.delete(request.game, request.revision))


@operation("GET", "stake")
def stake(context: Context, request: StakeQuery) -> StakeView:
    """What it would cost to give up the game on the table, or to delete games."""
    if request.all or request.game:
        return StakeView(list(_cost_of_deleting(context, request)))
    state = context.table.look()
    if not state.is_at_stake or state.record.activity != FREE_PLAY:
        return StakeView([])
    streak = statistics(_results(context, state.record.rules), state.record.rules).streak
    return StakeView([phrase("stake.given_up", count=streak)] if streak else [])


def _cost_of_deleting(context: Context, request: StakeQuery) -> Iterator[Phrase]:
    for rules in RULE_SETS:
        games = _results(context, rules)
        left = [] if request.all else _results(context, rules, without=request.game)
        if rules == DEFAULT_RULES and (stages := stages_set_back(games, left)):
            yield (
                phrase("stake.all_steps") if request.all else phrase("stake.step", stage=stages[0])
            )
        streak, best = streaks(games, request.today)
        streak_left, best_left = streaks(left, request.today)
        if streak_left < streak:
            yield phrase("stake.daily_streak", streak=streak, left=streak_left)
        elif best_left < best:
            yield phrase("stake.best_daily_streak", streak=best, left=best_left)


@operation("GET", "table/text")
def export_game(context: Context) -> TextView:
    return TextView(game_text(context.table.look().record))


@operation("POST", "board/file", is_quick=True)
def file_as_text(_: Context, request: bytes) -> TextView:
    """The text that the reader sees in a board's or a game's file. Nothing is stored."""
    return TextView(plain_text(request))


@operation("GET", "archive")
def export_archive(context: Context) -> bytes:
    return export_games(context.store, context.player).encode()


@operation("POST", "archive", changes=True)
def import_archive(context: Context, request: bytes) -> ImportView:
    """A player who has played nothing here yet is taken to where they left off."""
    is_new_here = not any(_results(context, rules) for rules in RULE_SETS)
    found = import_games(context.store, context.player, request)
    counts = {"added": found.added, "updated": found.updated, "exercises": found.exercises}
    said = [
        phrase(f"archive.came_in.{name}", count=count) for name, count in counts.items() if count
    ]
    if said and is_new_here:
        context.table.put(_own_place)
    return ImportView(
        found.added, found.updated, found.skipped, said or [phrase("archive.came_in.nothing")]
    )


def _own_place(saved: SavedGames) -> Record:
    """The game that they were playing, or else what the path suggests. A friend's deal stays."""
    on_table, last = saved.on_table(), saved.first_playable([saved.last_played()])
    if on_table and on_table.is_invited:
        return on_table
    _, stage, _ = path(saved)
    if last and (last.is_in_progress or stage.kind == "top"):
        return last
    return starting(stage.activity, stage.wanted)(saved)


def _results(context: Context, rules: str, without: str | None = None) -> list[GameResult]:
    with context.table.saved() as saved:
        return saved.results(rules, without)


def _past_game(record: Record, on_table: str | None) -> PastGameView:
    return PastGameView(
        **vars(game_view(record)),
        started=record.started,
        move_count=record.move_count,
        seconds=record.seconds,
        result=_result(record),
        on_table=record.id == on_table,
        is_copy=record.copy_of is not None,
    )


def _result(record: Record) -> Result:
    if record.won:
        return "won_helped" if record.helped else "won"
    if record.is_finished:
        return "not_won"
    return "won_helped" if _came_won(record) else "playing"


def _came_won(record: Record) -> bool:
    """Whether the moves that came with its text win it. `Record.won` is only a player's own win."""
    with suppress(GameError):
        if record.given and not record.played and isinstance(game := record.replay(), Game):
            return any(position.is_won for position in game.positions)
    return False
