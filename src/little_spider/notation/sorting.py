"""Sorts a text's lines into settings, moves, remarks and the rows of a board."""

import re

from little_spider.notation import labels
from little_spider.notation.lines import LINE_END, PILE_WORDS, Line, without_comment
from little_spider.notation.links import names_a_game, without_links
from little_spider.notation.move_lists import MOVE, moves_within, read_moves
from little_spider.notation.rows import FOUNDATION_WORDS, STOCK_WORDS, Row, read_row
from little_spider.rules.errors import BoardError

MAX_LINES = 1000  # beside those of moves
TITLE = "Little Spider game, format"

_TITLE = re.compile(r"little\W+spider\W+game\W+format\W+(\d+(?:\.\d+)?)", re.IGNORECASE)
_NUMBER = re.compile(r"\W*\d+\W*")
_EXPONENT = re.compile(r"(?<![\w.])\d(?:\.\d+)?E\+\d\d")
_ANY_LABEL = re.compile(
    rf"\b(?:{_TITLE.pattern}|(?:{'|'.join(labels.LABELS)}|piles|bunker"
    rf"|{STOCK_WORDS}|(?:{FOUNDATION_WORDS}) ?[1-4]?) ?:"
    rf"|(?:(?:{PILE_WORDS}) {{0,2}})?[1-8] ?:(?!\d\d\b))",
    re.IGNORECASE,
)
# What `solve` and `replay` print around a solution or a board, and for each move of a solution.
_COMMENTARY = re.compile(
    r": (?:un)?winnable\b[^()]{0,80}\(positions searched: [^()]*\)"
    r"|Piles 1 to 4 are the upper row, and 5 to 8 the lower|The solver knows the order of the stock"
    rf"|Legal moves:(?: (?:{MOVE}|d)\b)*",
    re.IGNORECASE,
)
_CARD = r"(?:10|\w)[♣♦♥♠cdhs]"
_NARRATED = re.compile(
    rf"(?:\b\d+\.\s+)?\b(?:(?P<deal>d)\s+deal(?: {_CARD})+"
    rf"|(?P<move>(?P<source>\d)(?:(?P<target>\d)|f\d?))\s+{_CARD} from pile (?P=source)"
    rf" (?(target)(?:onto {_CARD} in|to the empty) pile (?P=target)|to foundation \d))",
    re.IGNORECASE,
)


class Sorted:
    """What a text holds. `title` is the format's version. `remarks` are the unread lines and
    brackets once a game, a board or a link has begun, `greetings` those before, and `asides`
    whatever follows //."""

    def __init__(self, text: str) -> None:
        self.title: Line | None = None
        self.settings = labels.Settings()
        self.rows: list[Row] = []
        self.moves: list[Line] = []
        self.undone: list[Line] = []
        self.greetings: list[Line] = []
        self.remarks: list[Line] = []
        self.asides: list[Line] = []
        self.has_lone_number = False  # whether a number is all that follows "Moves"
        self.has_board = False
        self._has_link = False
        self._narrated: list[Line] = []
        self._list: list[Line] | None = None  # where moves go, once they have begun
        self._awaited: str | None = None  # a label whose value may be on the next line
        for number, line in enumerate(LINE_END.split(text), 1):
            self._take_line(number, line)
        self._finish_moves()

    def _take_line(self, number: int, line: str) -> None:
        self._has_link |= names_a_game(line)
        line, _, aside = without_comment(without_links(line)).partition("//")
        self.asides += [Line(number, aside)] if aside else []
        for told in _NARRATED.finditer(line):
            self._narrated.append(Line(number, (told["move"] or told["deal"]).lower()))
        line = _EXPONENT.sub(lambda it: labels.whole_number(it[0]), _NARRATED.sub(" ", line))
        line = _COMMENTARY.sub("\n", line)
        if len(_ANY_LABEL.findall(line)) > 1:  # Chats and spreadsheets join lines.
            line = _ANY_LABEL.sub(r"\n\g<0>", line)
        for part in line.split("\n"):
            if part.strip(' \t,;"'):
                self._take(Line(number, part))

    def _take(self, line: Line) -> None:
        awaited, self._awaited = self._awaited, None
        if title := _TITLE.search(line.text):
            if self.title:
                first = self.title.number
                raise BoardError("two_games", line=line.number, other_line=first)
            self._take_other(Line(line.number, line.text[: title.start()]))
            self.title = Line(line.number, title[1].removesuffix(".0"))
            self._take_other(Line(line.number, line.text[title.end() :]))
        elif label := labels.read_label(line.text):
            self._take_label(line.number, *label)
        elif awaited:
            self._take_label(line.number, awaited, line.text)
        else:
            self._take_other(line)

    def _take_label(self, number: int, label: str, rest: str, bracket: str = "") -> None:
        self.remarks += [Line(number, bracket)] if bracket else []
        if label in ("moves", "undone"):
            self._list = self.moves if label == "moves" else self.undone
            moves, remarks = read_moves(rest)
            earlier = [move.text for move in self._list]
            if len(earlier) > 1 and moves[: len(earlier)] == earlier:  # The list starts over.
                raise labels.repeated(Line(number, rest), self._list[0])
            self.has_lone_number |= bool(_NUMBER.fullmatch(rest))
            self._take_moves(number, [] if moves == ["0"] else moves, remarks)
        elif (value := labels.read_value(label, rest)) or label == "choices":
            self.settings.add(label, Line(number, value))
        else:
            self._awaited = label

    def _take_other(self, line: Line) -> None:
        """A line without a game's label: moves, a row of the board, or a remark."""
        row, (moves, remarks) = read_row(line), read_moves(line.text)
        in_game = self._list is not None or ("deal" in self.settings and not self.has_board)
        if row.is_cards:  # "3h" is a move in a game, and a card in a board.
            is_moves = in_game and all(word.isdigit() or moves_within(word) for word in moves)
        else:  # Outside a game, a number alone is a title.
            is_moves = in_game or not _NUMBER.fullmatch(line.text)
        if is_moves and any(map(moves_within, moves)):
            self._take_moves(line.number, moves, remarks)
            return
        if row.is_cards:
            self._list, self.has_board = None, True
        else:
            has_begun = self.title or self.settings or self.has_board or self._has_link or in_game
            (self.remarks if has_begun or self._narrated else self.greetings).append(line)
        has_words = row.places or row.strays
        if row.part != "unlabelled" or (has_words and self._list is None):
            self.rows.append(row)
        if max(len(self.rows), len(self.remarks), len(self.greetings)) > MAX_LINES:
            raise BoardError("too_many_lines", limit=MAX_LINES)

    def _take_moves(self, number: int, moves: list[str], remarks: list[str]) -> None:
        self._list = self.moves if self._list is None else self._list
        self._list += [Line(number, move) for move in moves]
        self.remarks += [Line(number, remark) for remark in remarks]

    def _finish_moves(self) -> None:
        """Drops the numbers of "1. 3f 2. 57". A printed solution gives its moves twice."""
        for moves in (self.moves, self.undone):
            numbers = [move.text for move in moves[::2]]
            if numbers == [str(n) for n in range(1, len(moves) // 2 + 1)]:
                del moves[::2]
        listed, narrated = ([move.text for move in it] for it in (self.moves, self._narrated))
        if listed and narrated and listed != narrated:
            raise labels.repeated(self.moves[0], self._narrated[0])
        self.moves = self.moves or self._narrated
