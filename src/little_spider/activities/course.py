"""The course's chapters, whose exercises `lab.course` makes."""

from little_spider.activities.goals import ClosingCard, Goal, Home, KeepWin, Win
from little_spider.content import Entry, lessons
from little_spider.strategy import PRINCIPLES
from little_spider.words import CARDS, Phrase, phrase

RULES, DEAL = "rules", "deal"
CHAPTERS = (RULES, *(principle.name for principle in PRINCIPLES), DEAL)


def goal_of(entry: Entry) -> Goal:
    """Of a lesson or a puzzle. The rules are learnt by playing every card."""
    if entry.deal:
        return ClosingCard()
    if entry.home:
        return Home(CARDS[entry.home])
    return KeepWin(entry.keep) if entry.keep else Win(to_the_end=entry.group == RULES)


def lessons_of(chapter: str) -> list[Entry]:
    return [lesson for lesson in lessons().values() if lesson.group == chapter]


def chapter_title(chapter: str) -> Phrase:
    is_principle = chapter not in (RULES, DEAL)
    return phrase(f"principles.{chapter}.name" if is_principle else f"course.{chapter}.name")


def chapter_sentence(chapter: str) -> Phrase:
    is_principle = chapter not in (RULES, DEAL)
    return phrase(f"principles.{chapter}.sentence" if is_principle else f"course.{chapter}.about")
