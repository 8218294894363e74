"""Piles that stand side by side, each with its top card lowest."""

import re
from itertools import pairwise

from little_spider.notation.rows import Row, Written
from little_spider.notation.tokens import tokenise
from little_spider.rules.moves import PILES

_DELIMITER = re.compile(r"[\t;,|]")
_GAP = re.compile(r"[\t;,|]| {3,}\S")
# A suit's symbol belongs to the rank before it, even after a space.
_CELL = re.compile(r"[^\s>]+(?: [♠-♧](?!\S))?")

Columns = list[list[Written | None]]


def pile_numbers(row: Row) -> list[int]:
    """The piles that the line names, if it is a heading over all eight or over a row of four."""
    numbers = [] if row.cards else re.findall(r"[0-9]+(?:\.0)?", row.text)
    piles = [int(number[0]) for number in numbers if re.fullmatch(r"[1-8](?:\.0)?", number)]
    is_row = sorted(piles) in ([1, 2, 3, 4], [5, 6, 7, 8]) and row.part != "foundations"
    return piles if len(piles) == len(numbers) and (len(piles) == PILES or is_row) else []


def read_columns(lines: list[Row], heading: Row | None) -> Columns | Row:
    """The cards of each column. If the lines do not make columns, the first line at fault."""
    width = len(pile_numbers(heading)) if heading else PILES
    ruler = next((line for line in lines if len(line.places) == width), heading)
    columns: Columns = [[] for _ in range(width)]
    for depth, line in enumerate(lines):
        piles = _piles_of(line, ruler, width) if ruler else None
        if piles is None:
            return line
        for pile, card in zip(piles, line.places, strict=True):
            if card and len(columns[pile]) != depth:
                return line
            columns[pile] += [card] if card else []
    return columns


def has_gaps(columns: Columns) -> bool:
    """Whether some line skips a pile. Nobody who writes a pile to a line leaves such gaps."""
    lengths = [len(column) for column in columns]
    return lengths != sorted(lengths, reverse=True)


def stand_around_a_hole(lines: list[Row]) -> bool:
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


def _piles_of(line: Row, ruler: Row, width: int) -> list[int] | None:
    """The column of each card on the line. `ruler` is a line that has something in every column,
    and a short line's cards belong to the columns that they stand under."""
    count = len(line.places)
    indent = ruler.text[: len(ruler.text) - len(ruler.text.lstrip(" >"))]
    if count == width or (count < width and not _GAP.search(line.text.removeprefix(indent))):
        return list(range(count))
    marks, own = _offsets(ruler), _offsets(line)
    if len(marks) != width or len(own) != count:
        return None
    piles = [min(range(width), key=lambda pile: abs(marks[pile] - offset)) for offset in own]
    return piles if len(set(piles)) == count else None


def _offsets(line: Row) -> list[float]:
    """Where each card or pile number stands: in cells if there are any, or else in characters."""
    if _DELIMITER.search(line.text):
        cells = [(float(n), cell) for n, cell in enumerate(_DELIMITER.split(line.text))]
    else:
        cells = [(sum(cell.span()) / 2, cell[0]) for cell in _CELL.finditer(line.text)]
    if pile_numbers(line):
        return [offset for offset, cell in cells if re.search("[0-9]", cell)]
    return [offset for offset, cell in cells if tokenise(cell)[0]]
