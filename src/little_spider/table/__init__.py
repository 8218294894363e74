"""One player's table: everything that they can do to their games, and the coach who sits at it."""

from little_spider.table.coaching import Coaching
from little_spider.table.table import Table
