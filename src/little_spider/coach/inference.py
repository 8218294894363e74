"""Carries verdicts along a trail. What leads to a winnable position is winnable, what follows a
lost one is lost, and a move that can be taken back changes nothing."""

from bisect import bisect_left
from typing import NamedTuple

from little_spider.coach.detours import rejoin
from little_spider.coach.finish import finishing_moves
from little_spider.coach.notebook import Notebook, Step
from little_spider.coach.trail import Trail
from little_spider.solver.proofs import has_no_closing_card


class Bounds(NamedTuple):
    """The last point known to be winnable, or -1, and the first known to be lost, or one past the
    end. The points between them are undecided."""

    winnable: int
    lost: int


def infer(notebook: Notebook, trail: Trail) -> Bounds:
    """Note every verdict on the trail that follows from those already known."""
    _note_the_obvious(notebook, trail)
    verdicts = [notebook.verdict(position) for position in trail.positions]
    winnable = max((n for n, verdict in enumerate(verdicts) if verdict == "winnable"), default=-1)
    lost = len(verdicts)
    if "unwinnable" in verdicts:
        lost = trail.plateau(verdicts.index("unwinnable")).start
    for position in trail.positions[lost:]:
        notebook.note_lost(position)
    for point in reversed(range(winnable)):
        if verdicts[point] == "unknown":
            before, after = trail.positions[point : point + 2]
            notebook.note_step(Step(before, trail.moves[point], after))
    while 0 <= winnable < lost - 1 and _carry_forward(notebook, trail, winnable + 1):
        winnable += 1
    return Bounds(winnable, lost)


def _note_the_obvious(notebook: Notebook, trail: Trail) -> None:
    # A closing card never comes back, so the positions without one are all at the end.
    if has_no_closing_card(trail.positions[-1]):
        notebook.note_lost(
            trail.positions[bisect_left(trail.positions, True, key=has_no_closing_card)]
        )
    for position in {trail.position, trail.positions[-1]}:
        if moves := finishing_moves(position):
            notebook.note_line(position, moves)
        elif not position.is_won and not position.legal_moves():
            notebook.note_lost(position)


def _carry_forward(notebook: Notebook, trail: Trail, point: int) -> bool:
    """Try to find a win from this point, given one from the point before."""
    before, position = trail.positions[point - 1 : point + 1]
    back = trail.way_back(point)
    if back:
        notebook.note_step(Step(position, back, before))
    # On the table, going on is better advice than going back, where it is no longer.
    if not back or point == trail.cursor:
        rejoin(notebook, before, position)
    return notebook.verdict(position) == "winnable"
