"""Lists of deals, as they are typed or as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterator

from little_spider.notation.labels import whole_number
from little_spider.notation.lines import LINE_END
from little_spider.rules import NotationError, SetUp, deal_number
from little_spider.rules.deals import read_deal_name
from little_spider.rules.errors import quoted

_COLUMN_NAMES = "deal", "deals", "deal number", "kabal", "giv", "seed", "number", "name"
_MAX_TITLE_LINES = 20

# A spreadsheet's #N/A, #REF! or #DIV/0! stands where a deal should.
_COMMENT = re.compile(r"#(?![A-Z]+(?:/\w+|[!?])).*")
_TO = re.compile(r"(?<![ \t])[ \t]*(?:-|\.\.|\N{EN DASH})[ \t]*")
_RANGE = re.compile(r"([\d.']*)-([\d.']*)")
_NO_TITLE = re.compile(r"[\d#]|^\W*(?:n/?a|nan|inf|null|none)\W*$", re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]*)"')
_WORD = re.compile(r"""[^\s,;"'\[\]](?:[^\s,;"'\[\]]|'(?=\d{3}\b))*""")
# No list of small deals is likely to have a first number shorter than the rest, or a leading zero.
_SPACED = re.compile(r"[1-9]\d?( \d{3})+|[1-9]\d\d( \d{3})* 0\d\d( \d{3})*")

Entry = range | tuple[int, SetUp]  # bare numbers, or one deal with the set-up in its name


def _entries(text: str) -> list[Entry]:
    """Numbers, names and ranges, with commas or spaces between. Raises NotationError."""
    text = _TO.sub("-", _QUOTED.sub(lambda cell: f";{whole_number(cell[1].strip())};", text))
    _refuse_thousands(text, ",", r"[\s;\[\]]")
    _refuse_thousands(text, " ", r"[,;\t\n\[\]]")
    return list(map(_entry, _WORD.findall(text)))


def _entry(word: str) -> Entry:
    if ends := _RANGE.fullmatch(word):
        first, last = (deal_number(whole_number(end)) for end in ends.groups())
        if first > last:
            raise NotationError(f"{quoted(word)} ends before it starts")
        return range(first, last + 1)
    number, set_up = read_deal_name(whole_number(word))
    return (number, set_up) if set_up else range(number, number + 1)


def _refuse_thousands(text: str, mark: str, other_marks: str) -> None:
    """Refuse a number or a range in which the mark may part either deals or thousands."""
    number = rf"(?:[1-9]\d{{0,2}}(?:{mark}\d{{3}}){{1,6}}|\d{{1,20}})"
    pattern = re.compile(rf"(?<![\d-]){number}-{number}(?![\w-])|^{number}$")
    for part in re.split(other_marks, text):
        for found in pattern.findall(part.strip(", ")) if mark in part else ():
            joined, parted = found.replace(mark, ""), found.replace(mark, ", ")
            ends = list(map(int, joined.split("-")))
            if f"{mark}0" in found:
                raise NotationError(
                    f"Write {quoted(found)} without a thousands separator: {joined}"
                )
            if mark in found and ends[0] <= ends[-1]:
                raise NotationError(
                    f"{quoted(found)} can be read in two ways. Write {joined} if it has a "
                    f'thousands separator, or "{parted}" if it is a list'
                )


def read_deals(text: str) -> list[Entry]:
    """The deals as they are typed after --deals."""
    return _entries(_COMMENT.sub("", text))


def read_deal_file(text: str) -> list[Entry]:
    """A list under any titles, or a table with a column of deals. NotationError names the line."""
    found, numbered = list[Entry](), enumerate(LINE_END.split(text), 1)
    lines = [(number, line) for number, line in numbered if not line.startswith("```")]
    column = _table_column(lines)
    cells = _list_lines(lines) if column is None else column
    if not cells:
        raise NotationError("It has no deals, only headings, comments or blank lines")
    for number, cell in cells:
        try:
            found += _entries(cell)
        except NotationError as error:
            raise NotationError(f"Line {number}: {error}") from error
    return found


def _table_column(lines: list[tuple[int, str]]) -> list[tuple[int, str]] | None:
    """The column of deals, with each cell's line number, or None if the text is not a table."""
    for at, (number, heading) in enumerate(lines[:_MAX_TITLE_LINES]):
        if re.search(r"\d", heading) and not re.search(r"[^\W\d]{4}", heading):
            break
        delimiter = max(",;\t", key=heading.count)
        if delimiter not in heading and "deal" in heading.split():
            delimiter = " "
        names = [name.strip().lower() for name in _cells(heading.strip(" "), delimiter)]
        columns = [names.index(name) for name in _COLUMN_NAMES if name in names]
        if names[:1] == [""] and len(names) == 2 and names[1]:  # beside the numbers of the rows
            columns = [1]
        if len(names) > 1 and columns and (names[0] == "#" or not heading.startswith("#")):
            return list(_deals_in(lines[at + 1 :], delimiter, names, columns[0]))
        if sum(map(bool, names)) > 1 and _is_table(lines[at + 1 :], delimiter, len(names)):
            raise NotationError(f"Line {number}: name the column of the deals 'deal'")
    return None


def _is_table(lines: list[tuple[int, str]], delimiter: str, width: int) -> bool:
    rows = [line for _, line in lines[:_MAX_TITLE_LINES] if line.strip()]
    return len(rows) > 1 and all(len(_cells(row, delimiter)) == width for row in rows)


def _deals_in(
    lines: list[tuple[int, str]], delimiter: str, names: list[str], column: int
) -> Iterator[tuple[int, str]]:
    kept = [(n, line.strip(" ")) for n, line in lines if _COMMENT.sub("", line).strip(" \t,;")]
    rows = csv.reader(
        (line for _, line in kept), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while rows.line_num < len(kept):
        number = kept[rows.line_num][0]
        try:
            cells = [cell.strip() for cell in next(rows)]
        except csv.Error as error:
            raise NotationError(f"Line {number}: {error}") from error
        if not any(cells):
            continue
        if any(cells[len(names) :]):
            raise NotationError(f"Line {number}: it has more cells than the heading")
        if not any(cells[column : column + 1]):
            raise NotationError(f"Line {number}: its deal cell is empty")
        # In a study's results, the name adds a set-up to the number.
        deal, name = whole_number(cells[column]), dict(zip(names, cells, strict=False)).get("name")
        is_named = name and re.fullmatch(rf"{re.escape(deal)}[rb]-\w{{4}}", name)
        yield number, name if name and is_named else deal


def _list_lines(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    texts = [(number, _COMMENT.sub("", line).strip(" \t,;")) for number, line in lines]
    texts = [(number, text) for number, text in texts if text]
    while texts and not _NO_TITLE.search(texts[0][1]):
        if texts.pop(0)[1].strip('"').lower() in _COLUMN_NAMES:
            break
    for number, line in lines:
        if marked := re.fullmatch(r"\s*#(\d+)\s*", line):
            advice = f"Write {marked[1]} for a deal, or # {marked[1]} for a comment"
            raise NotationError(f"Line {number} can be read in two ways. {advice}")
    if len(texts) < 2:
        return texts
    if all(whole_number(text).isdigit() for _, text in texts):
        is_spaced = any(_SPACED.fullmatch(text) for _, text in texts)
        return [(n, whole_number(it) if is_spaced and " " in it else it) for n, it in texts]
    firsts = [re.split(r"[\s,;]+", text, maxsplit=1) for _, text in texts]
    if all(it[1:] and it[0] == str(n) for n, it in enumerate(firsts, 1)):
        raise NotationError(
            "The 1, 2, ... that start the lines may be deals or count the lines. "
            "Write one deal on each line, or put a heading such as 'line,deal' above them"
        )
    return texts


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell of over 128 KiB, which is a list and no table
        return []
