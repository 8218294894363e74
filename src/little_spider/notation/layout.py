"""Sorts the rows of a board into the places on the table."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from little_spider.notation.columns import (
    has_gaps,
    pile_numbers,
    read_columns,
    stand_around_a_hole,
)
from little_spider.notation.rows import Part, Row
from little_spider.notation.tokens import Tokens
from little_spider.rules.cards import Card
from little_spider.rules.errors import BoardError, BoardFault, excerpt
from little_spider.rules.moves import FOUNDATIONS, PILES
from little_spider.rules.rule_sets import DEFAULT_RULES, RULE_SETS, RuleSet

Direction = Literal["rows", "columns"]
_Column = tuple[int, int, list[Row]]  # the line that names a pile, its number, and its cards

_DIRECTION = re.compile(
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


class Written(NamedTuple):
    """A card, and the line that it stands on."""

    card: Card
    line: int


@dataclass(frozen=True)
class Layout:
    """What the text says, which may yet be impossible. Foundations are given by their top cards."""

    rules: RuleSet
    tops: list[Written | None]
    tops_line: int
    piles: list[list[Written]]
    stock: list[Written]


@dataclass
class _Entry:
    """One part of the board: the row that starts it, and the rows that it wraps onto."""

    first: Row
    wrapped: list[Row] = field(default_factory=list)

    @property
    def places(self) -> list[Written | None]:
        rows = (self.first, *self.wrapped)
        return [card and Written(card, row.line) for row in rows for card in row.tokens.places]

    @property
    def cards(self) -> list[Written]:
        return [place for place in self.places if place]


def lay_out(rows: list[Row], rules: RuleSet | None, direction: Direction | None) -> Layout:
    """`direction` says how piles without labels run, unless the text itself does."""
    headings = list(filter(pile_numbers, rows))
    for said in filter(None, (_DIRECTION.fullmatch(row.text) for row in rows)):
        direction = "rows" if said["rows"] else "columns"
    rows = [row for row in rows if not pile_numbers(row)]
    _refuse_what_cannot_be_known(rows)
    entries = _entries([row for row in rows if not row.is_prose])
    entries = _lower_row_last(_with_columns(entries, headings, direction), rows)
    _refuse_typos(rows, entries)
    if not any(entry.cards for entry in entries):
        raise BoardError(BoardFault.EMPTY)
    _refuse_repeats([row for row in rows if not row.is_prose])
    foundations = _of(entries, Part.FOUNDATIONS)
    stock = next(iter(_of(entries, Part.STOCK)), None)
    if not foundations:
        raise BoardError(BoardFault.NO_FOUNDATIONS)
    rules = rules or _implied_rules(stock)
    piles = _piles(_of(entries, Part.PILE, Part.UNLABELLED))
    if rules.has_stock and not stock and piles[-1].wrapped:  # It may be an unlabelled stock.
        raise BoardError(BoardFault.STRAY_CARDS, line=piles[-1].wrapped[0].line)
    return Layout(
        rules=rules,
        tops=_tops(foundations),
        tops_line=foundations[0].first.line,
        piles=[pile.cards for pile in piles],
        stock=stock.cards if stock else [],
    )


def _refuse_what_cannot_be_known(rows: list[Row]) -> None:
    for row in rows:
        if _TOP_FIRST.search(row.text):
            raise BoardError(BoardFault.TOP_CARD_FIRST, line=row.line)
        if row.part is Part.STOCK and any(map(_HIDDEN_CARD.fullmatch, row.tokens.strays)):
            raise BoardError(BoardFault.STOCK_UNKNOWN, line=row.line)


def _with_columns(
    entries: list[_Entry], headings: list[Row], direction: Direction | None
) -> list[_Entry]:
    """The entries with a pile for each column, if that is how the piles stand. Eight lines can make
    a possible board both ways, and then only the writer knows which is meant."""
    lines = [entry.first for entry in _of(entries, Part.UNLABELLED)]
    if direction == "rows" or _of(entries, Part.PILE) or not lines:
        return entries
    if any(line.tokens.strays for line in lines):  # `_refuse_typos` will name the word.
        return entries
    if sum(len(pile_numbers(heading)) for heading in headings) == PILES:
        return _with_piles(entries, _under_headings(lines, headings))
    if not direction and len(lines[0].tokens.places) != PILES:
        if not stand_around_a_hole(lines):
            return entries
        if len(lines) == PILES:
            raise BoardError(BoardFault.ROWS_OR_COLUMNS)
        raise BoardError(BoardFault.PILES_IN_COLUMNS, line=lines[0].line)
    columns = read_columns(lines, None)
    if isinstance(columns, Row):
        if direction or (len(lines) != PILES and len(lines[1].tokens.places) == PILES):
            raise BoardError(BoardFault.PILES_IN_COLUMNS, line=columns.line)
        return entries
    is_plain = has_gaps(columns) or None in lines[0].tokens.places
    if len(lines) == PILES and not direction and not is_plain:
        raise BoardError(BoardFault.ROWS_OR_COLUMNS)
    return _with_piles(entries, [(lines[0].line, *pile) for pile in enumerate(columns, 1)])


def _under_headings(lines: list[Row], headings: list[Row]) -> Iterator[_Column]:
    """The columns under one heading of eight pile numbers, or under two headings of four."""
    ends = [0, *(heading.line for heading in headings[1:]), lines[-1].line + 1]
    for heading, (start, end) in zip(headings, pairwise(ends), strict=True):
        columns = read_columns([line for line in lines if start < line.line < end], heading)
        if isinstance(columns, Row):
            raise BoardError(BoardFault.PILES_IN_COLUMNS, line=columns.line)
        for number, cards in zip(pile_numbers(heading), columns, strict=True):
            yield heading.line, number, cards


def _with_piles(entries: list[_Entry], columns: Iterable[_Column]) -> list[_Entry]:
    piles = [_Entry(Row(line, Part.PILE, n, Tokens((), ())), cards) for line, n, cards in columns]
    return [*_of(entries, Part.FOUNDATIONS, Part.STOCK), *piles]


def _lower_row_last(entries: list[_Entry], rows: list[Row]) -> list[_Entry]:
    """Piles without numbers may stand under the names of their rows, with the lower row first."""
    names = [(row.line, name["lower"]) for row in rows if (name := _ROW_NAME.fullmatch(row.text))]
    if len(names) != 2 or not names[0][1]:
        return entries
    return sorted(entries, key=lambda entry: entry.first.line < names[1][0])


def _entries(rows: list[Row]) -> list[_Entry]:
    numbered = any(row.part is Part.PILE for row in rows)
    entries: list[_Entry] = []
    for row in rows:
        if row.part is Part.UNLABELLED and entries and _goes_on(row, entries, numbered):
            entries[-1].wrapped.append(row)
        else:
            entries.append(_Entry(row))
    return entries


def _goes_on(row: Row, entries: list[_Entry], piles_have_labels: bool) -> bool:
    """Whether cards without a label carry on the last entry, instead of being the next pile."""
    last = entries[-1]
    if row.line != (last.wrapped or [last.first])[-1].line + 1:
        return False
    match last.first.part:
        case Part.FOUNDATIONS:
            return not last.wrapped and not last.first.tokens.places
        case Part.STOCK:
            return piles_have_labels or bool(_of(entries, Part.UNLABELLED))
    return last.first.part is Part.PILE


def _refuse_typos(rows: list[Row], entries: list[_Entry]) -> None:
    """Refuses a word among cards. A line of mostly words is a remark, unless it stands for a part
    that the board lacks, as "Stock: unknown" does."""
    given = {(entry.first.part, entry.first.number) for entry in entries}
    too_few_piles = len(_of(entries, Part.PILE, Part.UNLABELLED)) < PILES
    for row in rows:
        if not row.tokens.strays:
            continue
        if row.part in (Part.FOUNDATIONS, Part.STOCK):
            lacking = (row.part, row.number) not in given
        elif row.number in range(1, PILES + 1):
            lacking = (row.part, row.number) not in given and too_few_piles
        else:
            lacking = bool(row.tokens.cards) and (Part.UNLABELLED, None) in given and too_few_piles
        if lacking or not row.is_prose:
            word = excerpt(row.tokens.strays[0])
            raise BoardError(BoardFault.NOT_A_CARD, line=row.line, word=word)


def _refuse_repeats(rows: list[Row]) -> None:
    lines: dict[tuple[Part, int | None], int] = {}
    for row in rows:
        is_some_pile = row.part in (Part.PILE, Part.UNLABELLED) and row.number is None
        first = lines.setdefault((row.part, row.number), row.line)
        if first != row.line and not is_some_pile:
            raise BoardError(BoardFault.REPEATED, line=row.line, other_line=first)


def _implied_rules(stock: _Entry | None) -> RuleSet:
    if not stock:
        return RULE_SETS[DEFAULT_RULES]
    fitting = [rules for rules in RULE_SETS.values() if rules.has_stock]
    if not stock.cards or len(fitting) > 1:
        raise BoardError(BoardFault.RULES_MISSING, line=stock.first.line)
    return fitting[0]


def _tops(entries: list[_Entry]) -> list[Written | None]:
    """The foundations' top cards, from one line or from a numbered line each."""
    tops: list[Written | None] = []
    for entry in sorted(entries, key=_number):
        blank = [None] * (1 if entry.first.number else FOUNDATIONS)
        tops += entry.places if entry.cards else blank
    if len(tops) != FOUNDATIONS:
        raise BoardError(BoardFault.FOUNDATION_COUNT, line=entries[0].first.line, count=len(tops))
    return tops


def _piles(entries: list[_Entry]) -> list[_Entry]:
    if all(entry.first.number is None for entry in entries):
        if len(entries) != PILES:
            raise BoardError(BoardFault.PILE_COUNT, count=len(entries))
        return entries
    for row in (entry.first for entry in entries):
        if row.number is None:
            raise BoardError(BoardFault.STRAY_CARDS, line=row.line)
        if not 1 <= row.number <= PILES:
            raise BoardError(BoardFault.PILE_NUMBER, line=row.line, pile=row.number)
    if missing := set(range(1, PILES + 1)).difference(map(_number, entries)):
        raise BoardError(BoardFault.PILE_MISSING, pile=min(missing))
    return sorted(entries, key=_number)


def _number(entry: _Entry) -> int:
    return entry.first.number or 0


def _of(entries: list[_Entry], *parts: Part) -> list[_Entry]:
    return [entry for entry in entries if entry.first.part in parts]
