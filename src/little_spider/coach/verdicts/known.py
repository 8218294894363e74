"""What is known about the positions of one game."""

from collections.abc import Iterator, Sequence

from little_spider.coach.backend import Level
from little_spider.rules import Move, Position, Step
from little_spider.rules.steps import steps
from little_spider.solver.result import Survey, Verdict


class Knowledge:
    """Each winnable position keeps a move to one that is nearer a win, so no line ever loops."""

    def __init__(self) -> None:
        self._ways: dict[Position, tuple[int, Step]] = {}
        self._lost: set[Position] = set()
        self._searched: set[tuple[Position, Level]] = set()
        self.surveys: dict[Position, Survey] = {}
        # The positions of lines that were only the first to be found, and are longer than need be.
        self.rough: set[Position] = set()

    def __len__(self) -> int:
        return len(self._ways) + len(self._lost) + len(self._searched)

    def verdict(self, position: Position) -> Verdict:
        if self.distance(position) is not None:
            return "winnable"
        return "unwinnable" if position in self._lost else "unknown"

    def distance(self, position: Position) -> int | None:
        """The length of the shortest line known."""
        if position.is_won:
            return 0
        way = self._ways.get(position)
        return way[0] if way else None

    def line(self, position: Position) -> Iterator[Step]:
        """The steps from a winnable position to the win."""
        while way := self._ways.get(position):
            _, step = way
            yield step
            position = step.after

    def was_searched(self, position: Position, level: Level) -> bool:
        return (position, level) in self._searched

    def searches(self, position: Position) -> int:
        """How many ever longer searches for a verdict it has had."""
        if self.was_searched(position, Level.LONG):
            return 2
        return int(self.was_searched(position, Level.QUICK))

    def note_step(self, step: Step) -> None:
        """Keep a legal move if it is the shortest known way from its position to a win."""
        rest, known = self.distance(step.after), self.distance(step.before)
        if rest is not None and (known is None or rest + 1 < known):
            self._ways[step.before] = rest + 1, step

    def note_line(self, position: Position, moves: Sequence[Move]) -> None:
        """Replay the moves by the plain rules, and keep them if they reach a winnable position."""
        for step in reversed(list(steps(position, moves))):
            self.note_step(step)

    def note_lost(self, position: Position) -> None:
        self._lost.add(position)

    def note_searched(self, position: Position, level: Level) -> None:
        self._searched.add((position, level))
