"""How a player has fared with the daily deals. A day is a date in the player's own time zone."""

from datetime import date
from itertools import groupby

from little_spider.games.record import Record
from little_spider.games.saved import SavedGames


def daily_games(saved: SavedGames, rules: str) -> dict[date, Record]:
    """The game that stands for each day on which a move was made."""
    records = reversed(saved.dailies(rules))
    return {record.daily: record for record in records if record.daily and record.played}


def streaks(games: dict[date, Record], today: date) -> tuple[int, int]:
    """The days in a row that are won, up to today or yesterday, and the most ever. A day that is
    caught up on counts."""
    won = sorted(day.toordinal() for day, game in games.items() if game.won and day <= today)
    runs = [[day for _, day in run] for _, run in groupby(enumerate(won), lambda it: it[1] - it[0])]
    is_alive = bool(won) and won[-1] >= today.toordinal() - 1
    return len(runs[-1]) if is_alive else 0, max(map(len, runs), default=0)
