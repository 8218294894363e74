"""The coach: verdicts, hints and reviews. It knows nothing of saved games, and runs no search
itself: see `backend`."""

from little_spider.coach.answers import Analysis, Answer, Hint, Judgement, Review, Span
from little_spider.coach.backend import Level, SearchBackend
from little_spider.coach.coach import Coach
from little_spider.coach.hints.goals import Aim, Purpose
from little_spider.coach.hints.plans import HintGoal
from little_spider.coach.review.causes import Cause, Explanation
