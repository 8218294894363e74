"""The coach: verdicts, hints, reviews and deals worth playing. It knows nothing of saved games."""

from little_spider.coach.answers import Answer, Hint, Judgement, Review, Span
from little_spider.coach.catalogue import GRADES, Grade, catalogue
from little_spider.coach.coach import Coach
from little_spider.coach.finish import finishing_moves
from little_spider.coach.moves import moved_card
from little_spider.coach.purposes import Aim, Purpose
from little_spider.coach.solver_process import SolverProcess
from little_spider.coach.trail import Trail

__all__ = [
    "GRADES",
    "Aim",
    "Answer",
    "Coach",
    "Grade",
    "Hint",
    "Judgement",
    "Purpose",
    "Review",
    "SolverProcess",
    "Span",
    "Trail",
    "catalogue",
    "finishing_moves",
    "moved_card",
]
