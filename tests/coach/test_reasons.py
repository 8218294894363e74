"""Why a move lost, and which moves do, against brute force."""

from collections import Counter
from random import Random

import pytest

from lab.endgames import endgame
from lab.local_backend import LocalBackend
from little_spider.coach import Cause, Coach, Level
from little_spider.content import puzzles
from little_spider.notation import parse_board
from little_spider.rules import PACK, RULE_SETS, Position, replay, rule_set
from tests.coach.asking import MISTAKE, SHORTENED, final
from tests.coach.brute_force import check_better_line, check_reason, continuations
from tests.playing import timeline_of
from tests.sampling import by_effort
from tests.small_game import BOARD, winning_line
from tests.solver.naive import can_be_won, small_position

CARDS = {str(card): card for card in PACK}
GENERAL = Cause.CLOSING_CARD, Cause.NO_CLOSING_CARD, Cause.EXHAUSTED


def checked_cause(solver, position, move):
    """The cause that the review gives for this losing move, if brute force can check it."""
    timeline, coach = timeline_of(position, [move]), Coach(solver)
    later = continuations(timeline.position, 300)
    if later is None:
        return None
    review = final(coach.review, timeline)
    assert review.losing_move == 1
    check_reason(timeline.step(1), review.explanation, later)
    better = check_better_line(timeline.step(1), review.better_line, later)
    assert review.better_line.steps[0].move == review.better
    assert review.better_line.was_ruled_out or review.explanation.cause in GENERAL
    assert replay(better, solver.search(better, Level.QUICK).result.result().moves).is_won
    return review.explanation.cause


def test_every_reason_for_a_puzzles_trap_is_true(solver):
    causes = Counter(
        checked_cause(solver, parse_board(puzzle.board), trap)
        for puzzle in list(puzzles().values())[:: by_effort(23, 2)]
        for trap in puzzle.traps.split()
    )
    assert causes.total() - causes[None] > by_effort(20, 200)
    assert set(causes) >= {Cause.CLOSING_CARD, Cause.ONLY_PLACE, Cause.LOWER_ROW, Cause.BURIED}


def test_every_reason_in_random_endings_is_true(solver):
    causes = Counter()
    rare = [71, 77, 90, 198, 244, 288, 456]  # Few endings have any cause but a buried card.
    for seed in by_effort([*range(20), *rare], range(600)):
        position = endgame(Random(seed), list(RULE_SETS)[seed % 2], 6 + seed % 9)
        analysis = final(Coach(solver).analyse, timeline_of(position))
        for move, verdict in analysis.moves.items():
            if (analysis.verdict, verdict) == ("winnable", "unwinnable"):
                causes[checked_cause(solver, position, move)] += 1
    assert set(causes) >= {Cause.NO_MOVES, Cause.NEVER_HOME, Cause.BURIED, Cause.ONLY_PLACE}


def test_the_card_sent_home_too_soon_is_named_with_the_one_that_needed_it(solver):
    why = final(Coach(solver).review, MISTAKE).explanation
    assert (why.cause, why.cards, why.other) == (Cause.ONLY_PLACE, (CARDS["QS"],), CARDS["KC"])


def test_choosing_the_colours_can_leave_no_closing_card(solver):
    clubs, diamonds, hearts, spades = (PACK[n : n + 13] for n in range(0, 52, 13))
    piles = (clubs[-1:], clubs[-2::-1], spades[::-1], diamonds, hearts, (), (), ())
    position = Position(rule_set("classic"), ((),) * 4, piles)
    why = final(Coach(solver).review, timeline_of(position, ["1f"])).explanation
    assert why.cause == Cause.NO_CLOSING_CARD


def test_a_survey_that_was_cut_short_says_never_of_no_card():
    hasty = LocalBackend(SHORTENED | {Level.SURVEY: SHORTENED[Level.SURVEY]._replace(positions=1)})
    why = final(Coach(hasty).review, MISTAKE).explanation
    assert (why.cause, why.cards) == (Cause.EXHAUSTED, ())


def test_the_verdict_of_every_move_is_that_of_brute_force(solver):
    kinds = Counter()
    for position in map(small_position, range(by_effort(150, 400))):
        if sum(map(len, position.piles)) + len(position.stock) > by_effort(6, 9):
            continue
        analysis = final(Coach(solver).analyse, timeline_of(position))
        names = {True: "winnable", False: "unwinnable"}
        expected = {move: names[can_be_won(position.play(move))] for move in position.legal_moves()}
        assert (analysis.verdict, analysis.moves) == (names[can_be_won(position)], expected)
        assert analysis.uses_stock == bool(position.stock)
        kinds[frozenset(expected.values())] += 1
    assert kinds[frozenset(names.values())] > by_effort(5, 20)


@pytest.mark.parametrize("played", range(7))
def test_moves_that_no_search_decides_are_unknown(manual, played):
    timeline = timeline_of(parse_board(BOARD), winning_line()[:played])
    coach = Coach(manual, winning_line())
    while (analysis := coach.analyse(timeline)).search:
        manual.answer("unknown")
    assert analysis.moves[winning_line()[played]] == "winnable"
    searched = {search.position for search in manual.searches}
    for move, verdict in analysis.moves.items():
        assert (verdict == "unknown") == (timeline.position.play(move) in searched)
