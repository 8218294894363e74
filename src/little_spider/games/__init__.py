"""A game in play, its record, and the statistics of many."""

from little_spider.games.errors import GameError, StaleError, StorageError
from little_spider.games.game import Game
from little_spider.games.record import BY_HAND, Record
from little_spider.games.statistics import Statistics, statistics
from little_spider.games.text import game_text

__all__ = [
    "BY_HAND",
    "Game",
    "GameError",
    "Record",
    "StaleError",
    "Statistics",
    "StorageError",
    "game_text",
    "statistics",
]
