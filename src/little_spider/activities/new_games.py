"""The ways to come by the next game. Each gives a function for `Table.put`."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from little_spider.activities.lesson import practice_record
from little_spider.coach import Grade, catalogue
from little_spider.games.errors import GameError, impossible
from little_spider.games.record import BY_HAND, Record
from little_spider.games.text import read_game, read_link
from little_spider.rules import DEFAULT_RULES, Colour, rule_set
from little_spider.rules.reader import Direction
from little_spider.storage.rows import PlayerStore
from little_spider.words import phrase

GameSource = Callable[[PlayerStore], Record]


def random_deal(
    rules: str = DEFAULT_RULES,
    grade: Grade | None = "easy",
    aces: Colour | None = None,
    order: str | None = None,
    dealer: str | None = None,
) -> GameSource:
    """A winnable deal of this grade, or any deal."""
    if grade and (aces or order or dealer):
        raise impossible("graded_set_up")

    def pick(rows: PlayerStore) -> Record:
        number = catalogue(rule_set(rules).name).pick(grade, rows.deals_played(rules))
        return Record.of_deal(number, rules, aces, order, dealer)

    return pick


def numbered_deal(fresh: Record, today: date, *, resume: bool = False) -> GameSource:
    """With `resume`, a game of this deal that is on the table or unfinished goes on.

    A daily deal counts as such however it is reached. Whoever sent the link may be a day ahead or
    behind, and a link may name an earlier day.
    """
    deal = fresh.numbered()
    around_today = [today + timedelta(n) for n in (0, -1, 1) if date.min < today < date.max]
    days = [*filter(None, [fresh.daily]), *around_today]
    day = next((d for d in days if deal and catalogue(fresh.rules).daily(d) == deal.name), None)

    def is_asked_for(record: Record) -> bool:
        if deal:
            return record.numbered() == deal
        return record.dealer == BY_HAND and record.number == fresh.number

    def begun(rows: PlayerStore) -> Record:
        on_table, record = rows.first_playable([rows.find(rows.slot().game)]), None
        if resume and on_table and is_asked_for(on_table):
            record = on_table
        elif resume and deal:
            record = rows.find_unfinished(deal)
        if record and (record.won or record.daily):
            return record
        return replace(record or fresh, daily=day)

    return begun


def daily_deal(day: date, rules: str = DEFAULT_RULES) -> GameSource:
    fresh = replace(Record.of_deal(catalogue(rule_set(rules).name).daily(day), rules), daily=day)
    return lambda rows: rows.first_playable(rows.dailies(rules, day)) or fresh


def from_text(text: str, today: date, piles: Direction | None = None) -> GameSource:
    """A board as people type it, an exported game, or a link."""
    if linked := read_link(text):
        return numbered_deal(linked, today, resume=True)
    record = read_game(text, piles)
    return (lambda _: record) if record.actions else numbered_deal(record, today)


def practice(_: PlayerStore) -> Record:
    return practice_record()


def before_practice(rows: PlayerStore) -> Record:
    slot = rows.slot()
    record = rows.first_playable([rows.find(slot.game_before_practice or slot.game)])
    return record if record and not record.practice else random_deal()(rows)


def stored_game(game_id: str) -> GameSource:
    def stored(rows: PlayerStore) -> Record:
        if record := rows.find(game_id):
            return record
        raise GameError("not_found", phrase("impossible.no_such_game"))

    return stored
