"""What a study keeps about one deal, and how that is written as a row of CSV."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import inf
from typing import Self, TypeVar, get_args

from little_spider.notation import LINE_BREAK, parse_board
from little_spider.notation.labels import whole_number
from little_spider.rules import Colour, NumberedDeal, Position, find_deal, rule_set
from little_spider.rules.cards import COLOURS
from little_spider.rules.dealers import DEALERS, PLAIN
from little_spider.rules.deals import deal_number, read_deal_name, read_order
from little_spider.rules.errors import quoted
from little_spider.solver import Verdict
from little_spider.solver.solving import DEFAULT_MEMORY
from little_spider.study.errors import StudyError
from little_spider.study.subjects import Subject

T = TypeVar("T")

FORMAT = 3
_SINCE_1 = (
    *("format", "deal", "verdict", "positions", "seconds", "rules", "aces"),
    *("time_limit", "position_limit", "memory_limit", "solver"),
)
_SINCE_2 = *_SINCE_1, "name", "order", "dealer", "set_up", "player", "reason", "board"
_SINCE_3 = *_SINCE_2, "shortened", "fingerprint", "slips"
COLUMNS_OF_FORMAT = {
    version: (*columns, "length", "moves")
    for version, columns in enumerate((_SINCE_1, _SINCE_2, _SINCE_3), 1)
}
COLUMNS = COLUMNS_OF_FORMAT[FORMAT]

WON, LOST = "won", "lost"  # a player's results, where the solver has verdicts
PLAYER = "player"  # as a dealer
_ACES_AS_DEALT = "dealt"
_ACES: dict[str, Colour | None] = {_ACES_AS_DEALT: None, **{colour: colour for colour in COLOURS}}
# A spreadsheet would take a cell that starts like this for a formula.
_FORMULA = re.compile(r"[=+\-@']")
# What R, pandas, databases and spreadsheets write in an empty cell.
_MISSING = {"NA", "N/A", "#N/A", "<NA>", "n/a", "NaN", "nan", "None", "NULL", "null", "\\N", "#I/T"}
_MAY_BE_EMPTY = "time_limit", "position_limit", *COLUMNS[COLUMNS.index("order") :]
_SETTINGS = (
    *("rules", "aces", "time_limit", "position_limit", "memory_limit"),
    *("order", "dealer", "shortened"),
)
_FAIR_LOSSES = "no move left", "gave up", ""
_SOLVERS_VERDICTS = get_args(Verdict)


@dataclass(frozen=True)
class StudySettings:
    """How the deals are laid out, and the budget for each. None is no limit. The dealer deals bare
    numbers only, as a deal's name has its own set-up. `shorten` goes on after the first win."""

    rules: str
    aces: Colour | None = None
    seconds: float | None = None
    positions: int | None = None
    memory: int = DEFAULT_MEMORY
    order: str | None = None
    dealer: str | None = None
    shorten: bool = False

    def deal(self, subject: Subject) -> NumberedDeal:
        dealer = self.dealer if subject.is_number else None
        return find_deal(subject.name, self.rules, self.aces, self.order, dealer)

    def start(self, subject: Subject) -> Position:
        if subject.board:
            return parse_board(subject.board.replace(LINE_BREAK, "\n"))
        return self.deal(subject).start()

    def is_dealt_by_player(self, subject: Subject) -> bool:
        has_choices = rule_set(self.rules).lets_player_choose_aces and not subject.board
        return bool(subject.player) and has_choices and not (self.aces or self.order or self.dealer)

    def dealer_name(self, subject: Subject) -> str | None:
        """Who makes the choices that the options leave open, if a bare number leaves any."""
        if subject.board or rule_set(self.rules).has_stock or (self.aces and self.order):
            return None
        return PLAYER if self.is_dealt_by_player(subject) else self.dealer or PLAIN

    def game(self, subject: Subject) -> str:
        """The game in words. Results belong together only if this is the same."""
        dealer = self.dealer_name(subject)
        if dealer == PLAYER:
            return f"{self.rules} rules, dealt by the player"
        set_up = (
            self.aces and f"{self.aces} aces",
            self.order and f"the order {self.order}",
            dealer and f"the {dealer} dealer",
        )
        named = " and ".join(filter(None, set_up))
        game = f"{self.rules} rules" + (f" with {named}" if named else "")
        return ("board files" if subject.board else game) + (
            ", for players" if subject.player else ""
        )


@dataclass(frozen=True)
class ResultRow:
    """One subject's result. `reason` names the proof of a loss, or says why a player did not win.
    `set_up` is such as "r-HCDS". Only a user's own player has a `fingerprint`. `traceback` is set
    if a player raised, and is not stored."""

    subject: Subject
    verdict: str
    moves: tuple[str, ...]
    positions: int
    seconds: float
    settings: StudySettings
    solver: str
    reason: str = ""
    set_up: str = ""
    fingerprint: str = ""
    slips: int = 0
    traceback: str = field(default="", compare=False)

    @property
    def deal(self) -> int:
        return self.subject.number

    @property
    def game(self) -> str:
        return self.settings.game(self.subject)

    @property
    def is_fault(self) -> bool:
        """Whether a player lost through an error, a crash or a time-out."""
        return self.verdict == LOST and " ".join(self.reason.split()) not in _FAIR_LOSSES

    @property
    def has_start(self) -> bool:
        """Whether the start is known. It is not if a player failed while it was dealing."""
        is_named = bool(self.set_up) or not self.subject.is_number
        return is_named or not self.settings.is_dealt_by_player(self.subject)

    def start(self) -> Position:
        if self.set_up and self.settings.is_dealt_by_player(self.subject):
            return find_deal(f"{self.deal}{self.set_up}", self.settings.rules).start()
        return self.settings.start(self.subject)

    def cells(self) -> tuple[object, ...]:
        """The values of COLUMNS."""
        settings, (number, name, player, board) = self.settings, self.subject
        return (
            *(FORMAT, number or None, self.verdict, self.positions, self.seconds),
            *(settings.rules, settings.aces or _ACES_AS_DEALT),
            *(settings.seconds, settings.positions, settings.memory, self.solver),
            *("'" + name if _FORMULA.match(name) else name, settings.order, settings.dealer),
            *(self.set_up, player, self.reason, board),
            *(
                "yes" if settings.shorten else None,
                self.fingerprint,
                self.slips if player else None,
            ),
            *(len(self.moves) or None, " ".join(self.moves)),
        )

    @classmethod
    def from_cells(cls, cell: Mapping[str, str]) -> Self:
        """Read a row from its cells, by column name. ValueError says what is wrong with them."""
        if not _MISSING.isdisjoint(cell.values()):
            cell = {**cell, **{name: "" for name in _MAY_BE_EMPTY if cell.get(name) in _MISSING}}
        read = partial(_read, cell)
        if (version := read("format", _whole)) > FORMAT:
            raise StudyError("These results are in a newer format. Upgrade little-spider")
        subject = subject_of(cell)
        verdicts: tuple[str, ...] = (WON, LOST) if subject.player else _SOLVERS_VERDICTS
        verdict = verdicts[read("verdict", lambda text: verdicts.index(text.lower()))]
        settings = _settings(*map(cell.get, _SETTINGS))
        moves = tuple(read("moves", str.split))
        effort = read("positions", _whole), read("seconds", _decimal)
        known = read("solver", _digits), cell.get("reason", ""), cell.get("set_up", "")
        slips = read("slips", _whole) if cell.get("slips") else 0
        row = cls(
            subject, verdict, moves, *effort, settings, *known, cell.get("fingerprint", ""), slips
        )
        if version > 1 and len(cell) < len(COLUMNS_OF_FORMAT[version]):
            row._refuse_if_unclear([column for column in COLUMNS if column not in cell])
        return row

    def _refuse_if_unclear(self, lacking: list[str]) -> None:
        """A column may be left out only where the others show that it was empty."""
        needed = {"reason"} if self.verdict == LOST else set()
        needed |= {"slips"} if self.subject.allows_slips else set()
        if not self.subject.board and not rule_set(self.settings.rules).has_stock:
            is_shown = not self.subject.player and self.set_up == str(
                self.settings.deal(self.subject).set_up
            )
            needed |= set() if is_shown else {"name", "order", "dealer"}
            needed |= {"set_up"} if self.settings.is_dealt_by_player(self.subject) else set()
        if columns := sorted(needed.intersection(lacking)):
            raise ValueError(f"it has no {' or '.join(columns)}")


@lru_cache(maxsize=64)
def _settings(*cells: str | None) -> StudySettings:
    cell = {name: text for name, text in zip(_SETTINGS, cells, strict=True) if text is not None}
    read = partial(_read, cell)
    return StudySettings(
        read("rules", lambda name: rule_set(name.lower())).name,
        read("aces", _ACES.__getitem__),
        read("time_limit", _decimal) if read("time_limit", str) else None,
        read("position_limit", _whole) if read("position_limit", str) else None,
        read("memory_limit", _whole),
        read("order", read_order) if cell.get("order") else None,
        read("dealer", {name: name for name in DEALERS}.__getitem__)
        if cell.get("dealer")
        else None,
        cell.get("shortened", "").lower() == "yes",
    )


def subject_of(cell: Mapping[str, str]) -> Subject:
    name, player, board = cell.get("name", ""), cell.get("player", ""), cell.get("board", "")
    if board:
        return Subject(0, name.removeprefix("'"), player, board)
    # A spreadsheet rounds a long number to such as 1.2E+19, which is another deal's and is refused.
    number = _read(cell, "deal", lambda text: deal_number(_digits(text)))
    set_up = _read(cell, "name", read_deal_name)[1] if "-" in name else None
    return Subject(number, f"{number}{set_up or ''}", player)


def _read(cell: Mapping[str, str], column: str, parse: Callable[[str], T]) -> T:
    if column not in cell:
        raise ValueError(f"it has no {column}")
    try:
        return parse(cell[column])
    except (ValueError, KeyError) as error:
        found = f"is {quoted(cell[column])}" if cell[column] else "cell is empty"
        raise ValueError(f"its {column} {found}") from error


def _decimal(text: str) -> float:
    if not 0 <= (number := float(text.replace(",", "."))) < inf:
        raise ValueError(text)
    return number


def _digits(text: str) -> str:
    """A whole number without what a spreadsheet adds to it: "3754.00", "3,754" or "3 754"."""
    return text if text.isdigit() else whole_number(" ".join(text.split()))


def _whole(text: str) -> int:
    if (digits := _digits(text)).isdigit():
        return int(digits)
    if not (number := _decimal(text)).is_integer():
        raise ValueError(text)
    return int(number)
