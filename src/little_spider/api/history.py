"""Games that have been played: their statistics, their list, and taking them elsewhere."""

import calendar
import datetime
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from little_spider.activities import ACTIVITIES, activity_of
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Choice, Rules, Word
from little_spider.api.views import GameView, TableView, game_view, table_view
from little_spider.content import Grade, catalogue
from little_spider.games import Game, GameError, Record, Statistics, game_text, statistics
from little_spider.games.daily import daily_games, streaks
from little_spider.games.saved import MAX_GAMES, GameResult
from little_spider.games.sharing import result_of
from little_spider.games.text import link_query
from little_spider.rules import DEFAULT_RULES
from little_spider.rules.finish import finishing_moves
from little_spider.shapes import ShapeError
from little_spider.storage.archive import Imported, export_games, import_games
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
class CalendarQuery(RulesQuery):
    """`today` is the date where the player is, and `month` any day of the month to show."""

    today: datetime.date = field(default_factory=datetime.date.today)
    month: datetime.date | None = None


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


@dataclass(frozen=True)
class DayView:
    """A day that is won has its `result` to share, with the `link` to its deal."""

    date: datetime.date
    grade: Grade | None
    state: Literal["won", "won_helped", "begun", "open", "future"]
    result: list[Phrase]
    link: str | None


@dataclass(frozen=True)
class CalendarView:
    today: DayView
    days: list[DayView]
    streak: int
    best_streak: int


@dataclass(frozen=True, kw_only=True)
class Deletion(Choice):
    """One `game`, or `all`."""

    game: Word | None = None
    all: bool = False


@dataclass(frozen=True)
class StakeView:
    """There is a sentence if a streak is at stake. A game that is known to be lost counts as such
    `if_left` for any other, and not only for a new one."""

    sentences: list[Phrase]
    if_left: bool


@dataclass(frozen=True)
class TextView:
    text: str


@operation("GET", "statistics")
def read_statistics(context: Context, request: RulesQuery) -> Statistics:
    return statistics(_counted(_results(context, request.rules)), request.rules)


@operation("GET", "games")
def history(context: Context, request: HistoryQuery) -> HistoryView:
    total, records = context.table.history(request.rules, request.offset, request.limit)
    on_page = max(0, min(total - request.offset, request.limit))
    with context.table.saved() as saved:
        on_table = saved.slot().game
    games = [_past_game(record, on_table) for record in records]
    return HistoryView(total, games, on_page - len(records))


@operation("POST", "games/delete", changes=True)
def delete_games(context: Context, request: Deletion) -> TableView:
    """For good. Progress with lessons and puzzles stays."""
    if request.all == (request.game is not None):
        raise ShapeError("game")
    return table_view(context.table.delete(request.game, request.revision))


@operation("GET", "stake")
def stake(context: Context) -> StakeView:
    """What it would cost to give up the game on the table."""
    state = context.table.look()
    record, game = state.record, state.content
    can_lose = record.played and not record.is_finished and activity_of(record).counts_in_statistics
    if not can_lose or not isinstance(game, Game) or finishing_moves(game.position):
        return StakeView([], if_left=False)
    streak = statistics(_counted(_results(context, record.rules)), record.rules).streak
    key = "stake.lost" if state.is_known_lost else "stake.given_up"
    return StakeView([phrase(key, count=streak)] if streak else [], if_left=state.is_known_lost)


@operation("GET", "daily")
def daily_calendar(context: Context, request: CalendarQuery) -> CalendarView:
    with context.table.saved() as saved:
        games, today = daily_games(saved, request.rules), request.today
    deals = catalogue(request.rules)
    month, (streak, best) = request.month or today, streaks(games, today)

    def day_view(day: datetime.date) -> DayView:
        game = games.get(day)
        grade = game.grade if game else deals.grade_of(deals.daily(day))
        if not game or not game.won:
            return DayView(
                day, grade, "future" if day > today else "begun" if game else "open", [], None
            )
        result = result_of(game, activity_of(game).title(game))
        if day == today:
            result.append(phrase("daily.share_streak", count=streak))
        return DayView(day, grade, "won_helped" if game.helped else "won", result, link_query(game))

    _, length = calendar.monthrange(month.year, month.month)
    days = [day_view(month.replace(day=number)) for number in range(1, length + 1)]
    return CalendarView(day_view(today), days, streak, best)


@operation("GET", "table/text")
def export_game(context: Context) -> TextView:
    return TextView(game_text(context.table.look().record))


@operation("GET", "archive")
def export_archive(context: Context) -> bytes:
    return export_games(context.store, context.player).encode()


@operation("POST", "archive", changes=True)
def import_archive(context: Context, request: bytes) -> Imported:
    return import_games(context.store, context.player, request)


def _results(context: Context, rules: str) -> list[GameResult]:
    with context.table.saved() as saved:
        return saved.results(rules)


def _counted(games: list[GameResult]) -> list[GameResult]:
    counted = {name for name, activity in ACTIVITIES.items() if activity.counts_in_statistics}
    return [game for game in games if game.activity in counted]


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
    """A friend's win is none of the player's, so the record does not have it."""
    with suppress(GameError):
        if record.given and not record.played and isinstance(game := record.replay(), Game):
            return any(position.is_won for position in game.positions)
    return False
