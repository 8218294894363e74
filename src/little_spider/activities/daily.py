"""The two games of each day. A player has one game of each, however they come to it."""

from dataclasses import replace
from datetime import date
from urllib.parse import urlencode

from little_spider.activities.activity import Activity, GameSource, register
from little_spider.activities.free_play import graded
from little_spider.content import catalogue
from little_spider.content.entries import short_daily
from little_spider.games import Record
from little_spider.games.errors import impossible
from little_spider.games.record import SHORT_DAILY
from little_spider.rules import DEFAULT_RULES, Move, rule_set


@register
class ShortDaily(Activity):
    """It has no `start`, since it takes the player's date: see `daily_game`."""

    name = SHORT_DAILY

    def knows(self, record: Record) -> bool:
        return record.daily is not None

    def link(self, record: Record) -> str:
        return urlencode({self.name: record.daily})

    def known_line(self, record: Record) -> list[Move]:
        return short_daily(record.daily).line if record.daily else []


def daily_game(day: date, rules: str = DEFAULT_RULES, *, is_short: bool = False) -> GameSource:
    if not is_short:
        fresh = graded(Record.of_deal(catalogue(rule_set(rules).name).daily(day), rules))
    elif rules == DEFAULT_RULES:
        fresh = replace(Record.of_board(short_daily(day).start), activity=SHORT_DAILY)
    else:
        raise impossible("no_short_daily")
    fresh = replace(fresh, daily=day)
    return lambda saved: saved.first_playable(saved.of_same_day(fresh)) or fresh
