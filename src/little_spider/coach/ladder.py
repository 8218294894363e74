"""The ladder from a first win to the full game: forgiving boards in five steps, each with its
winning line. `lab.ladder` makes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from little_spider.coach.catalogue import read_rows
from little_spider.notation import LINE_BREAK

FILE = Path(__file__).with_name("ladder.tsv")


class LadderStep(NamedTuple):
    """An arranged board is dealt from a loosely sorted pack, and the others from a shuffled one."""

    cards: int  # to play
    is_arranged: bool


STEPS = {
    1: LadderStep(16, is_arranged=False),
    2: LadderStep(24, is_arranged=False),
    3: LadderStep(32, is_arranged=False),
    4: LadderStep(40, is_arranged=True),
    5: LadderStep(48, is_arranged=True),
}


class LadderBoard(NamedTuple):
    """The id depends on the board alone, so a link never leads to other cards."""

    id: str
    step: int
    board: str
    solution: list[str]

    @property
    def is_arranged(self) -> bool:
        return STEPS[self.step].is_arranged


@cache
def ladder() -> dict[str, LadderBoard]:
    """Step by step, and the most forgiving boards of each step first."""
    return read_ladder(FILE)


def read_ladder(path: Path) -> dict[str, LadderBoard]:
    return {
        name: LadderBoard(name, int(step), board.replace(LINE_BREAK, "\n"), solution.split())
        for name, step, board, solution in map(dict.values, read_rows(path))
    }
