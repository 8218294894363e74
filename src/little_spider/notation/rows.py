"""One line of a board: the label that says which part it is, and the cards after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from little_spider.notation.lines import PILE_WORDS, Line
from little_spider.notation.tokens import Tokens, tokenise
from little_spider.rules.moves import FOUNDATIONS, PILES


class Part(Enum):
    FOUNDATIONS = auto()
    STOCK = auto()
    PILE = auto()
    UNLABELLED = auto()


FOUNDATION_WORDS = r"found\w*?|homes?|bases?|f|grunn\w*?|fundament\w*?|hjem"
STOCK_WORDS = r"stock|talon|deck|(?:kort)?stokk(?:en)?"
_NUMBER = r"\W*(?:n[or]\W*)?(?P<number>[0-9]{1,4})(?:\.0+)?"
# A label may follow a bullet or a quotation mark, and must not be the start of a word or a card.
# A remark in brackets before its colon belongs to it.
_BEFORE_LABEL = r"[^\w♠-♧❤◆◇]*+"
_AFTER_LABEL = r"(?![^\W_]|-?[♠-♧❤◆◇])(?: ?\([^()]*\)(?= ?:))?"
_LABELS = (
    (Part.FOUNDATIONS, rf"(?:{FOUNDATION_WORDS}) ?(?P<number>[1-4])"),
    (Part.FOUNDATIONS, FOUNDATION_WORDS),
    (Part.STOCK, STOCK_WORDS),
    (Part.PILE, rf"(?:{PILE_WORDS})?{_NUMBER}"),
)


@dataclass(frozen=True)
class Row:
    line: int
    part: Part
    number: int | None
    tokens: Tokens
    text: str = ""  # as it was typed, with its indentation

    @property
    def is_prose(self) -> bool:
        """Whether this looks like a title or a remark, rather than cards with a typo in them."""
        return len(self.tokens.strays) >= max(1, len(self.tokens.cards))


def read_row(line: Line) -> Row:
    return replace(_row(line.number, line.text.strip()), text=line.text)


def _row(line: int, text: str) -> Row:
    """The first reading of the line that leaves no word over, or else the likeliest one.

    A number at the start may be a label or a rank: "1 ♦ J ♣" is an ace and a jack, while "1 ♦ J"
    is pile 1 with a jack. The right reading is the one in which every rank has its suit.
    """
    bare = Row(line, Part.PILE if text.startswith(":") else Part.UNLABELLED, None, tokenise(text))
    readings = list(_labelled(line, text))
    if ":" not in text or not readings:
        readings.append(bare)
    return next((row for row in readings if not row.tokens.strays), readings[0])


def _labelled(line: int, text: str) -> Iterator[Row]:
    for part, label in _LABELS:
        match = re.match(f"{_BEFORE_LABEL}(?:{label}){_AFTER_LABEL}", text, re.IGNORECASE)
        if not match:
            continue
        number, rest = match.groupdict().get("number"), text[match.end() :]
        row = Row(line, part, None if number is None else int(number), _after_label(part, rest))
        # "Found this on Sunday", "1 May" and "51" only start like labels.
        is_title = row.is_prose if rest else not 1 <= (row.number or 1) <= PILES
        if not is_title or re.match(r" *[^\w ]", rest):
            yield row


def _after_label(part: Part, text: str) -> Tokens:
    tokens = tokenise(text)
    if part is Part.FOUNDATIONS and text.startswith(" - ") and len(tokens.places) > FOUNDATIONS:
        return tokenise(text.removeprefix(" - "))  # The dash stands for a colon.
    return tokens
