"""Where games are kept: SQLite, its migrations and recovery, and the file of all games."""

from little_spider.storage.database import default_folder
from little_spider.storage.rows import SavedGames
from little_spider.storage.store import LOCAL_PLAYER, GameStore, Settings
