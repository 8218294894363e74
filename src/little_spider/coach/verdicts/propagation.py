"""Carries verdicts along a timeline. What leads to a winnable position is winnable, what follows a
lost one is lost, and a move that can be taken back changes nothing."""

from bisect import bisect_left
from typing import NamedTuple

from little_spider.coach.verdicts.known import KnownVerdicts
from little_spider.rules import Step, has_no_closing_card
from little_spider.rules.timeline import Timeline


class Bounds(NamedTuple):
    """The last point known to be winnable, or -1, and the first known to be lost, or one past the
    end. The points between them are undecided."""

    winnable: int
    lost: int


def propagate(known: KnownVerdicts, timeline: Timeline) -> Bounds:
    """Note every verdict on the timeline that follows from those already known."""
    _note_the_obvious(known, timeline)
    verdicts = [known.verdict(position) for position in timeline.positions]
    winnable = max((n for n, verdict in enumerate(verdicts) if verdict == "winnable"), default=-1)
    lost = len(verdicts)
    if "unwinnable" in verdicts:
        lost = timeline.plateau(verdicts.index("unwinnable")).start
    known.lost.update(timeline.positions[lost:])
    for point in reversed(range(winnable)):
        if verdicts[point] == "unknown":
            before, after = timeline.positions[point : point + 2]
            known.note_step(Step(before, timeline.moves[point], after))
    while 0 <= winnable < lost - 1 and (back := timeline.way_back(winnable + 1)):
        before, after = timeline.positions[winnable : winnable + 2]
        known.note_step(Step(after, back, before))
        winnable += 1
    return Bounds(winnable, lost)


def _note_the_obvious(known: KnownVerdicts, timeline: Timeline) -> None:
    # A closing card never comes back, so the positions without one are all at the end.
    if has_no_closing_card(timeline.positions[-1]):
        first = bisect_left(timeline.positions, True, key=has_no_closing_card)
        known.lost.add(timeline.positions[first])
    for position in {timeline.position, timeline.positions[-1]}:
        known.verdict_at_sight(position)
