"""What is known about the positions of one deal."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from little_spider.rules import Move, Position
from little_spider.solver import Verdict


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position


class Notebook:
    """Each winnable position keeps a move to one that is nearer a win, so no line ever loops."""

    def __init__(self) -> None:
        self._ways: dict[Position, tuple[int, Step]] = {}
        self._lost: set[Position] = set()
        self._searches: dict[Position, int] = {}

    def __len__(self) -> int:
        return len(self._ways) + len(self._lost) + len(self._searches)

    def verdict(self, position: Position) -> Verdict:
        if self._distance(position) is not None:
            return "winnable"
        return "unwinnable" if position in self._lost else "unknown"

    def line(self, position: Position) -> Iterator[Step]:
        """The steps from a winnable position to the win."""
        while way := self._ways.get(position):
            _, step = way
            yield step
            position = step.after

    def searches(self, position: Position) -> int:
        """How many ever longer searches have left this position undecided."""
        return self._searches.get(position, 0)

    def note_step(self, step: Step) -> None:
        """Keep a legal move if it is the shortest known way from its position to a win."""
        rest, known = self._distance(step.after), self._distance(step.before)
        if rest is not None and (known is None or rest + 1 < known):
            self._ways[step.before] = rest + 1, step

    def note_line(self, position: Position, moves: Sequence[Move]) -> None:
        """Replay the moves by the plain rules, and keep them if they reach a winnable position."""
        positions = list(accumulate(moves, Position.play, initial=position))
        for step in reversed(list(map(Step, positions, moves, positions[1:]))):
            self.note_step(step)

    def note_lost(self, position: Position) -> None:
        self._lost.add(position)

    def note_undecided(self, position: Position, searches: int) -> None:
        self._searches[position] = max(searches, self.searches(position))

    def _distance(self, position: Position) -> int | None:
        if position.is_won:
            return 0
        way = self._ways.get(position)
        return way[0] if way else None
