"""The calendar of daily games."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from little_spider.api.history import RulesQuery
from little_spider.api.registry import Context, operation
from little_spider.api.views.game import share_view
from little_spider.content import Grade, catalogue
from little_spider.games import Record
from little_spider.games.daily import days_of_month, streaks
from little_spider.games.record import FREE_PLAY, SHORT_DAILY
from little_spider.rules import DEFAULT_RULES
from little_spider.words import Phrase


@dataclass(frozen=True)
class CalendarQuery(RulesQuery):
    """`today` is the date where the player is, and `month` any day of the month to show."""

    today: datetime.date = field(default_factory=datetime.date.today)
    month: datetime.date | None = None


@dataclass(frozen=True)
class DailyGameView:
    """A game that is won has the same `result` and `link` to share as it has on the table."""

    state: Literal["won", "won_helped", "not_won", "begun", "open", "future"]
    result: list[Phrase]
    link: str | None


@dataclass(frozen=True, kw_only=True)
class DayView(DailyGameView):
    """The day's full game, and its `short` one under the rules that have that."""

    date: datetime.date
    grade: Grade | None
    short: DailyGameView | None


@dataclass(frozen=True)
class CalendarView:
    today: DayView
    days: list[DayView]
    streak: int
    best_streak: int


@operation("GET", "daily")
def daily_calendar(context: Context, request: CalendarQuery) -> CalendarView:
    rules, today = request.rules, request.today
    days, deals = days_of_month(request.month or today), catalogue(rules)
    with context.table.saved() as saved:
        records = saved.dailies(rules, days[0], days[-1]) + saved.dailies(rules, today, today)
        results = saved.results(rules)
    games = {(it.daily, it.activity): it for it in reversed(records) if it.played}

    def day_view(day: datetime.date) -> DayView:
        full, short = games.get((day, FREE_PLAY)), games.get((day, SHORT_DAILY))
        return DayView(
            **vars(_game_view(full, is_future=day > today)),
            date=day,
            grade=full.grade if full else deals.grade_of(deals.daily(day)),
            short=_game_view(short, is_future=day > today) if rules == DEFAULT_RULES else None,
        )

    return CalendarView(day_view(today), list(map(day_view, days)), *streaks(results, today))


def _game_view(game: Record | None, *, is_future: bool) -> DailyGameView:
    if game and (share := share_view(game)):
        return DailyGameView("won_helped" if game.helped else "won", share.sentences, share.link)
    if is_future or not game:
        return DailyGameView("future" if is_future else "open", [], None)
    return DailyGameView("not_won" if game.is_finished else "begun", [], None)
