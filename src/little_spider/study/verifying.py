"""Checks stored results with the plain rules, trusting neither the solver nor the file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from little_spider import solver
from little_spider.rules import (
    BoardError,
    IllegalMoveError,
    NotationError,
    Position,
    has_no_closing_card,
    replay,
)
from little_spider.solver.proofs import NO_CLOSING_CARD
from little_spider.study.rows import LOST, WON, ResultRow

# To confirm a loss, the plain rules try at most this many positions, in about 0.05 s.
MAX_PLAIN_POSITIONS = 1000
# Beyond that, a short search may still show a loss to be false.
MAX_SEARCHED_POSITIONS = 100_000


@dataclass
class Verification:
    wins: int = 0
    losses: int = 0
    unchecked_losses: int = 0

    def faults(self, rows: Iterable[ResultRow]) -> Iterator[str]:
        """What is wrong with each row that is false. The others are counted."""
        for row in rows:
            try:
                if row.verdict in ("winnable", WON):
                    fault = self._check_win(row)
                elif row.verdict == LOST:
                    is_won = row.moves and replay(row.start(), row.moves).is_won
                    fault = "It is said to be lost, but its moves win" if is_won else None
                else:
                    fault = self._check_loss(row) if row.verdict == "unwinnable" else None
            except (IllegalMoveError, NotationError, BoardError) as error:
                fault = str(error)
            if fault:
                yield f"{row.subject}: {fault}"

    def _check_win(self, row: ResultRow) -> str | None:
        if not replay(row.start(), row.moves).is_won:
            return "The moves end before the game is won"
        self.wins += 1
        return None

    def _check_loss(self, row: ResultRow) -> str | None:
        start = row.start()
        if row.reason == NO_CLOSING_CARD.name and not has_no_closing_card(start):
            return "It is said to have no closing card, but has one"
        is_lost = _is_lost(start)
        if is_lost:
            self.losses += 1
            return None
        if (
            is_lost is False
            or solver.solve(start, positions=MAX_SEARCHED_POSITIONS, shorten=False).moves
        ):
            return "It is said to be lost, but can be won"
        self.unchecked_losses += 1
        return None


def _is_lost(start: Position) -> bool | None:
    """None if there are too many positions to tell."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < MAX_PLAIN_POSITIONS:
        position = waiting.pop()
        if position.is_won:
            return False
        if not has_no_closing_card(position):
            new = set(map(position.play, position.legal_moves())) - seen
            seen |= new
            waiting += new
    return None if waiting else True
