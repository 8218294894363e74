"""Tells a player that its move has lost the game, as the table does, and counts the slips."""

from dataclasses import dataclass

from little_spider import solver
from little_spider.rules import Position
from little_spider.rules.steps import Step

VERDICT_POSITIONS = 200_000  # A move stands unless it is proved to lose within this search.


@dataclass
class Slips:
    """One game's slips. More tries from the same place, shuffling included, are the same slip.
    `taken_back` has the moves that were taken back since the last one that stood."""

    allowed: int
    count: int = 0
    taken_back: tuple[str, ...] = ()
    _has_slipped_here: bool = False

    def takes_back(self, step: Step) -> bool:
        """Whether the move loses a game that was not lost, and the player is let off."""
        if (self.count < self.allowed or self._has_slipped_here) and step.is_final:
            loses = _is_lost(step.after)
            if loses and _is_lost(step.before):
                self.allowed = 0  # The game was lost already, so no later move can be a slip.
            elif loses:
                self.count += not self._has_slipped_here
                self.taken_back, self._has_slipped_here = (*self.taken_back, str(step.move)), True
                return True
            self._has_slipped_here = False
        self.taken_back = ()
        return False


def _is_lost(position: Position) -> bool:
    result = solver.solve(position, positions=VERDICT_POSITIONS, shorten=False)
    return result.verdict == "unwinnable"
