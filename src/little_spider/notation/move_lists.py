"""Reads a list of moves, and sets aside the remarks that stand between them."""

import re

RESTART = "restart"
JOINED = "+"  # before a move that belongs to the same step as the one before it
MOVE = r"[1-8](?:[1-8]|[fh][1-4]?)"

_MOVE = re.compile(rf"(?<![\w'\u2019])\+?(?:{MOVE}|d|{RESTART})(?!\w)", re.IGNORECASE)
# Any number or short word among moves is taken for one, so that a typo is refused by name.
_MOVE_LIKE = re.compile(rf"\+?(?:\d\w*|\w\w?|{RESTART})")
_SEPARATOR = re.compile(r"(?:[-\s,;:.!?|\"'`•)\]]|\*\*|\b(?:and|then|og|så)\b|^\*|/(?!\S))+")
_ARROW = re.compile(
    r"(?<![\w-])([1-8]) ?(?:-?>|-|→|to|onto|til|på) ?([1-8fh][1-4]?)(?![\w-])", re.IGNORECASE
)
# A remark is set off by brackets, by punctuation beside a word, or by a capital after a move.
_BREAK = re.compile(
    r"(\([^()]*\)|\{[^{}]*\})|\[|(?:[.!?;]| -+) (?=[^\W\d]{3})|(?<=[^\W\d]{3})(?:[.!?;\]]| -+ )"
    r"|(?<=\d[\dfh]) (?=[A-ZÅ][a-zæøå]{2})"
)
_MONTH = "(?:jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]*"
_DAY, _YEAR = "[0-3]?[0-9]", "(?:19|20)[0-9]{2}"
_DATE = (
    rf"{_YEAR}[-./]{_DAY}[-./]{_DAY}|{_DAY}[-./]{_DAY}[-./]{_YEAR}"
    rf"|(?:{_DAY}\.? {_MONTH}|{_MONTH} {_DAY}),? {_YEAR}"
)
# A bare 2:57 may be the second move, so a time needs a word or a date before it.
_TIME = r"[ ,:.]*[0-2]?\d[:.][0-5]\d(?::\d\d)?"
_OTHER_FIGURES = re.compile(
    rf"\b(?:(?:{_DATE})(?:{_TIME})?|(?:at|kl|time|tid){_TIME}"
    r"|(?:in|after|på|etter) \d+ (?:moves|trekk)"
    r"|\d+ (?:minut\w+|se[ck][ou]nd[es]r?|days?|dag|dager|tries|forsøk))\b|(?<=\d)\.0\b",
    re.IGNORECASE,
)


def in_notation(text: str) -> str:
    """The text with "5 to 7" written as 57, and without dates, times and counts."""
    return _ARROW.sub(r"\1\2", _OTHER_FIGURES.sub(" ", text))


def moves_within(text: str) -> list[str]:
    return _MOVE.findall(in_notation(text))


def read_moves(text: str) -> tuple[list[str], list[str]]:
    """The moves and the remarks of a line. A line that starts with a sentence is all remark."""
    moves: list[str] = []
    remarks = []
    for part in filter(None, _BREAK.split(in_notation(text))):
        words = list(filter(None, _SEPARATOR.split(part.lower())))
        is_list = all(map(_MOVE_LIKE.fullmatch, words))
        if is_list and (not words or words[0].isdigit() or _MOVE.fullmatch(words[0])):
            moves += words
        elif moves or part[0] in "({":
            remarks.append(part)
        else:
            return [], [text]
    return moves, remarks
