"""How a player has fared with the daily games. A day is a date in the player's own time zone."""

import calendar
from collections.abc import Iterable
from datetime import date
from itertools import groupby

from little_spider.games.saved import GameResult


def days_won(games: Iterable[GameResult]) -> set[date]:
    """The days whose short or full game is won."""
    return {date.fromisoformat(game.daily) for game in games if game.won and game.daily}


def days_of_month(day: date) -> list[date]:
    _, length = calendar.monthrange(day.year, day.month)
    return [day.replace(day=number) for number in range(1, length + 1)]


def streaks(games: Iterable[GameResult], today: date) -> tuple[int, int]:
    """The days in a row that are won, up to today or yesterday, and the most ever. A day counts
    even if its game was won later."""
    won = sorted(day.toordinal() for day in days_won(games) if day <= today)
    runs = [list(run) for _, run in groupby(enumerate(won), lambda it: it[1] - it[0])]
    is_alive = bool(won) and won[-1] >= today.toordinal() - 1
    return len(runs[-1]) if is_alive else 0, max(map(len, runs), default=0)
