"""Under the classic rules, the coach keeps what a player can see apart from the stock's order."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from little_spider.coach import Cause, Coach, Level
from little_spider.rules import Deal, deal, replay
from tests.coach.asking import final
from tests.playing import ManualSolver, timeline_of
from tests.sampling import by_effort


def fair_play(position):
    """The fair hints until the stock is out."""
    moves = []
    while position.stock:
        moves.append(Coach(ManualSolver()).hint(timeline_of(position)).move)
        position = position.play(moves[-1])
    return moves


def verdict_of(solver, position):
    return solver.search(position, Level.LONG).result.result().verdict


def test_a_fair_hint_that_lost_is_called_bad_luck_and_a_peek_keeps_the_win(solver):
    start, coach = deal(404, "classic"), Coach(solver)
    hint = coach.hint(timeline_of(start))
    assert not hint.is_bad_luck
    assert final(coach.judge, timeline_of(start)).verdict == "winnable"
    judged = final(coach.judge, timeline_of(start, [hint.move]))
    assert (judged.verdict, judged.is_bad_luck, judged.uses_stock) == ("unwinnable", True, True)

    undone = timeline_of(start, [hint.move], cursor=0)
    assert coach.hint(undone) == replace(hint, is_bad_luck=True)
    assert final(coach.review, undone).explanation.cause == Cause.BAD_LUCK
    peek = final(coach.hint, undone, peek=True)
    assert (peek.basis, peek.uses_stock) == ("proof", True)
    assert verdict_of(solver, start.play(peek.move)) == "winnable"


def test_the_fair_move_and_its_goal_ignore_all_that_the_coach_has_learned(solver):
    for number in (2, 404):
        start, coach = deal(number, "classic"), Coach(solver)
        moves = fair_play(start)
        for cursor in range(len(moves)):
            timeline = timeline_of(start, moves, cursor)
            final(coach.analyse, timeline)
            stock = timeline.position.stock
            other = replace(timeline.position, stock=tuple(Random(1).sample(stock, len(stock))))
            hint = replace(coach.hint(timeline), is_bad_luck=False)
            assert hint == Coach(ManualSolver()).hint(timeline_of(other))


def test_a_review_tells_bad_luck_from_bad_play(solver):
    causes = Counter()
    starts = [deal(number, "classic") for number in (*range(1, 50, by_effort(4, 1)), 404)]
    for start, is_fair in product(starts, (False, True)):
        timeline = timeline_of(start, fair_play(start) if is_fair else [Deal()] * 6)
        coach = Coach(solver)
        review = final(coach.review, timeline)
        assert review.uses_stock
        if not review.losing_move:
            continue
        before, move, _ = timeline.step(review.losing_move)
        fair, cause = fair_play(before), review.explanation.cause
        causes[cause] += 1
        assert cause == Cause.BAD_LUCK or not is_fair
        assert verdict_of(solver, before.play(review.better)) == "winnable"
        if verdict_of(solver, replay(before, fair)) == "winnable":
            assert (cause, review.better) == (Cause.AGAINST_THE_ODDS, fair[0])
        else:
            assert cause == Cause.BAD_LUCK
        just_lost = replace(timeline, cursor=review.losing_move)
        assert coach.judge(just_lost).is_bad_luck == (move == fair[0])
    assert set(causes) == {Cause.BAD_LUCK, Cause.AGAINST_THE_ODDS}
