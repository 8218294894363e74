"""The course as data: its chapters, and their exercises, which `lab.course` makes."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from little_spider.activities.goals import ClosingCard, Goal, Home, KeepWin, Win
from little_spider.shapes import read
from little_spider.strategy import PRINCIPLES
from little_spider.words import CARDS, Phrase, phrase

FILE = Path(__file__).with_name("course.json")
RULES, DEAL = "rules", "deal"
CHAPTERS = (RULES, *(principle.name for principle in PRINCIPLES), DEAL)
# In a player's progress, it says that they know the game and want no course.
SKIPPED = "course-skipped"


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """It starts from a `board`, or else from a `deal` by hand, whose solution is its choices.

    Its goal is to get a card `home`, or to `keep` the win through so many one-way moves, or else
    to win. A solution goes on to the win in any case. `traps` are tempting first moves that are
    proved to fail. In the rules and the deal, each lesson has a `topic` of its own.
    """

    id: str
    chapter: str
    topic: str | None = None
    board: str | None = None
    deal: str | None = None
    home: str | None = None
    keep: int | None = None
    solution: list[str]
    traps: list[str] = field(default_factory=list)

    @property
    def goal(self) -> Goal:
        if self.deal:
            return ClosingCard()
        if self.home:
            return Home(CARDS[self.home])
        return KeepWin(self.keep) if self.keep else Win(to_the_end=self.chapter == RULES)


@cache
def lessons() -> dict[str, Lesson]:
    return {lesson.id: lesson for lesson in read(list[Lesson], json.loads(FILE.read_bytes()))}


def lessons_of(chapter: str) -> list[Lesson]:
    return [lesson for lesson in lessons().values() if lesson.chapter == chapter]


def chapter_title(chapter: str) -> Phrase:
    is_principle = chapter not in (RULES, DEAL)
    return phrase(f"principles.{chapter}.name" if is_principle else f"course.{chapter}.name")


def chapter_sentence(chapter: str) -> Phrase:
    is_principle = chapter not in (RULES, DEAL)
    return phrase(f"principles.{chapter}.sentence" if is_principle else f"course.{chapter}.about")
