"""One line of a board: the label that says which part it is, and the cards after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from little_spider.notation.lines import PILE_WORDS, Line
from little_spider.notation.tokens import tokenise
from little_spider.rules.cards import Card
from little_spider.rules.moves import FOUNDATIONS, PILES

Part = Literal["foundations", "stock", "pile", "unlabelled"]

FOUNDATION_WORDS = r"found\w*?|homes?|bases?|f|grunn\w*?|fundament\w*?|hjem"
STOCK_WORDS = r"stock|talon|deck|(?:kort)?stokk(?:en)?"
_NUMBER = r"\W*(?:n[or]\W*)?(?P<number>[0-9]{1,4})(?:\.0+)?"
# A label may follow a bullet or a quotation mark, and must not be the start of a word or a card.
# A remark in brackets before its colon belongs to it.
_BEFORE_LABEL = r"[^\w♠-♧❤◆◇]*+"
_AFTER_LABEL = r"(?![^\W_]|-?[♠-♧❤◆◇])(?: ?\([^()]*\)(?= ?:))?"
_LABELS: tuple[tuple[Part, str], ...] = (
    ("foundations", rf"(?:{FOUNDATION_WORDS}) ?(?P<number>[1-4])"),
    ("foundations", FOUNDATION_WORDS),
    ("stock", STOCK_WORDS),
    ("pile", rf"(?:{PILE_WORDS})?{_NUMBER}"),
)


@dataclass
class Row:
    """`places` has None for an empty place. `strays` are the words that are no cards."""

    line: int
    part: Part
    number: int | None
    places: list[Card | None]
    strays: list[str]
    text: str = ""  # as it was typed, with its indentation
    is_wrapped: bool = False  # whether its cards go on in the next line

    @property
    def cards(self) -> list[Card]:
        return [place for place in self.places if place]

    @property
    def is_prose(self) -> bool:
        """Whether this looks like a title or a remark, rather than cards with a typo in them."""
        return len(self.strays) >= max(1, len(self.cards))

    @property
    def is_cards(self) -> bool:
        return bool(self.cards) and not self.is_prose


def read_row(line: Line) -> Row:
    """The first reading of the line that leaves no word over, or else the likeliest one.

    A number at the start may be a label or a rank: "1 ♦ J ♣" is an ace and a jack, while "1 ♦ J"
    is pile 1 with a jack. The right reading is the one in which every rank has its suit.
    """
    text, readings = line.text.strip(), list(_labelled(line))
    if ":" not in text or not readings:
        readings.append(_row(line, "pile" if text.startswith(":") else "unlabelled", None, text))
    return next((row for row in readings if not row.strays), readings[0])


def _labelled(line: Line) -> Iterator[Row]:
    for part, label in _LABELS:
        match = re.match(f"{_BEFORE_LABEL}(?:{label}){_AFTER_LABEL}", line.text, re.IGNORECASE)
        if not match:
            continue
        number, rest = match.groupdict().get("number"), line.text[match.end() :].rstrip()
        row = _row(line, part, None if number is None else int(number), rest)
        if part == "foundations" and rest.startswith(" - ") and len(row.places) > FOUNDATIONS:
            del row.places[0]  # The dash stands for a colon.
        # "Found this on Sunday", "1 May" and "51" only start like labels.
        is_title = row.is_prose if rest else not 1 <= (row.number or 1) <= PILES
        if not is_title or re.match(r" *[^\w ]", rest):
            yield row


def _row(line: Line, part: Part, number: int | None, text: str) -> Row:
    return Row(line.number, part, number, *tokenise(text), line.text)
