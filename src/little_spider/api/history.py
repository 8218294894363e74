"""Games that have been played: their statistics, their list, and taking them elsewhere."""

import calendar
import datetime
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from little_spider.api.registry import Context, operation
from little_spider.api.requests import Rules
from little_spider.api.views import GameView, game_view
from little_spider.games import Record, Statistics, game_text, statistics
from little_spider.games.daily import daily_games, streaks
from little_spider.games.text import link_query
from little_spider.rules import DEFAULT_RULES
from little_spider.storage.archive import Imported, export_games, import_games
from little_spider.storage.rows import MAX_GAMES
from little_spider.words import Phrase, phrase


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
    result: Literal["won", "won_helped", "not_won", "playing"]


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
    state: Literal["won", "won_helped", "begun", "open", "future"]
    result: list[Phrase]
    link: str | None


@dataclass(frozen=True)
class CalendarView:
    today: DayView
    days: list[DayView]
    streak: int
    best_streak: int


@dataclass(frozen=True)
class TextView:
    text: str


@operation("GET", "statistics")
def read_statistics(context: Context, request: RulesQuery) -> Statistics:
    return statistics(context.table, request.rules)


@operation("GET", "games")
def history(context: Context, request: HistoryQuery) -> HistoryView:
    total, records = context.table.history(request.rules, request.offset, request.limit)
    on_page = max(0, min(total - request.offset, request.limit))
    return HistoryView(total, list(map(_past_game, records)), on_page - len(records))


@operation("GET", "daily")
def daily_calendar(context: Context, request: CalendarQuery) -> CalendarView:
    games, today = daily_games(context.table, request.rules), request.today
    month, (streak, best) = request.month or today, streaks(games, today)

    def day_view(day: datetime.date) -> DayView:
        game = games.get(day)
        if not game or not game.won:
            return DayView(day, "future" if day > today else "begun" if game else "open", [], None)
        result = [*_result(game), *[phrase("daily.share_streak", count=streak)] * (day == today)]
        return DayView(day, "won_helped" if game.helped else "won", result, link_query(game))

    _, length = calendar.monthrange(month.year, month.month)
    days = [day_view(month.replace(day=number)) for number in range(1, length + 1)]
    return CalendarView(day_view(today), days, streak, best)


@operation("GET", "table/text")
def export_game(context: Context) -> TextView:
    return TextView(game_text(context.table.look().record))


@operation("GET", "archive")
def export_archive(context: Context) -> bytes:
    return export_games(context.table).encode()


@operation("POST", "archive", changes=True)
def import_archive(context: Context, request: bytes) -> Imported:
    return import_games(context.table, request)


def _past_game(record: Record) -> PastGameView:
    is_left = record.left_at is not None or not record.played
    return PastGameView(
        **vars(game_view(record)),
        started=record.started,
        move_count=record.move_count,
        seconds=record.seconds,
        result=("won_helped" if record.helped else "won")
        if record.won
        else "not_won"
        if is_left
        else "playing",
    )


def _result(game: Record) -> list[Phrase]:
    minutes, seconds = divmod(int(game.seconds), 60)
    rules, figures = phrase(f"rules.{game.rules}.name"), f"{minutes}:{seconds:02}"
    return [
        phrase("daily.share_title", date=str(game.daily), rules=rules),
        phrase(
            f"daily.share_{'helped' if game.helped else 'won'}", count=game.move_count, time=figures
        ),
    ]
