"""Another set-up for a deal that cannot be won."""

import pytest

from little_spider.coach import Coach, Level
from little_spider.rules import SET_UPS, deal, replay
from tests.coach.asking import final
from tests.playing import timeline_of


def every_start(number):
    return [deal(f"{number}{set_up}") for set_up in SET_UPS]


@pytest.mark.parametrize(("number", "aces"), [(937283, "red"), (242930, "red"), (949500, "black")])
def test_a_deal_that_is_dead_with_the_colour_chosen_gets_a_set_up_that_wins(solver, number, aces):
    coach, timeline = Coach(solver), timeline_of(deal(number, aces=aces))
    assert final(coach.judge, timeline).verdict == "unwinnable"
    other = final(coach.alternative, timeline, every_start(number))
    assert other.verdict == "winnable"
    line = solver.search(other.start, Level.LONG).result.result().moves
    assert replay(other.start, line).is_won


def test_none_is_offered_where_all_are_dead(solver):
    other = final(Coach(solver).alternative, timeline_of(deal(198423)), every_start(198423))
    assert (other.verdict, other.start) == ("unwinnable", None)


def test_an_undecided_set_up_is_neither_offered_nor_called_dead(manual):
    coach, timeline, starts = Coach(manual), timeline_of(deal(937283)), every_start(937283)
    while (other := coach.alternative(timeline, starts)).search:
        is_first = manual.searches[-1].position == manual.searches[0].position
        manual.answer("unknown" if is_first else "unwinnable")
    assert (other.verdict, other.start) == ("unknown", None)
    *quick, last = (search.level for search in manual.searches)
    assert (set(quick), last) == ({Level.QUICK}, Level.LONG)
