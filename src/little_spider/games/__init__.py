"""Games in play and how they are kept. A `Table` is everything that one player can do to them."""

from little_spider.games.coaching import Coaching
from little_spider.games.database import default_folder
from little_spider.games.errors import GameError, StaleError, StorageError
from little_spider.games.game import Game
from little_spider.games.lesson import Lesson, Topic, lesson
from little_spider.games.players import LOCAL_PLAYER, Players, Settings
from little_spider.games.record import BY_HAND, Record
from little_spider.games.statistics import Statistics, statistics
from little_spider.games.store import GameStore
from little_spider.games.table import Table, TableState
from little_spider.games.text import game_text

__all__ = [
    "BY_HAND",
    "LOCAL_PLAYER",
    "Coaching",
    "Game",
    "GameError",
    "GameStore",
    "Lesson",
    "Players",
    "Record",
    "Settings",
    "StaleError",
    "Statistics",
    "StorageError",
    "Table",
    "TableState",
    "Topic",
    "default_folder",
    "game_text",
    "lesson",
    "statistics",
]
