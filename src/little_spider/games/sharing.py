"""A win as a challenge to a friend. It travels in the link, so it is anybody's word."""

import re

from little_spider.games.game import MAX_ACTIONS
from little_spider.games.record import Record
from little_spider.words import Phrase, phrase

_TO_BEAT = re.compile(r"[?&](?:amp;)?beat=([1-9][0-9]{0,4})\b")


def with_result(link: str, won: Record) -> str:
    return f"{link}&beat={won.move_count}"


def moves_to_beat(link: str) -> int | None:
    """A count that no game can have is passed over, and the link still opens."""
    found = _TO_BEAT.search(link)
    return int(found[1]) if found and int(found[1]) <= MAX_ACTIONS else None


def result_of(won: Record, title: Phrase) -> list[Phrase]:
    minutes, seconds = divmod(int(won.seconds), 60)
    rules = phrase(f"rules.{won.rules}.name")
    heading = phrase("share.game", game=title)
    if won.daily:
        heading = phrase("daily.share_title", date=str(won.daily), rules=rules)
    key = "daily.share_helped" if won.helped else "daily.share_won"
    return [heading, phrase(key, count=won.move_count, time=f"{minutes}:{seconds:02}")]


def challenge(record: Record) -> Phrase | None:
    """The moves to beat, and after the win how the player's compare."""
    if not record.to_beat:
        return None
    if not record.won:
        return phrase("challenge.to_beat", count=record.to_beat)
    margin = record.to_beat - record.move_count
    key = "fewer" if margin > 0 else "more" if margin else "level"
    return phrase(f"challenge.{key}", count=abs(margin), moves=record.to_beat)
