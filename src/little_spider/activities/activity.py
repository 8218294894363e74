"""What the table needs to know of a kind of play."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, TypeVar

from little_spider.content import Entry
from little_spider.games import GameError, Record, TableState
from little_spider.games.record import FREE_PLAY
from little_spider.games.state import Outcome
from little_spider.rules import Card, Move, Step
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase

PRACTICE = "practice"

GameSource = Callable[[SavedGames], Record]
OfferData = dict[str, str | int | list[str]]
TaskState = Literal["trying", "failed", "solved"]


class Wanted(NamedTuple):
    """One `task`, or any of a `group`, such as a chapter. With neither, whatever comes next."""

    task: str | None = None
    group: str | None = None


@dataclass(frozen=True)
class Offer:
    """A button. It posts `data` to `operation`, which answers with the table."""

    name: str
    label: Phrase
    operation: str
    data: OfferData = field(default_factory=dict)
    is_main: bool = False


@dataclass(frozen=True)
class Loss:
    """Where a try failed. `step` is the move that is proved to have done it, and `why` and `cards`
    are the reason, once that is known. `better` is a win from before that move."""

    retry_at: int
    step: Step | None = None
    why: Sequence[Phrase] = ()
    cards: Sequence[Card] = ()
    better: Sequence[Step] = ()


@dataclass(frozen=True)
class Task:
    """`move` is one to show, and `cards` are to be marked. `place` says how many tasks of its
    group are solved, of how many. While it `needs_check`, the coach may have more to say."""

    state: TaskState
    title: Phrase
    sentences: list[Phrase]
    place: tuple[int, int] | None = None
    move: Move | None = None
    cards: Sequence[Card] = ()
    loss: Loss | None = None
    needs_check: bool = False


class Activity:
    """The defaults are those of a whole game with no task. For an exercise, see `Exercise`."""

    name: ClassVar[str]

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        """Raises GameError if there is no such task."""
        raise GameError("not_found")

    def shipped(self) -> Mapping[str, Entry] | None:
        """The activity's tasks, unless it makes them up as it goes."""
        return None

    def entry(self, record: Record) -> Entry:
        return (self.shipped() or {})[record.task or ""]

    def knows(self, record: Record) -> bool:
        """Whether this version ships the task and the board that a stored record names."""
        if (shipped := self.shipped()) is None:
            return True
        return record.task in shipped and self.entry(record).board == record.board

    def title(self, record: Record) -> Phrase:
        return phrase(f"game.{self.name}")

    def label(self, record: Record) -> Phrase:
        """What kind of game it is, in a word or two."""
        return self.title(record)

    def allows_fetching(self, record: Record) -> bool:
        return True

    def kinds(self, record: Record) -> list[Phrase]:
        """What else sets the game apart, such as "Easy"."""
        return []

    def link(self, record: Record) -> str | None:
        """What follows the question mark in a link to the same start."""
        return None

    def known_line(self, record: Record) -> list[Move]:
        """A win from the start, where one is shipped."""
        return self.entry(record).line if self.shipped() and record.board else []

    def task(self, state: TableState, loss: Loss | None = None) -> Task | None:
        """`loss` is what the coach has found."""
        return None

    def offers(self, state: TableState, task: Task | None) -> list[Offer]:
        offers = []
        if state.record.won and state.game.position.is_won:
            offers.append(WHAT_NEXT)
        if state.needs_rules:
            offers.append(Offer("learn", phrase("offers.rules"), "new/lesson", is_main=True))
        if (waiting := state.waiting) and waiting.is_in_progress:
            label = phrase("offers.back_to" if waiting.played else "offers.back_to_friend")
            offers.append(Offer("back", label, "table/reopen", {"game": waiting.id}))
        return offers

    def after_change(
        self, saved: SavedGames, before: TableState, state: TableState, now: float
    ) -> TableState:
        """Note what a move, an undo or a choice of the deal means for the task."""
        return state

    def is_solved_if_winnable(self, state: TableState) -> bool:
        return False

    def is_plainly_solved(self, state: TableState) -> bool:
        """Whether the player can see that the goal is met, with no verdict from the coach."""
        return False

    def count(self, saved: SavedGames, record: Record, outcome: Outcome, now: float) -> Record:
        """Note the end of a try in the player's progress."""
        return record

    def leave(self, saved: SavedGames, state: TableState, now: float) -> None:
        """The player goes on to something else."""


WHAT_NEXT = Offer("next", phrase("offers.what_next"), "new/next", is_main=True)

ACTIVITIES: dict[str, Activity] = {}

A = TypeVar("A", bound=type[Activity])


def register(activity: A) -> A:
    ACTIVITIES[activity.name] = activity()
    return activity


def starting(activity: str, wanted: Wanted) -> GameSource:
    if activity not in ACTIVITIES:
        raise GameError("not_found")
    return lambda saved: ACTIVITIES[activity].start(saved, wanted, time.time())


def activity_of(record: Record) -> Activity:
    """What an earlier version stored for a task that is no longer shipped is still played, as a
    plain game or as practice."""
    activity = ACTIVITIES.get(record.activity)
    if activity and activity.knows(record):
        return activity
    return ACTIVITIES[FREE_PLAY if record.is_game else PRACTICE]
