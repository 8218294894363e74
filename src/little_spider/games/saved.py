"""What is kept of a player's play, as activities and statistics see it. `storage` provides it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from little_spider.content import Grade
from little_spider.games.record import FREE_PLAY, Record, Seconds
from little_spider.games.start import Name
from little_spider.rules import RULE_SETS

MAX_GAMES = 20_000
# An entry of this name in a player's progress says that they chose to skip the course.
SKIPPED = "course-skipped"


@dataclass(frozen=True, kw_only=True)
class Progress:
    """How a player has fared with an exercise. One of their own mistakes has its `board`, and is
    `due` until it is solved at the first try."""

    id: Name
    board: str | None = None
    created: Seconds
    changed: Seconds
    first_try: bool = False
    solved: bool = False
    due: Seconds | None = None


class GameResult(NamedTuple):
    """As much of a game as statistics need. `at` is None while it is in progress."""

    id: str
    at: float | None
    won: bool
    helped: bool
    seconds: float
    move_count: int
    activity: str
    task: str | None
    deal: str | None
    aces: str | None
    dealer: str | None
    grade: Grade | None
    daily: str | None
    slips: int | None  # None for a game from before they were counted

    @property
    def is_full(self) -> bool:
        """A whole deal, and not a short game or a typed board."""
        return self.activity == FREE_PLAY and self.deal is not None

    @property
    def is_flawless(self) -> bool:
        return self.won and not self.helped and not self.slips


class SavedGames(Protocol):
    def on_table(self) -> Record | None: ...

    def waiting(self) -> Record | None: ...

    def last_played(self) -> Record | None: ...

    def find(self, game_id: str | None) -> Record | None: ...

    def unwon(self, like: Record) -> Iterable[Record]:
        """The games of the same deal number or task that are not won, the last played first."""

    def of_same_day(self, like: Record) -> list[Record]:
        """The games of the same daily deal and size. The first win comes first, or else the
        longest."""

    def first_playable(self, records: Iterable[Record | None]) -> Record | None:
        """A game that no longer replays must not stand in the way of another."""

    def met(self, rules: str) -> set[str]:
        """The deals and tasks of the player's games."""

    def results(self, rules: str, without: str | None = None) -> list[GameResult]:
        """The games that count, in the order in which they ended. A game's copies count once, and
        so do the games of one daily deal. `without` leaves out the game with that id."""

    def progress(self, task: str | None = None) -> list[Progress]:
        """In the order in which the player met the exercises."""

    def solved(self) -> frozenset[str]:
        """The ids of the exercises that the player has solved."""

    def count_progress(self) -> int: ...

    def save_progress(self, progress: Progress) -> None: ...


def knows_the_rules(saved: SavedGames) -> bool:
    has_won = any(game.won for rules in RULE_SETS for game in saved.results(rules))
    return has_won or bool(saved.solved())
