"""How common each technique is in short wins, and how often there is no win without it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from lab.course.proving import needs
from lab.endgames import endgame
from little_spider import solve
from little_spider.content import catalogue
from little_spider.rules import DEFAULT_RULES, Build, Position
from little_spider.rules.steps import steps
from little_spider.strategy.techniques import Technique, uses

SMALL_BOARD = 8  # cards
MAX_STATES = 5000


def evidence(lines: int, boards: int) -> Iterator[str]:
    """Rows of a table. For each technique: its uses in a graded deal's line, the share of building
    moves that are named after it, and the small boards that are proved to need it."""
    used, named, builds = Counter[Technique](), Counter[Technique](), 0
    entries = list(islice(catalogue(DEFAULT_RULES).values(), lines))
    for entry in entries:
        found = list(uses(steps(entry.start, entry.line)))
        used.update(use.technique for use in found)
        # Where a move is part of several techniques, the first in their order names it.
        found.sort(key=lambda use: use.technique.order, reverse=True)
        named.update({number: use.technique for use in found for number in use.moves}.values())
        builds += sum(isinstance(move, Build) for move in entry.line)
    small = list(islice(_winnable_boards(), boards))
    for technique in Technique:
        needed = Counter(needs(board, None, technique, MAX_STATES) for board in small)
        yield (
            f"| {technique} | {used[technique] / len(entries):.1f} "
            f"| {named[technique] / builds:.0%} | {needed[True]} ({needed[None]} undecided) |"
        )
    yield f"| all | | {named.total() / builds:.1%} of {builds} | of {boards} |"


def _winnable_boards() -> Iterator[Position]:
    chance = Random(0)
    while True:
        board = endgame(chance, DEFAULT_RULES, SMALL_BOARD)
        if solve(board, shorten=False).verdict == "winnable":
            yield board
