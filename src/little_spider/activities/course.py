"""The course's chapters, whose exercises `lab.course` makes."""

from collections.abc import Iterable

from little_spider.activities.activity import Offer
from little_spider.content import Entry, lessons
from little_spider.strategy.techniques import Technique
from little_spider.words import Phrase, phrase

RULES, WHOLE_GAME = "rules", "whole_game"
# Each chapter, and the level of the path that it comes before.
CHAPTERS = {
    RULES: "1",
    "digging": "2",
    "ferrying": "3",
    "pouring": "4",
    "second_half": "5",
    WHOLE_GAME: "easy",
}
# Exercises of earlier versions whose cards have changed. Who solved one need not solve the new.
_REPLACED_BY = {"rules-5": "rules-runs"}


def lessons_of(group: str) -> list[Entry]:
    """Those of a chapter, or those that need a technique."""
    return [lesson for lesson in lessons().values() if group in (lesson.group, lesson.technique)]


def solved_tasks(stored: Iterable[str]) -> frozenset[str]:
    return frozenset(_REPLACED_BY.get(name, name) for name in stored)


def chapter_title(chapter: str) -> Phrase:
    return phrase(f"course.{chapter}.name")


def chapter_offer(technique: Technique) -> Offer:
    return Offer("chapter", phrase("offers.chapter"), "new/lesson", {"chapter": str(technique)})
