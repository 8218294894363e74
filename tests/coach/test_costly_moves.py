"""The moves that a review calls costly, and the principles that it says they broke."""

import pytest

from lab.reasons import timeline_of as game_of
from little_spider.coach import Coach, Level, broken_principles
from little_spider.rules import Move, deal, replay
from little_spider.strategy import PRINCIPLES
from tests.coach.asking import final
from tests.coach.brute_force import is_better_by
from tests.playing import catalogued, timeline_of
from tests.sampling import by_effort


def check(timeline, costly):
    before, _, after = step = timeline.step(costly.number)
    assert step.is_final
    assert is_better_by(costly.principle, before.play(costly.better), after)
    if costly.principle not in ("go_home", "clean_piles"):
        assert is_better_by(costly.principle, before, after)


def test_each_is_before_the_loss_and_broke_its_principle_and_the_better_move_wins(solver):
    named = 0
    for number in range(1, by_effort(5, 13)):
        timeline, coach = game_of("plain-10", number), Coach(solver)
        review = final(coach.review, timeline, explains=False)
        found = final(coach.costly_moves, timeline).moves
        assert len(found) <= 3
        assert [it.number for it in found] == sorted({it.number for it in found})
        for costly in found:
            check(timeline, costly)
            assert all(
                costly.number < it.first for it in review.spans if it.verdict == "unwinnable"
            )
            if costly.number <= (review.last_winnable or 0):
                after = timeline.positions[costly.number - 1].play(costly.better)
                assert replay(after, solver.search(after, Level.LONG).result.result().moves).is_won
                named += 1
    assert named >= by_effort(2, 5)


def settle(manual, timeline, verdict="unknown"):
    """The model gets nowhere from the game's positions and wins from all others, which the solver
    gives this verdict."""
    coach, manual.progress = Coach(manual), lambda it: float(it not in timeline.positions)
    while (found := coach.costly_moves(timeline)).search:
        if not found.search.done():
            manual.answer(verdict)
    return found.moves


@pytest.fixture
def game():
    number, line = catalogued()
    return deal(number), [Move.parse(move) for move in line]


def test_an_undecided_game_gets_them_and_so_does_a_won_one(manual, game):
    start, line = game
    for timeline in timeline_of(start, line[:30]), timeline_of(start, line):
        found = settle(manual, timeline)
        assert found
        for costly in found:
            check(timeline, costly)


def test_a_move_that_is_proved_to_lose_is_never_called_better(manual, game):
    start, line = game
    assert not settle(manual, timeline_of(start, line[:30]), verdict="unwinnable")


def test_a_game_that_was_lost_from_the_start_has_none(solver):
    timeline = timeline_of(deal(1), ["63"])
    assert not final(Coach(solver).costly_moves, timeline).moves


def test_the_principles_that_a_game_broke_are_found_without_a_search():
    broken = [broken_principles(game_of("plain-10", number)) for number in range(1, 21)]
    assert max(map(len, broken)) == 3
    assert {it.name for it in PRINCIPLES} >= set().union(*broken)
    assert len(set().union(*broken)) >= 4
    assert broken_principles(timeline_of(deal(1))) == []
