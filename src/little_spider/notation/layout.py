"""Sorts the rows of a board into the places on the table."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from little_spider.notation import columns
from little_spider.notation.rows import Part, Row
from little_spider.rules.cards import Card
from little_spider.rules.errors import BoardError, excerpt
from little_spider.rules.moves import FOUNDATIONS, PILES

Direction = Literal["rows", "columns"]

DIRECTION = re.compile(
    r"\W*(?:piles|bunker|bunkene)\W+(?:in? )?"
    r"(?:(?P<rows>rows|lines|rader|linjer)|columns|kolonner)\W*",
    re.IGNORECASE,
)
_TOP_FIRST = re.compile(
    r"\b(?:top(?: cards?)? first|(?:toppkort|øverste kort)\w* først)", re.IGNORECASE
)
_ROW_NAME = re.compile(
    r"\W*(?:(?P<lower>lower|bottom|nedre|nederste)|upper|top|øvre|øverste) (?:row|rad|rekke)\W*",
    re.IGNORECASE,
)
_HIDDEN_CARD = re.compile(r"\?+|x+", re.IGNORECASE)


def lay_out(rows: list[Row], direction: Direction | None) -> tuple[Row, list[Row], Row | None]:
    """The foundations' top cards, the eight piles and any stock, as the text has them. They may yet
    be impossible. `direction` says how piles without labels run, unless the text itself does."""
    for row in rows:
        if said := DIRECTION.fullmatch(row.text):
            direction = "rows" if said["rows"] else "columns"
        if _TOP_FIRST.search(row.text):
            raise BoardError("top_card_first", line=row.line)
        if row.part == "stock" and any(map(_HIDDEN_CARD.fullmatch, row.strays)):
            raise BoardError("stock_unknown", line=row.line)
    headings = list(filter(columns.pile_numbers, rows))
    rows = [row for row in rows if not columns.pile_numbers(row)]
    parts = _unwrapped([row for row in rows if not row.is_prose])
    foundations, stock = _of(parts, "foundations"), _of(parts, "stock")
    piles = _lower_row_last(_piles(_of(parts, "pile", "unlabelled"), headings, direction), rows)
    _refuse_typos(rows, parts, piles)
    if not any(row.cards for row in parts):
        raise BoardError("empty")
    _refuse_repeats(parts)
    if not foundations:
        raise BoardError("no_foundations")
    piles = _in_order(piles)
    return _tops(foundations), piles, stock[0] if stock else None


def _piles(lines: list[Row], headings: list[Row], direction: Direction | None) -> list[Row]:
    """Each line is a pile, unless the piles stand in columns."""
    if direction == "rows" or not lines or any(it.part == "pile" or it.strays for it in lines):
        return lines
    if sum(len(columns.pile_numbers(heading)) for heading in headings) == PILES:
        return columns.under_headings(lines, headings)
    return columns.read_columns(lines) if direction else columns.rows_or_columns(lines)


def _lower_row_last(piles: list[Row], rows: list[Row]) -> list[Row]:
    """Piles without numbers may stand under the names of their rows, with the lower row first."""
    names = [(row.line, name["lower"]) for row in rows if (name := _ROW_NAME.fullmatch(row.text))]
    if len(names) != 2 or not names[0][1]:
        return piles
    return sorted(piles, key=lambda pile: pile.line < names[1][0])


def _unwrapped(rows: list[Row]) -> list[Row]:
    """Joins cards without a label to the line just above, unless they are the next pile."""
    parts = rows[:1]
    for above, row in pairwise(rows):
        last = parts[-1]
        wraps = {
            "foundations": not last.places,
            "stock": bool(_of(rows, "pile") or _of(parts, "unlabelled")),
            "pile": True,
            "unlabelled": False,
        }
        if row.part == "unlabelled" and row.line == above.line + 1 and wraps[last.part]:
            parts[-1] = replace(last, places=last.places + row.places, is_wrapped=True)
        else:
            parts.append(row)
    return parts


def _refuse_typos(rows: list[Row], parts: list[Row], piles: list[Row]) -> None:
    """Refuses a word among cards. A line of mostly words is a remark, unless it stands for a part
    that the board lacks, as "Stock: unknown" does."""
    given = {(row.part, row.number) for row in parts}
    for row in (row for row in rows if row.strays):
        lacking = (row.part, row.number) not in given
        if row.part in ("pile", "unlabelled"):
            if row.number not in range(1, PILES + 1):
                lacking = bool(row.cards and _of(parts, "unlabelled"))
            lacking = lacking and len(piles) < PILES
        if lacking or not row.is_prose:
            raise BoardError("not_a_card", line=row.line, word=excerpt(row.strays[0]))


def _refuse_repeats(parts: list[Row]) -> None:
    seen: dict[tuple[Part, int | None], Row] = {}
    for row in parts:
        first = seen.setdefault((row.part, row.number), row)
        if first is not row and (row.number is not None or row.part in ("foundations", "stock")):
            raise BoardError("repeated", line=row.line, other_line=first.line)


def _tops(rows: list[Row]) -> Row:
    """The foundations' top cards, from one line or from a numbered line each."""
    tops: list[Card | None] = []
    for row in sorted(rows, key=lambda row: row.number or 0):
        tops += row.places if row.cards else [None] * (1 if row.number else FOUNDATIONS)
    if len(tops) != FOUNDATIONS:
        raise BoardError("foundation_count", line=rows[0].line, count=len(tops))
    return replace(rows[0], places=tops)


def _in_order(piles: list[Row]) -> list[Row]:
    if all(pile.number is None for pile in piles):
        if len(piles) != PILES:
            raise BoardError("pile_count", count=len(piles))
        return piles
    for pile in piles:
        if pile.number is None:
            raise BoardError("stray_cards", line=pile.line)
        if not 1 <= pile.number <= PILES:
            raise BoardError("pile_number", line=pile.line, pile=pile.number)
    if missing := set(range(1, PILES + 1)).difference(pile.number for pile in piles):
        raise BoardError("pile_missing", pile=min(missing))
    return sorted(piles, key=lambda pile: pile.number or 0)


def _of(rows: list[Row], *parts: Part) -> list[Row]:
    return [row for row in rows if row.part in parts]
