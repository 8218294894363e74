"""How the coach reasons, with a solver that answers only when told to."""

from dataclasses import astuple

import pytest

from little_spider.coach import Coach
from little_spider.notation import parse_board
from little_spider.rules import Move, deal
from little_spider.rules.steps import take_back
from tests.playing import catalogued, irreversible_moves, timeline_of
from tests.small_game import BOARD, winning_line


def shuffles(position, count):
    """Moves that can be taken back, to positions that are new while there are any."""
    moves, seen = [], {position}
    for _ in range(count):
        reversible = [m for m in position.legal_moves() if take_back(m, position.play(m))]
        if not reversible:
            break
        moves.append(min(reversible, key=lambda move: position.play(move) in seen))
        seen.add(position := position.play(moves[-1]))
    return moves


@pytest.fixture
def start():
    return deal(catalogued()[0])


@pytest.fixture
def line():
    return [Move.parse(move) for move in catalogued()[1]]


def spans(review):
    return [astuple(span) for span in review.spans]


def settle(coach, manual, timeline, verdict_at):
    """Review to the end, with the solver saying what `verdict_at` does."""
    while (review := coach.review(timeline, explains=False)).search:
        manual.answer(*verdict_at(timeline.positions.index(manual.searches[-1].position)))
    return review


def test_moves_that_can_be_taken_back_keep_the_verdict_without_a_search(manual, start, line):
    for played in range(0, len(line), 7):
        wander = shuffles(timeline_of(start, line[:played]).position, 30)
        judged = Coach(manual, line).judge(timeline_of(start, line[:played] + wander))
        assert judged.verdict == "winnable"
    assert not manual.searches


def test_a_line_that_does_not_win_proves_nothing(manual, start, line):
    coach, timeline = Coach(manual, line[:20]), timeline_of(start)
    assert coach.judge(timeline).verdict == "unknown"
    manual.answer("winnable", line[:20])
    assert coach.judge(timeline).verdict == "unknown"


def test_what_leads_to_a_win_is_winnable(manual, start, line):
    judged = Coach(manual).judge(timeline_of(start, line, cursor=0))
    assert (judged.verdict, manual.searches) == ("winnable", [])


def test_what_follows_a_loss_is_lost(manual, start, line):
    coach = Coach(manual)
    coach.judge(timeline_of(start))
    manual.answer("unwinnable")
    assert coach.judge(timeline_of(start, line[:9])).verdict == "unwinnable"
    assert len(manual.searches) == 1


def test_a_position_without_moves_is_lost_at_once(manual):
    assert Coach(manual).judge(timeline_of(deal(25))).verdict == "unwinnable"


def test_searches_that_run_out_end_in_unknown_and_a_guess(manual, start):
    coach, timeline = Coach(manual), timeline_of(start)
    while coach.judge(timeline).search:
        manual.answer("unknown")
    assert [search.level for search in manual.searches] == [0, 1]
    hint = coach.hint(timeline)
    assert (hint.verdict, hint.basis, hint.moves_left) == ("unknown", "guess", None)
    assert hint.move in start.legal_moves()


def test_a_search_goes_on_through_shuffling_and_is_stopped_by_progress(manual, start, line):
    positions = timeline_of(start, line).positions
    n = next(n for n, p in enumerate(positions) if shuffles(p, 1) and irreversible_moves(p))
    coach, here = Coach(manual), positions[n]
    search = coach.judge(timeline_of(here)).search
    assert coach.judge(timeline_of(here, shuffles(here, 3))).search is search
    assert coach.judge(timeline_of(here, irreversible_moves(here)[:1])).search is not search
    assert manual.stopped == [here]


def test_an_answer_that_relies_on_the_stock_says_so(manual):
    number, line = catalogued("classic")
    coach = Coach(manual, [Move.parse(move) for move in line])
    for cursor in range(len(line)):
        timeline = timeline_of(deal(number, "classic"), line, cursor)
        assert coach.judge(timeline).uses_stock == bool(timeline.position.stock)
        assert coach.hint(timeline, peek=True).uses_stock == bool(timeline.position.stock)
        assert not coach.hint(timeline).uses_stock


def progress_points(timeline):
    return [n for n in range(1, len(timeline.positions)) if not timeline.way_back(n)]


def test_a_review_blames_the_move_between_a_proved_win_and_a_proved_loss(manual):
    timeline = timeline_of(parse_board(BOARD), [*winning_line()[:6], "3f"])
    review = settle(Coach(manual, winning_line()), manual, timeline, lambda _: ["unwinnable"])
    assert spans(review) == [(0, 6, "winnable"), (7, 7, "unwinnable")]
    assert (review.losing_move, review.last_winnable) == (7, 6)


def test_a_review_blames_nothing_across_an_undecided_stretch(manual, start, line):
    timeline = timeline_of(start, line[:40])
    lost = progress_points(timeline)[4]

    def verdict_at(point):
        return ["unwinnable" if point >= lost else "unknown"]

    review = settle(Coach(manual), manual, timeline, verdict_at)
    assert spans(review) == [(0, lost - 1, "unknown"), (lost, 40, "unwinnable")]
    assert (review.losing_move, review.last_winnable) == (None, None)


def test_a_review_halves_the_game_instead_of_searching_every_move(manual, start, line):
    timeline = timeline_of(start, line[:60])
    review = settle(Coach(manual), manual, timeline, lambda _: ["unwinnable"])
    assert spans(review) == [(0, 60, "unwinnable")]
    assert len(manual.searches) <= 6
