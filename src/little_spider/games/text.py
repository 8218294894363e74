"""One game as text, and a deal as a link, to send to a friend. A numbered deal goes by its name, so
that neither gives a card away."""

import textwrap
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from little_spider.games.errors import GameError, sentences_of
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.notation import Direction, GameText, Link, read_text
from little_spider.notation.games import VERSION
from little_spider.notation.move_lists import JOINED
from little_spider.notation.sorting import TITLE
from little_spider.rules import BoardError, Position
from little_spider.rules.dealers import BY_HAND
from little_spider.rules.errors import UnplayableError
from little_spider.words import phrase


def game_text(record: Record) -> str:
    """Format 2 adds deal names, choices and steps of several moves. A game that has none of them
    is written in format 1, so that older releases can open it."""
    start = {"Rules": record.rules, "Deal": record.deal, "Aces": record.aces}
    if record.is_dealing:
        start["Choices"] = record.choices or "-"
    actions = record.actions.split()
    done, undone = actions[: record.cursor], actions[record.cursor :]
    is_new = JOINED in record.actions or record.is_dealing or not (record.deal or "0").isdigit()
    lines = [
        f"{TITLE} {VERSION if is_new else 1}",
        record.board or "\n".join(f"{name}: {value}" for name, value in start.items() if value),
        textwrap.fill(" ".join(["Moves:", *done])),
        textwrap.fill(" ".join(["Undone:", *undone])) if undone else "",
    ]
    return "\n".join(filter(None, lines)) + "\n"


def link_query(record: Record) -> str | None:
    """What follows the question mark in a link to the game's deal."""
    values = {"deal": record.deal, "rules": record.rules, "aces": record.aces}
    values |= {"dealer": BY_HAND if record.is_dealing else None}
    values |= {"daily": record.daily.isoformat() if record.daily else None}
    return urlencode({n: value for n, value in values.items() if value}) if record.deal else None


def read_game(
    text: str | bytes, piles: Direction | None = None
) -> tuple[Record | None, Link | None]:
    """A new record of the text's game, and the link that named it. There is no record for a link
    that names no deal. Moves that come with a game count as help."""
    try:
        found = read_text(text, piles)
    except UnplayableError as error:
        if error.is_link:
            raise error.why from None
        move = [phrase("game_faults.move", number=error.move)] if error.move else []
        sentences = *sentences_of(error), *move, *sentences_of(error.why)
        raise GameError("bad_game", *sentences) from error
    except BoardError as error:
        if error.code in ("newer_format", "unknown_label"):
            raise GameError("bad_game", *sentences_of(error)) from error
        raise
    return (None, found) if isinstance(found, Link) else (_record(found), found.link)


def _record(found: GameText) -> Record:
    settings: dict[str, Any] = found.settings
    if found.choices is not None:
        by_hand = Record.of_deal(settings["deal"], settings["rules"], dealer=BY_HAND)
        record = by_hand.with_choices(found.choices)
    elif "deal" in settings:
        set_up = map(settings.get, ("aces", "order", "dealer"))
        record = Record.of_deal(settings["deal"], settings["rules"], *set_up)
    else:
        assert isinstance(found.start, Position)
        record = Record.of_board(found.start)
    record = replace(record, daily=found.link.daily if found.link else None)
    if not isinstance(found.start, Position) or not (found.done or found.undone):
        return record
    game = replace(Game.replay(found.start, found.done + found.undone), cursor=len(found.done))
    return replace(record.holding(game), help="text", given=len(game.actions))
