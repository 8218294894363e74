"""Sorts a text's lines into settings, moves, remarks and the rows of a board."""

import re
from dataclasses import dataclass, field

from little_spider.notation import labels
from little_spider.notation.lines import PILE_WORDS, Line, read_lines
from little_spider.notation.move_lists import Stretch, is_move, stretches
from little_spider.notation.rows import FOUNDATION_WORDS, STOCK_WORDS, Part, Row, read_row
from little_spider.rules.errors import BoardError, BoardFault, excerpt

MAX_LINES = 1000  # beside those of moves
TITLE = "Little Spider game, format"
TITLE_LINE = re.compile(r"little\W+spider\W+game\W+format\W+(\d+(?:\.\d+)?)", re.IGNORECASE)

_ANY_LABEL = re.compile(
    rf"\b(?:{TITLE_LINE.pattern}|(?:legal moves|{'|'.join(labels.LABELS)}|piles|bunker"
    rf"|{STOCK_WORDS}|(?:{FOUNDATION_WORDS}) ?[1-4]?) ?:"
    rf"|(?:(?:{PILE_WORDS}) {{0,2}})?[1-8] ?:(?!\d\d\b))",
    re.IGNORECASE,
)
_LEGAL_MOVES = re.compile(r"\W*legal moves:", re.IGNORECASE)  # as `replay` prints them
_NONE = re.compile(r"\W*(?:none|ingen|0)?\W*", re.IGNORECASE)


@dataclass
class Sorted:
    """The title is its version, a setting its value, and each move a word, all with their lines.
    `mentions` are remarks that hold what may be moves, each with the count of moves before it.
    `named_rules` are remarks that name rules. `unknown_labels` are those that stand among the
    known ones."""

    title: Line | None = None
    settings: dict[str, Line] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    moves: list[Line] = field(default_factory=list)
    undone: list[Line] = field(default_factory=list)
    mentions: list[tuple[int, Line, list[str]]] = field(default_factory=list)
    named_rules: list[tuple[Line, str]] = field(default_factory=list)
    unknown_labels: list[Line] = field(default_factory=list)
    lone_number: bool = False  # whether a number is all that follows "Moves"

    @property
    def has_board(self) -> bool:
        return any(row.tokens.cards and not row.is_prose for row in self.rows)

    def set(self, label: str, value: Line) -> None:
        first = self.settings.setdefault(label, value)
        if first.text != value.text:
            raise BoardError(BoardFault.REPEATED, line=value.number, other_line=first.number)


def unclear(line: Line) -> BoardError:
    return BoardError(BoardFault.UNCLEAR, line=line.number, word=excerpt(line.text.strip()))


def sort_lines(text: str) -> Sorted:
    sorter = _Sorter()
    for line in read_lines(text, _ANY_LABEL):
        sorter.take(line)
    return sorter.finish()


class _Sorter:
    def __init__(self) -> None:
        self._found = Sorted()
        self._list: list[Line] | None = None  # where moves go, once they have begun
        self._labels: dict[str, int] = {}  # the line that each label was seen on
        self._awaited: str | None = None  # a label whose value may be on the next line
        self._has_cards = False
        self._other_lines = 0

    def take(self, line: Line) -> None:
        awaited, self._awaited = self._awaited, None
        if title := TITLE_LINE.search(line.text):
            self._take_title(Line(line.number, title[1].removesuffix(".0")))
            self._take_other(Line(line.number, line.text[title.end() :]))
        elif _LEGAL_MOVES.match(line.text):
            self._list = None
        elif (label := labels.read_label(line.text)) and self._take_label(line, *label):
            pass
        elif awaited:
            self._take_label(line, awaited, line.text, has_colon=True)
        elif labels.names_rules(line.text):
            self._take_label(line, "rules", line.text, has_colon=True)
        else:
            self._take_other(line)

    def finish(self) -> Sorted:
        found, lines = self._found, self._labels.values()
        first, last = min(lines, default=0), max(lines, default=0)
        found.unknown_labels = [it for it in found.unknown_labels if first <= it.number <= last]
        for words in (found.moves, found.undone):  # "1. 3f 2. 57"
            numbers = [word.text for word in words[::2]]
            if len(words) > 1 and numbers == [str(n) for n in range(1, len(numbers) + 1)]:
                found.mentions = [(n // 2, line, said) for n, line, said in found.mentions]
                del words[::2]
        return found

    def _take_title(self, version: Line) -> None:
        if first := self._found.title:
            raise BoardError(BoardFault.TWO_GAMES, line=version.number, other_line=first.number)
        self._found.title, self._labels["title"] = version, version.number

    def _take_label(self, line: Line, label: str, rest: str, has_colon: bool) -> bool:
        """Whether the line is what it starts like."""
        if label in ("moves", "undone"):
            parts = list(stretches(rest, follows_label=True))
            is_empty = _NONE.fullmatch(rest)
            if not (has_colon or is_empty or _are_moves(list(stretches(rest)))):
                return False
            if not is_empty and all(part.is_remark for part in parts):
                raise unclear(line)
            self._list = self._found.moves if label == "moves" else self._found.undone
            earlier = [word.text for word in self._list]
            if len(earlier) > 1 and parts and parts[0].words[: len(earlier)] == earlier:
                first = self._list[0].number  # It starts over, and does not go on.
                raise BoardError(BoardFault.REPEATED, line=line.number, other_line=first)
            self._found.lone_number |= bool(re.fullmatch(r"\W*\d+\W*", rest))
            self._take_moves(line, [] if is_empty else parts)
        else:
            value = labels.read_value(label, rest)
            if not has_colon and not labels.fits(label, value):
                return False
            if value or label == "choices":
                self._found.set(label, Line(line.number, value))
            else:
                self._awaited = label
        self._labels[label] = line.number
        return True

    def _take_other(self, line: Line) -> None:
        """Moves, a row of the board, or a remark. "3h" may be a move or a card."""
        row, parts = read_row(line), list(stretches(line.text))
        is_row = bool(row.tokens.cards) and not row.is_prose
        words = [word for part in parts if not part.is_remark for word in part.words]
        if self._list is not None:
            is_moves = not is_row or (row.part is not Part.FOUNDATIONS and _are_moves(parts))
        elif "deal" in self._found.settings and not self._has_cards:
            is_moves = _are_moves(parts)
        else:  # A number alone is a title.
            is_title = len(words) == 1 and words[0].isdigit()
            is_moves = not is_row and not is_title and _are_moves(parts)
        if is_moves and self._list is None:
            self._list, self._labels["moves"] = self._found.moves, line.number
        if is_moves and _are_moves(parts):
            self._take_moves(line, parts)
            return
        self._other_lines += 1
        if self._other_lines > MAX_LINES:
            raise BoardError(BoardFault.TOO_MANY_LINES, limit=MAX_LINES)
        if is_row:
            self._list, self._has_cards = None, True
        elif row.part is Part.UNLABELLED or is_moves:
            self._take_remark(line, parts)
        is_blank = not (row.tokens.places or row.tokens.strays) or self._list is not None
        if row.part is not Part.UNLABELLED or not is_blank:
            self._found.rows.append(row)

    def _take_remark(self, line: Line, parts: list[Stretch]) -> None:
        self._found.named_rules += [(line, name) for name in labels.rules_within(line.text)]
        if word := labels.unknown_label(line.text):
            if labels.is_mistyped_setting(line.text):
                raise BoardError(BoardFault.UNKNOWN_LABEL, line=line.number, word=excerpt(word))
            self._found.unknown_labels.append(Line(line.number, word))
        self._take_moves(line, parts)

    def _take_moves(self, line: Line, parts: list[Stretch]) -> None:
        found = self._found
        for part in parts:
            if part.is_mostly_moves:
                raise unclear(line)
            if self._list is None:
                continue
            if not part.is_remark:
                self._list += [Line(line.number, word) for word in part.words]
            elif part.words:
                found.mentions.append((len(found.moves) + len(found.undone), line, part.words))


def _are_moves(parts: list[Stretch]) -> bool:
    """Whether the line lists moves, perhaps with slips or remarks among them."""
    words = [word for part in parts if not part.is_remark for word in part.words]
    return any(is_move(word) or word in ("d", "restart") for word in words)
