"""One game as text, and a deal as a link, to send to a friend. A numbered deal goes by its name, so
that neither gives a card away."""

import re
import textwrap
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlencode

from little_spider.games.errors import GameError, sentences_of
from little_spider.games.game import Game
from little_spider.games.record import BY_HAND, Record
from little_spider.rules import DEFAULT_RULES, NotationError, parse_board
from little_spider.rules.deals import looks_like_a_deal
from little_spider.rules.errors import excerpt
from little_spider.rules.reader import Direction
from little_spider.rules.reader.decoding import plain_text
from little_spider.rules.reader.games import JOINED, TITLE, GameText, split_game
from little_spider.words import phrase

# Format 2 adds deal names, choices and steps. A game with none of them is written in format 1.
VERSION = 2
MAX_TEXT_BYTES = 128 << 10

_LINK = re.compile(r"\?(?P<query>(?:[^\s#?]*&(?:amp;)?)?deal=[^\s#<>\"]*)")
_SENTENCE_END = ".,;:!?)]}>»”\N{RIGHT SINGLE QUOTATION MARK}'*_`"


def game_text(record: Record) -> str:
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


def read_link(text: str) -> Record | None:
    """A new record of the deal, if the text is a deal's name, or has a link to one and no game."""
    text = plain_text(text, MAX_TEXT_BYTES)
    if looks_like_a_deal(text):
        return Record.of_deal(text, DEFAULT_RULES)
    link = _LINK.search(text)
    if not link or split_game(text).version:
        return None
    with suppress(ValueError):
        parse_board(text)
        return None
    query = link["query"].rstrip(_SENTENCE_END).replace("&amp;", "&")
    values: dict[str, Any] = dict(parse_qsl(query.lower()))
    options = (values.get(name) for name in ("aces", "order", "dealer"))
    record = Record.of_deal(values.get("deal", ""), values.get("rules", DEFAULT_RULES), *options)
    with suppress(ValueError):
        return replace(record, daily=date.fromisoformat(values.get("daily", "")))
    return record


def read_game(text: str | bytes, piles: Direction | None = None) -> Record:
    """A new record of an exported game or a plain board. Moves that come with it count as help."""
    found = split_game(plain_text(text, MAX_TEXT_BYTES))
    # Without the title, "Deal: 1" or "Moves: 12" beside a board is only a remark.
    if found.version is None and ("deal" not in found.settings or len(found.strays) > 4):
        return Record.of_board(parse_board(text, piles=piles))
    if found.version is not None and not 1 <= found.version <= VERSION:
        raise GameError("bad_game", phrase("game_faults.newer"))
    record = _read_start(found, piles)
    actions = found.done + found.undone
    game = replace(record, actions=" ".join(actions), cursor=len(found.done)).replay()
    if not isinstance(game, Game) or not actions:
        return record
    return record.holding(game).with_help("text")


def _read_start(found: GameText, piles: Direction | None) -> Record:
    settings: dict[str, Any] = found.settings
    if "deal" not in settings:
        return Record.of_board(parse_board(found.start, piles=piles))
    if slips := [line for line in found.strays if ":" in line and found.version]:
        raise GameError("bad_game", phrase("game_faults.stray", word=excerpt(slips[0])))
    name, rules = settings["deal"], settings.get("rules", DEFAULT_RULES)
    try:
        if "choices" not in settings:
            return Record.of_deal(name, rules, settings.get("aces"))
        choices = re.findall(r"\w+", settings["choices"].replace("f", "F"))
        return Record.of_deal(name, rules, dealer=BY_HAND).with_choices(choices)
    except NotationError as error:
        raise GameError("bad_game", *sentences_of(error)) from error
