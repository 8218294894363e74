"""What legal moves do, and the runs of them that count as one gesture."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from little_spider.rules.cards import Card
from little_spider.rules.moves import BUILDS, HOMES, PILES, Build, Home, Move
from little_spider.rules.position import Position


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def card(self) -> Card | None:
        return moved_card(self.before, self.move)

    @property
    def is_final(self) -> bool:
        """Whether no legal move takes it back."""
        return not take_back(self.move, self.after)


def steps(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    for move in moves:
        yield Step(position, move, position := position.play(move))


def legal_steps(position: Position) -> list[Step]:
    return [Step(position, move, position.play(move)) for move in position.legal_moves()]


def moved_card(position: Position, move: Move) -> Card | None:
    """The card that the move takes from a pile. A deal takes none."""
    return position.piles[move.source][-1] if isinstance(move, Build | Home) else None


def take_back(move: Move, after: Position) -> Move | None:
    """The legal move that reverses this one, if there is one."""
    if not isinstance(move, Build):
        return None
    back = BUILDS[move.target][move.source]
    return None if after.refusal(back) else back


def home_moves(position: Position) -> list[Home]:
    return [move for move in position.legal_moves() if isinstance(move, Home)]


def pile_topped_by(position: Position, card: Card) -> int | None:
    return next((n for n, pile in enumerate(position.piles) if pile and pile[-1] == card), None)


def runs(position: Position) -> Iterator[list[Step]]:
    """Each longest way to move two or more of a pile's cards, one by one, onto one other pile or
    to the foundations. Its first steps are a run too."""
    for source in range(PILES):
        for move in (HOMES[source], *BUILDS[source]):
            run, reached = [], position
            while not reached.refusal(move):
                run.append(Step(reached, move, reached := reached.play(move)))
            if len(run) > 1:
                yield run
