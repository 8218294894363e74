"""A text's lines, without the quoting of mail and without comments."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

LINE_END = re.compile(r"\r\r?\n|[\r\n\u2028\u2029]")
PILE_WORDS = r"pile|stack|column|col|row|tableau|p|bunke|haug|kolonne|rad"

_QUOTING = re.compile(r"^(?: ?>)+ ?")
_NUMBER_SIGN = re.compile(rf"\b((?:{PILE_WORDS}|deal|kabal):? ?)#(?=\d)", re.IGNORECASE)
_COMMENT = re.compile(r"(?<!http:)(?<!https:)//.*|#.*", re.IGNORECASE)
_MAIL_HEADER = re.compile(r"(?:subject|from|to|cc|date|sent|emne|fra|til|dato|sendt):", re.I)


class Line(NamedTuple):
    """`number` counts from 1, as an editor does."""

    number: int
    text: str


def read_lines(text: str, label: re.Pattern[str]) -> Iterator[Line]:
    """The lines that are not empty. One that holds several of `label` is cut before each of them,
    for chats and spreadsheets join lines."""
    for number, whole in enumerate(LINE_END.split(text), 1):
        line = _COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", _QUOTING.sub("", whole)))
        starts = [found.start() for found in label.finditer(line)]
        if len(starts) > 1:
            yield from (Line(number, line[a:b]) for a, b in pairwise([0, *starts, None]) if a != b)
        elif line.strip(' \t,;"') and not _MAIL_HEADER.match(line):
            yield Line(number, line)
