"""The positions that a game has gone through, from its start."""

from dataclasses import dataclass

from little_spider.rules.moves import Move
from little_spider.rules.position import Position
from little_spider.rules.steps import Step, take_back


@dataclass(frozen=True)
class Timeline:
    """Positions, the moves between them, and which one is on the table. Those beyond it have been
    undone."""

    positions: tuple[Position, ...]
    moves: tuple[Move, ...]
    cursor: int

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    def so_far(self) -> "Timeline":
        """Without the moves that have been undone."""
        return Timeline(self.positions[: self.cursor + 1], self.moves[: self.cursor], self.cursor)

    def step(self, number: int) -> Step:
        """The move with this number, from 1."""
        return Step(self.positions[number - 1], self.moves[number - 1], self.positions[number])

    def plateau(self, point: int) -> range:
        """The points around this one that reversible moves join to it. They share one verdict."""
        first = last = point
        while first > 0 and self.way_back(first):
            first -= 1
        while last < len(self.moves) and self.way_back(last + 1):
            last += 1
        return range(first, last + 1)

    def way_back(self, point: int) -> Move | None:
        """The legal move from this point to the one before it, if there is one."""
        return take_back(self.moves[point - 1], self.positions[point])
