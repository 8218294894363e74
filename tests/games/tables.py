"""Ways to put a game on a table, and to reach its database from outside."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from functools import partial

from little_spider.activities import Wanted, free_play, starting
from little_spider.activities.pasted import from_text
from little_spider.api import Context
from little_spider.api.history import RulesQuery, read_statistics
from little_spider.content import catalogue
from little_spider.games import BY_HAND, Game, Record
from little_spider.rules import deal
from little_spider.rules.dealers import dealer_named
from little_spider.rules.finish import finishing_moves
from little_spider.storage import LOCAL_PLAYER, GameStore, archive
from little_spider.storage.database import FILE_NAME
from little_spider.table import Table, changes
from tests.playing import catalogued, history, play_step

TODAY = date(2026, 5, 17)
LESSON = starting("lesson", Wanted())


def new_deal(table, name, rules="open", *, resume=False, today=TODAY, **set_up):
    fresh = Record.of_deal(name, rules, **set_up)
    return table.put(free_play.numbered_deal(fresh, today, resume=resume), gives_up=not resume)


def open_text(table, text, today=TODAY):
    return table.put(from_text(text, today))


def reopen(table, game_id):
    return table.put(free_play.stored_game(game_id))


def step(table, *moves):
    """The moves as one step."""
    return play_step(table, moves, table.look().revision)


def win_at_once(table, nth=0, **set_up):
    number, line = catalogued(nth=nth)
    new_deal(table, number, **set_up)
    return step(table, *line)


def up_to_finish(table):
    """A game in which "Finish" has just come on offer."""
    number, line = catalogued()
    positions = Game.replay(deal(number), line).positions
    new_deal(table, number)
    return step(table, *line[: next(n for n, p in enumerate(positions) if finishing_moves(p))])


def fill(table, count):
    """A history of this many won games. Returns them, by id."""
    deals = list(catalogue("open").items())
    records = []
    for n in range(count):
        number, entry = deals[n % len(deals)]
        moves = " ".join(entry.solution)
        length = len(moves.split())
        won = {"won_at": n + 1.0, "winning_line": moves, "cursor": length, "move_count": length}
        records.append(Record(rules="open", deal=number, played=True, actions=moves, **won))
    with table.store.of_player(table.player, write=True) as rows:
        for record in records:
            rows.save(record)
    return {record.id: record for record in records}


def games_of(table):
    return {record.id: record for record in history(table)[1]}


def choose(table, *choices):
    state = table.look()
    for choice in choices:
        state = table.change(partial(changes.chosen, choice=choice), state.revision)
    return state


def deal_by_hand(table, number):
    """With the careful dealer's choices."""
    state = new_deal(table, number, dealer=BY_HAND)
    while state.record.is_dealing:
        state = choose(table, dealer_named("careful")(state.content))
    return state


def statistics(table, rules):
    return read_statistics(Context(table.store, None, table.player), RulesQuery(rules))


def export_games(table):
    return archive.export_games(table.store, table.player)


def import_games(table, data):
    return archive.import_games(table.store, table.player, data)


def carry(source, target):
    return import_games(target, export_games(source).encode())


@contextmanager
def table_in(folder):
    """The table of a program that starts, and ends with the block."""
    with closing(GameStore(folder)) as store:
        yield Table(store, LOCAL_PLAYER)


def tamper(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def columns_in(connection, table):
    return [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
