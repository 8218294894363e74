"""One game as text, to send to a friend. A numbered deal goes by its number, so that the text
gives no stock away."""

import re
import textwrap
from dataclasses import replace
from typing import cast

from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import DEFAULT_RULES, Colour, NotationError, parse_board
from little_spider.rules.errors import quoted

VERSION = 1
TITLE = "Little Spider game, format"

_TITLE = re.compile(rf"\W*{TITLE} (?P<version>\S+)[^\S\n]*$", re.IGNORECASE | re.MULTILINE)
_SETTING = re.compile(r"^[^\S\n]*(deal|rules|aces):[^\S\n]*(\S+)[^\S\n]*$", re.MULTILINE)


def game_text(record: Record) -> str:
    start = {"Rules": record.rules, "Deal": record.deal, "Aces": record.aces}
    actions = record.actions.split()
    done, undone = actions[: record.cursor], actions[record.cursor :]
    lines = [
        f"{TITLE} {VERSION}",
        record.board or "\n".join(f"{name}: {value}" for name, value in start.items() if value),
        textwrap.fill(" ".join(["Moves:", *done])),
        textwrap.fill(" ".join(["Undone:", *undone])) if undone else "",
    ]
    return "\n".join(filter(None, lines)) + "\n"


def read_game(text: str) -> Record:
    """A new record of an exported game or a plain board. Moves that come with it count as help."""
    title = _TITLE.match(text)
    if not title:
        return Record.of_board(parse_board(text))
    if title["version"] != str(VERSION):
        raise GameError("bad_game", "The game is in a newer format. Upgrade to open it")
    start, _, moves = text[title.end() :].lower().partition("moves:")
    done, _, undone = (part.split() for part in moves.partition("undone:"))
    # Blank lines stand in for the title, so that a message about the board counts lines rightly.
    record = _read_start("\n" * title[0].count("\n") + start)
    game = replace(Game.replay(record.start(), done + undone), cursor=len(done))
    return replace(record.holding(game), helped=bool(game.actions))


def _read_start(text: str) -> Record:
    settings = dict(_SETTING.findall(text))
    if "deal" not in settings:
        return Record.of_board(parse_board(text))
    if stray := _SETTING.sub("", text).strip():
        raise GameError("bad_game", f"{quoted(stray)} is not part of a game")
    aces = cast(Colour | None, settings.get("aces"))
    try:
        return Record.of_deal(settings["deal"], settings.get("rules", DEFAULT_RULES), aces)
    except NotationError as error:
        raise GameError("bad_game", str(error)) from error
