"""Checks stored results with the plain rules, trusting neither the solver nor the file."""

from typing import Literal

from little_spider import solver
from little_spider.rules import has_no_closing_card, replay
from little_spider.solver.problem import NO_CLOSING_CARD
from little_spider.strategy.ways import shortest_way
from little_spider.study.rows import LOST, WON, ResultRow

# To confirm a loss, the plain rules try at most this many positions, in about 0.05 s.
MAX_PLAIN_POSITIONS = 1000
# Beyond that, a short search may still show a loss to be false.
MAX_SEARCHED_POSITIONS = 100_000


class FalseRowError(Exception):
    """The message says what is wrong with the row."""


def verify(row: ResultRow) -> Literal["win", "loss", "unchecked loss"] | None:
    """What the row claims about its deal, if anything. Raises FalseRowError, or else the rules' own
    error if its start or one of its moves is impossible."""
    if row.verdict in ("winnable", WON):
        if not replay(row.start(), row.moves).is_won:
            raise FalseRowError("The moves end before the game is won")
        return "win"
    if row.verdict == LOST and row.moves and replay(row.start(), row.moves).is_won:
        raise FalseRowError("It is said to be lost, but its moves win")
    if row.verdict != "unwinnable":
        return None
    start = row.start()
    if row.reason == NO_CLOSING_CARD and not has_no_closing_card(start):
        raise FalseRowError("It is said to have no closing card, but has one")
    win = shortest_way(start, None, MAX_PLAIN_POSITIONS)
    if has_no_closing_card(start) or win.is_impossible:
        return "loss"
    if win.steps or solver.solve(start, positions=MAX_SEARCHED_POSITIONS, shorten=False).moves:
        raise FalseRowError("It is said to be lost, but can be won")
    return "unchecked loss"
