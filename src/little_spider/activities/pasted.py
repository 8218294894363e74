"""What a text puts on the table: a board as people type it, an exported game, or a link."""

import re
from dataclasses import replace
from datetime import date

from little_spider.activities.activity import GameSource, Wanted, starting
from little_spider.activities.free_play import graded, numbered_deal
from little_spider.activities.ladder import Ladder
from little_spider.games import Record, SavedGames
from little_spider.games.sharing import moves_to_beat
from little_spider.games.text import read_game
from little_spider.notation import Direction

_LADDER_LINK = re.compile(rf"[?&](?:amp;)?{Ladder.name}=([\w-]{{1,100}})")


def from_text(text: str, today: date, piles: Direction | None = None) -> GameSource:
    if found := _LADDER_LINK.search(text):
        return _challenged(starting(Ladder.name, Wanted(found[1].lower())), text)
    record, is_link = read_game(text, piles)
    if is_link:
        return _challenged(numbered_deal(record, today, resume=True), text)
    return (lambda _: graded(record)) if record.actions else numbered_deal(record, today)


def _challenged(source: GameSource, link: str) -> GameSource:
    def challenged(saved: SavedGames) -> Record:
        record = source(saved)
        return replace(record, to_beat=moves_to_beat(link) or record.to_beat)

    return challenged
