"""Winning lines that are easy to follow at the table."""

from collections.abc import Sequence
from itertools import pairwise

from little_spider.coach.hints.ordering import goal_by_goal
from little_spider.rules import Deal, Move, Position


def gestures(line: Sequence[Move]) -> int:
    """A run of cards from one pile to one place is a single gesture at the table."""
    return len(line) - sum(move == last != Deal() for last, move in pairwise(line))


def easiest_line(start: Position, *lines: Sequence[Move]) -> list[Move]:
    """The line that takes fewest gestures once it is put in order. Empty lines are passed over."""
    ordered = [goal_by_goal(start, line) for line in lines if line]
    return min(ordered, key=lambda line: (gestures(line), len(line)), default=[])
