"""Finds a game in text as people send it: in a letter, quoted, fenced, or joined into one line."""

import re
from typing import NamedTuple

from little_spider.rules.reader.rows import LINE_END

TITLE = "Little Spider game, format"
RESTART = "restart"
JOINED = "+"  # before a move that belongs to the same step as the one before it

_TITLE = re.compile(r"\s+".join(TITLE.split()) + r"\s+(?P<version>\d+)", re.IGNORECASE)
_QUOTING = re.compile(r"^(?: ?>)+ ?")
_LABEL = r"(?:rules|deal|aces|choices|foundations|stock|moves|undone|[1-8]):"
_SETTING = re.compile(r"\W*(deal|rules|aces|choices):(.*)")
_MOVES = re.compile(r"\W*(moves|undone):")
_MOVE_LIKE = re.compile(rf"\+?(?:\w?\d\w*|d|{RESTART})")


class GameText(NamedTuple):
    """`start` is the lines between the title and the moves, in their places, so that a message
    about the board counts lines rightly. `strays` is those of them that are not settings."""

    version: int | None
    start: str
    settings: dict[str, str]
    strays: list[str]
    done: list[str]
    undone: list[str]


def split_game(text: str) -> GameText:
    """The parts of plain text that may be a game. A bare board is all start."""
    text = "\n".join(_QUOTING.sub("", line) for line in LINE_END.split(text))
    if title := _TITLE.search(text):
        body = text[title.end() :]
        body = re.sub(rf"(?<=\S) +(?={_LABEL})(?<!pile )(?<!legal )", "\n", body, flags=re.I)
        text = "\n" * text.count("\n", 0, title.end()) + body
    lines = text.split("\n")
    end = next((n for n, line in enumerate(lines) if _MOVES.match(line.lower())), len(lines))
    found = [(line.strip(), _SETTING.match(line.lower())) for line in lines[:end]]
    return GameText(
        int(title["version"][:9]) if title else None,
        "\n".join(lines[:end]),
        {setting[1]: setting[2].strip(" \t*`") for _, setting in found if setting},
        [line.lower() for line, setting in found if not setting and re.search(r"\w", line)],
        *_moves(lines[end:]),
    )


def _moves(lines: list[str]) -> tuple[list[str], list[str]]:
    """The moves end where words begin. A slip among moves is kept, to be refused by name."""
    lists: dict[str, list[str]] = {"moves": [], "undone": []}
    current = lists["moves"]
    for line in map(str.lower, lines):
        if label := _MOVES.match(line):
            current, line = lists[label[1]], line[label.end() :]
        words = re.findall(r"\+?\w+", line)
        moves = [n for n, word in enumerate(words, 1) if _MOVE_LIKE.fullmatch(word)]
        if words and not label and 2 * len(moves) <= len(words) and 1 not in moves:
            break
        count = max(moves, default=0)
        # A lone short word at the end is likelier a mistyped move than the start of a greeting.
        count += count + 1 == len(words) and len(words[-1]) <= 2
        current += words[:count]
        if count < len(words):
            break
    return lists["moves"], lists["undone"]
