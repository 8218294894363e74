"""The coach: verdicts, hints, reviews, and deals and puzzles worth playing. It knows nothing of
saved games, and starts no search itself: see `backend`."""

from little_spider.coach.answers import (
    Alternative,
    Analysis,
    Answer,
    CostlyMoves,
    Hint,
    Judgement,
    Par,
    Review,
    Span,
    wait_for,
)
from little_spider.coach.backend import Level, SearchBackend
from little_spider.coach.breaches import broken_principles
from little_spider.coach.catalogue import GRADES, Grade, catalogue
from little_spider.coach.coach import Coach
from little_spider.coach.finish import finishing_moves
from little_spider.coach.plans import Goal
from little_spider.coach.purposes import Aim, Purpose
from little_spider.coach.reasons import Cause, Explanation
from little_spider.coach.timeline import Timeline

__all__ = [
    "GRADES",
    "Aim",
    "Alternative",
    "Analysis",
    "Answer",
    "Cause",
    "Coach",
    "CostlyMoves",
    "Explanation",
    "Goal",
    "Grade",
    "Hint",
    "Judgement",
    "Level",
    "Par",
    "Purpose",
    "Review",
    "SearchBackend",
    "Span",
    "Timeline",
    "broken_principles",
    "catalogue",
    "finishing_moves",
    "wait_for",
]
