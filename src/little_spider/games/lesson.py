"""The guided first game: a short ending, in which each move teaches one thing."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from itertools import accumulate, takewhile

from little_spider.coach import finishing_moves
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import Move, Position, parse_board


class Topic(StrEnum):
    """Language files key on these."""

    HOME = auto()
    LOWER_HOME = auto()
    BUILD = auto()
    LOWER_ROW = auto()
    VIA_UPPER = auto()
    REVERSE = auto()
    KEEP = auto()
    FINISH = auto()
    DONE = auto()
    ASTRAY = auto()


BOARD = """\
Foundations: TS 4H TC 5D
1: 3H KC 4D QC JS
2: 3D
3: KS
4: 2H
5: AH
6: 2D
7: JC
8: QS AD"""

# The topic, the move to make, and the move that a newcomer would rather make.
SCRIPT = (
    (Topic.HOME, "1f", None),
    (Topic.LOWER_HOME, "7f", None),
    (Topic.BUILD, "84", None),
    (Topic.LOWER_ROW, "83", "8f1"),
    (Topic.VIA_UPPER, "3f", None),
    (Topic.REVERSE, "64", None),
    (Topic.KEEP, "53", "3f"),
)
STEPS = len(SCRIPT) + 1


@dataclass(frozen=True)
class Lesson:
    step: int
    topic: Topic
    move: Move | None = None
    tempting: Move | None = None
    steps: int = STEPS


def practice_record() -> Record:
    return Record(rules=_positions()[0].rules.name, board=BOARD, practice=True)


def practice_line() -> list[Move]:
    """The script's moves, and then those that finish the game."""
    return [Move.parse(move) for _, move, _ in SCRIPT] + (finishing_moves(_positions()[-1]) or [])


def lesson(game: Game) -> Lesson:
    """What the practice game teaches at this point."""
    pairs = zip(game.trail().positions[: game.move_count + 1], _positions(), strict=False)
    step = sum(takewhile(bool, (played == scripted for played, scripted in pairs)))
    if game.position.is_won:
        return Lesson(STEPS, Topic.DONE)
    if step == STEPS and finishing_moves(game.position):
        return Lesson(STEPS, Topic.FINISH)
    if step <= game.move_count:
        return Lesson(step, Topic.ASTRAY)
    topic, move, tempting = SCRIPT[step - 1]
    return Lesson(step, topic, Move.parse(move), Move.parse(tempting) if tempting else None)


@cache
def _positions() -> list[Position]:
    moves = (move for _, move, _ in SCRIPT)
    return list(accumulate(moves, Position.play, initial=parse_board(BOARD)))
