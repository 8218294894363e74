"""The steps of the ladder that leads from a first win to the full game."""

from typing import NamedTuple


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
