"""Games in play and how they are kept. A `Table` is everything that one player can do to them."""

from little_spider.games.coaching import Coaching, patiently
from little_spider.games.database import default_folder
from little_spider.games.errors import GameError, StaleError, StorageError
from little_spider.games.game import Game
from little_spider.games.lesson import Lesson, Topic, lesson
from little_spider.games.players import LOCAL_PLAYER, Players, Settings
from little_spider.games.record import Record
from little_spider.games.statistics import Statistics, statistics
from little_spider.games.store import Store
from little_spider.games.table import Table, TableState
from little_spider.games.text import game_text

__all__ = [
    "LOCAL_PLAYER",
    "Coaching",
    "Game",
    "GameError",
    "Lesson",
    "Players",
    "Record",
    "Settings",
    "StaleError",
    "Statistics",
    "StorageError",
    "Store",
    "Table",
    "TableState",
    "Topic",
    "default_folder",
    "game_text",
    "lesson",
    "patiently",
    "statistics",
]
