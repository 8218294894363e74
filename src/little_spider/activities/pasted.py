"""What a text puts on the table: a board as people type it, an exported game, or a link."""

from dataclasses import replace
from datetime import date

from little_spider.activities.activity import GameSource, Wanted, starting
from little_spider.activities.daily import daily_game
from little_spider.activities.free_play import graded, numbered_deal
from little_spider.activities.ladder import Ladder
from little_spider.games import GameError, Record
from little_spider.games.text import read_game
from little_spider.notation import Direction, Link
from little_spider.rules import DEFAULT_RULES
from little_spider.storage import SavedGames
from little_spider.words import phrase


def from_text(text: str, today: date, piles: Direction | None = None) -> GameSource:
    record, link = read_game(text, piles)
    if record and record.actions:
        return lambda _: replace(graded(record), daily=None)
    source = numbered_deal(record, today, resume=bool(link)) if record else _shipped_game(link)
    return _challenged(source, link) if link else source


def _shipped_game(link: Link | None) -> GameSource:
    if link and link.ladder:
        return starting(Ladder.name, Wanted(link.ladder))
    if link and link.short:
        return daily_game(link.short, is_short=True)
    if link and link.daily:
        rules = link.settings.get("rules")
        return daily_game(link.daily, rules.text if rules else DEFAULT_RULES)
    raise GameError("not_found", phrase("impossible.no_such_game"))


def _challenged(source: GameSource, link: Link) -> GameSource:
    def challenged(saved: SavedGames) -> Record:
        record, on_table = source(saved), saved.on_table()
        if not record.played and not saved.knows_the_rules():
            record = replace(record, is_invited=True)
        if not link.beat or (record == on_table and _is_own_result(record, link)):
            return record
        return replace(record, to_beat=link.beat, slips_to_beat=link.slips)

    return challenged


def _is_own_result(record: Record, link: Link) -> bool:
    """A player who has just shared a win often tries the link."""
    return record.won and link.beat == record.move_count and link.slips in (None, record.slip_count)
