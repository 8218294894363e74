"""A game in play, its record, and the statistics of many."""

from little_spider.games.errors import GameError, StaleError, StorageError
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.games.saved import Progress
from little_spider.games.state import TableState
from little_spider.games.statistics import Statistics, statistics
from little_spider.games.text import game_text
from little_spider.rules.dealers import BY_HAND
