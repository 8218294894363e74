"""What a study keeps about one deal, and how that is written as a row of CSV."""

from dataclasses import dataclass
from math import inf
from typing import Self, cast, get_args

from little_spider import solver
from little_spider.rules import Colour, Position, deal, rule_set
from little_spider.solver import Result, Verdict
from little_spider.solver.solving import DEFAULT_MEMORY
from little_spider.study.errors import StudyError

FORMAT = 1
COLUMNS = (
    "format",
    "deal",
    "verdict",
    "positions",
    "seconds",
    "rules",
    "aces",
    "time_limit",
    "position_limit",
    "memory_limit",
    "solver",
    "length",
    "moves",
)
_ACES_AS_DEALT = "dealt"


@dataclass(frozen=True)
class Settings:
    """How the deals are laid out, and the budget for each. None is no limit."""

    rules: str
    aces: Colour | None = None
    seconds: float | None = None
    positions: int | None = None
    memory: int = DEFAULT_MEMORY

    def start(self, number: int) -> Position:
        return deal(number, self.rules, self.aces)

    @property
    def game(self) -> str:
        """The rules in words. Results belong together only if this is the same."""
        return f"{self.rules} rules" + (f" with {self.aces} aces" if self.aces else "")


@dataclass(frozen=True)
class Row:
    deal: int
    verdict: Verdict
    moves: tuple[str, ...]
    positions: int
    seconds: float
    settings: Settings
    solver: str

    @classmethod
    def of(cls, number: int, result: Result, settings: Settings) -> Self:
        moves, seconds = tuple(map(str, result.moves)), round(result.seconds, 4)
        return cls(
            number, result.verdict, moves, result.positions, seconds, settings, solver.VERSION
        )

    def is_worth_retrying(self, new: Settings) -> bool:
        """Whether the deal is undecided, and the new budget would take its search further."""
        if self.verdict != "unknown":
            return False
        old = self.settings
        limits = (
            (old.seconds or inf, new.seconds or inf, self.seconds),
            (old.positions or inf, new.positions or inf, self.positions),
        )
        if any(after < min(before, spent) for before, after, spent in limits):
            return False
        raised = any(after > before for before, after, _ in limits) or new.memory > old.memory
        return raised or self.solver != solver.VERSION

    def cells(self) -> tuple[object, ...]:
        """The values of COLUMNS."""
        settings = self.settings
        return (
            *(FORMAT, self.deal, self.verdict, self.positions, self.seconds),
            *(settings.rules, settings.aces or _ACES_AS_DEALT),
            *(settings.seconds, settings.positions, settings.memory, self.solver),
            *(len(self.moves) or None, " ".join(self.moves)),
        )

    @classmethod
    def from_cells(cls, cells: list[str]) -> Self:
        """Raises ValueError unless these are the cells of a row."""
        if cells and int(cells[0]) > FORMAT:
            raise StudyError("These results are in a newer format. Upgrade little-spider")
        cell = dict(zip(COLUMNS, cells, strict=True))
        aces = None if cell["aces"] == _ACES_AS_DEALT else cell["aces"]
        if cell["verdict"] not in get_args(Verdict) or aces not in (None, *get_args(Colour)):
            raise ValueError(cells)
        settings = Settings(
            rule_set(cell["rules"]).name,
            cast(Colour | None, aces),
            float(cell["time_limit"]) if cell["time_limit"] else None,
            int(cell["position_limit"]) if cell["position_limit"] else None,
            int(cell["memory_limit"]),
        )
        return cls(
            int(cell["deal"]),
            cast(Verdict, cell["verdict"]),
            tuple(cell["moves"].split()),
            int(cell["positions"]),
            float(cell["seconds"]),
            settings,
            cell["solver"],
        )
