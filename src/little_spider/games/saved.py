"""What is kept of a player's play, as activities and statistics see it."""

from dataclasses import dataclass
from typing import NamedTuple

from little_spider.content import Grade
from little_spider.games.record import FREE_PLAY, Seconds
from little_spider.games.start import Name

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
