"""Sorts the rows of a board into the places on the table."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from little_spider.notation import columns
from little_spider.notation.rows import Part, Row, Written
from little_spider.rules.errors import BoardError, excerpt
from little_spider.rules.moves import FOUNDATIONS, PILES
from little_spider.rules.rule_sets import DEFAULT_RULES, RULE_SETS, RuleSet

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


class Layout(NamedTuple):
    """What the text says, which may yet be impossible. Foundations are given by their top cards."""

    rules: RuleSet
    tops: list[Written | None]
    tops_line: int
    piles: list[list[Written]]
    stock: list[Written]


def lay_out(rows: list[Row], rules: RuleSet | None, direction: Direction | None) -> Layout:
    """`direction` says how piles without labels run, unless the text itself does."""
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
    piles = _of(parts, "pile", "unlabelled")
    piles = _columns(piles, headings, direction) or _lower_row_last(piles, rows)
    _refuse_typos(rows, parts, piles)
    if not any(row.cards for row in parts):
        raise BoardError("empty")
    _refuse_repeats(parts)
    if not foundations:
        raise BoardError("no_foundations")
    if stock and not stock[0].cards and not rules:
        raise BoardError("rules_missing", line=stock[0].line)
    rules, piles = rules or RULE_SETS["classic" if stock else DEFAULT_RULES], _in_order(piles)
    # Cards below the last pile's own line may be a stock without its label.
    below = [card.line for card in piles[-1].cards if card.line != piles[-1].line]
    if rules.has_stock and not stock and below and piles[-1].text:
        raise BoardError("stray_cards", line=below[0])
    cards = [pile.cards for pile in piles], stock[0].cards if stock else []
    return Layout(rules, _tops(foundations), foundations[0].line, *cards)


def _columns(lines: list[Row], headings: list[Row], direction: Direction | None) -> list[Row]:
    """A pile for each column, if that is how the piles stand. Eight lines can make a possible
    board both ways, and then only the writer knows which is meant."""
    if direction == "rows" or not lines or any(it.part == "pile" or it.strays for it in lines):
        return []
    if sum(len(columns.pile_numbers(heading)) for heading in headings) == PILES:
        return _under_headings(lines, headings)
    if not direction and len(lines[0].places) != PILES:
        if not columns.stand_around_a_hole(lines):
            return []
        if len(lines) == PILES:
            raise BoardError("rows_or_columns")
        raise BoardError("piles_in_columns", line=lines[0].line)
    piles = columns.read_columns(lines, None)
    if isinstance(piles, Row):
        if direction or (len(lines) != PILES and len(lines[1].places) == PILES):
            raise BoardError("piles_in_columns", line=piles.line)
        return []
    is_plain = columns.has_gaps(piles) or None in lines[0].places
    if len(lines) == PILES and not direction and not is_plain:
        raise BoardError("rows_or_columns")
    return [Row(lines[0].line, "pile", n, cards, []) for n, cards in enumerate(piles, 1)]


def _under_headings(lines: list[Row], headings: list[Row]) -> list[Row]:
    """The columns under one heading of eight pile numbers, or under two headings of four."""
    found = []
    ends = [0, *(heading.line for heading in headings[1:]), lines[-1].line + 1]
    for heading, (start, end) in zip(headings, pairwise(ends), strict=True):
        piles = columns.read_columns([line for line in lines if start < line.line < end], heading)
        if isinstance(piles, Row):
            raise BoardError("piles_in_columns", line=piles.line)
        for number, cards in zip(columns.pile_numbers(heading), piles, strict=True):
            found.append(Row(heading.line, "pile", number, cards, []))
    return found


def _lower_row_last(piles: list[Row], rows: list[Row]) -> list[Row]:
    """Piles without numbers may stand under the names of their rows, with the lower row first."""
    names = [(row.line, name["lower"]) for row in rows if (name := _ROW_NAME.fullmatch(row.text))]
    if len(names) != 2 or not names[0][1]:
        return piles
    return sorted(piles, key=lambda pile: pile.line < names[1][0])


def _unwrapped(rows: list[Row]) -> list[Row]:
    """Joins cards without a label to the line just above, unless they are the next pile."""
    parts = [replace(row) for row in rows[:1]]
    for above, row in pairwise(rows):
        last = parts[-1]
        wraps = {
            "foundations": not last.places,
            "stock": bool(_of(rows, "pile") or _of(parts, "unlabelled")),
            "pile": True,
            "unlabelled": False,
        }
        if row.part == "unlabelled" and row.line == above.line + 1 and wraps[last.part]:
            last.places = last.places + row.places
        else:
            parts.append(replace(row))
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


def _tops(rows: list[Row]) -> list[Written | None]:
    """The foundations' top cards, from one line or from a numbered line each."""
    tops: list[Written | None] = []
    for row in sorted(rows, key=lambda row: row.number or 0):
        tops += row.places if row.cards else [None] * (1 if row.number else FOUNDATIONS)
    if len(tops) != FOUNDATIONS:
        raise BoardError("foundation_count", line=rows[0].line, count=len(tops))
    return tops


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
