"""Piles that stand side by side, each with its top card lowest."""

import re
from itertools import pairwise

from little_spider.notation.rows import Row
from little_spider.notation.tokens import tokenise
from little_spider.rules.errors import BoardError
from little_spider.rules.moves import PILES

_DELIMITER = re.compile(r"[\t;,|]")
_GAP = re.compile(r"[\t;,|]| {3,}\S")
# A suit's symbol belongs to the rank before it, even after a space.
_CELL = re.compile(r"[^\s>]+(?: [♠-♧](?!\S))?")


def pile_numbers(row: Row) -> list[int]:
    """The piles that the line names, if it is a heading over all eight or over a row of four."""
    numbers = [] if row.cards else re.findall(r"[0-9]+(?:\.0)?", row.text)
    piles = [int(number[0]) for number in numbers if re.fullmatch(r"[1-8](?:\.0)?", number)]
    is_row = sorted(piles) in ([1, 2, 3, 4], [5, 6, 7, 8]) and row.part != "foundations"
    return piles if len(piles) == len(numbers) and (len(piles) == PILES or is_row) else []


def under_headings(lines: list[Row], headings: list[Row]) -> list[Row]:
    """The piles under one heading of eight pile numbers, or under two headings of four."""
    piles = []
    ends = [0, *(heading.line for heading in headings[1:]), lines[-1].line + 1]
    for heading, (start, end) in zip(headings, pairwise(ends), strict=True):
        piles += read_columns([line for line in lines if start < line.line < end], heading)
    return piles


def rows_or_columns(lines: list[Row]) -> list[Row]:
    """The piles, where nothing says how they run. Eight lines can make a possible board both ways,
    and then only the writer knows which is meant."""
    could_be_rows = len(lines) == PILES
    if len(lines[0].places) != PILES:
        if not _stand_around_a_hole(lines):
            return lines
        if could_be_rows:
            raise BoardError("rows_or_columns")
        raise BoardError("piles_in_columns", line=lines[0].line)
    try:
        piles = read_columns(lines)
    except BoardError:
        if could_be_rows or len(lines[1].places) != PILES:
            return lines
        raise
    # Nobody who writes a pile to a line leaves the gaps that a short or an empty column makes.
    depths = [len(pile.cards) for pile in piles]
    if could_be_rows and all(depths) and depths == sorted(depths, reverse=True):
        raise BoardError("rows_or_columns")
    return piles


def read_columns(lines: list[Row], heading: Row | None = None) -> list[Row]:
    """A pile for each column. Refuses the first line whose cards do not line up."""
    numbers = pile_numbers(heading) if heading else range(1, PILES + 1)
    piles = [Row((heading or lines[0]).line, "pile", number, [], []) for number in numbers]
    ruler = next((line for line in lines if len(line.places) == len(piles)), heading)
    for depth, line in enumerate(lines):
        columns = _columns_of(line, ruler, len(piles)) if ruler else []
        for column, card in zip(columns, line.places, strict=False):
            if card and len(piles[column].places) == depth:
                piles[column].places.append(card)
        if sum(len(pile.places) > depth for pile in piles) != len(line.cards):
            raise BoardError("piles_in_columns", line=line.line)
    return piles


def _stand_around_a_hole(lines: list[Row]) -> bool:
    """Whether the cards line up under those of the first line, with a blank place among them.
    Such lines may be columns with an unmarked empty pile, and must not be taken for rows."""
    marks, *others = map(_offsets, lines)
    steps = [right - left for left, right in pairwise(marks)]
    if not steps:
        return False
    has_hole, above = max(steps) >= 2 * min(steps), set(marks)
    for offsets in others:
        under = [mark for mark in marks if any(abs(mark - it) < min(steps) / 3 for it in offsets)]
        if len(under) != len(offsets) or not above.issuperset(under):
            return False
        has_hole, above = has_hole or under != marks[: len(under)], set(under)
    return has_hole


def _columns_of(line: Row, ruler: Row, width: int) -> list[int]:
    """The column of each card on the line. `ruler` is a line that has something in every column,
    and a short line's cards belong to the columns that they stand under."""
    count = len(line.places)
    indent = ruler.text[: len(ruler.text) - len(ruler.text.lstrip(" >"))]
    if count == width or (count < width and not _GAP.search(line.text.removeprefix(indent))):
        return list(range(count))
    marks, own = _offsets(ruler), _offsets(line)
    if len(marks) != width or len(own) != count:
        return []
    return [min(range(width), key=lambda column: abs(marks[column] - offset)) for offset in own]


def _offsets(line: Row) -> list[float]:
    """Where each card or pile number stands: in cells if there are any, or else in characters."""
    if _DELIMITER.search(line.text):
        cells = [(float(n), cell) for n, cell in enumerate(_DELIMITER.split(line.text))]
    else:
        cells = [(sum(cell.span()) / 2, cell[0]) for cell in _CELL.finditer(line.text)]
    if pile_numbers(line):
        return [offset for offset, cell in cells if re.search("[0-9]", cell)]
    return [offset for offset, cell in cells if tokenise(cell)[0]]
