"""A stored exercise that this version does not ship. It can still be played to its end."""

from little_spider.activities.activity import PRACTICE, WHAT_NEXT, Offer, register
from little_spider.activities.exercise import Exercise
from little_spider.activities.goals import Goal, Win
from little_spider.games import Record
from little_spider.games.state import Outcome
from little_spider.storage import SavedGames


@register
class Practice(Exercise):
    name = PRACTICE

    def goal(self, record: Record) -> Goal:
        return Win()

    def next_offer(self, record: Record) -> Offer:
        return WHAT_NEXT

    def count(self, saved: SavedGames, record: Record, outcome: Outcome, now: float) -> Record:
        return record
