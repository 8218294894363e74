"""Solves many deals, keeps the results, and says what share of the deals can be won."""

from little_spider.study.errors import StudyError
from little_spider.study.interval import wilson_interval
from little_spider.study.rows import Row, Settings
from little_spider.study.running import Study, solve_here
from little_spider.study.store import Store, read_rows
from little_spider.study.summary import Summary, summarise
from little_spider.study.verifying import false_wins

__all__ = [
    "Row",
    "Settings",
    "Store",
    "Study",
    "StudyError",
    "Summary",
    "false_wins",
    "read_rows",
    "solve_here",
    "summarise",
    "wilson_interval",
]
