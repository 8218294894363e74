"""The shipped puzzles."""

from collections import Counter

import pytest

from lab.puzzles import is_natural, shape_of
from little_spider.activities.puzzle import ENDING_THEMES, LEVELS, THEMES
from little_spider.coach import Level
from little_spider.content import puzzles
from little_spider.notation import parse_board
from little_spider.rules import Build, Home
from little_spider.rules.cards import suit_from
from little_spider.rules.finish import finishing_moves
from little_spider.strategy import PRINCIPLES
from tests.coach.brute_force import closing, continuations, is_better_by, reaches_home
from tests.playing import timeline_of
from tests.sampling import by_effort

ENDINGS = [puzzle for puzzle in puzzles().values() if not puzzle.keep]
LONG = [puzzle for puzzle in puzzles().values() if puzzle.keep]
STRIDE = by_effort(8, 1)
SAMPLE = ENDINGS[::STRIDE] + LONG[::STRIDE]


def natural_step(puzzle):
    return timeline_of(parse_board(puzzle.board), puzzle.traps.split()[:1]).step(1)


def test_there_are_enough_and_every_level_has_every_theme():
    kinds = Counter((puzzle.level, puzzle.group) for puzzle in puzzles().values())
    assert len(ENDINGS) == 600
    assert len(LONG) >= 200
    assert set(kinds) == {(level, theme) for level in LEVELS for theme in THEMES}


def test_the_sample_has_every_level_and_every_theme():
    assert {puzzle.level for puzzle in SAMPLE} == set(LEVELS)
    assert {puzzle.group for puzzle in SAMPLE} == set(THEMES)


def test_every_solution_takes_more_than_sending_cards_home():
    for puzzle in SAMPLE:
        position = parse_board(puzzle.board)
        assert not finishing_moves(position)


def test_every_trap_loses_and_the_first_is_a_natural_move(solver):
    for puzzle in SAMPLE:
        assert puzzle.keep or is_natural(natural_step(puzzle))
        for after in map(parse_board(puzzle.board).play, puzzle.traps.split()):
            assert solver.search(after, Level.LONG).result.result().verdict == "unwinnable"


def test_no_two_are_the_same_ending_in_other_suits():
    alike = by_effort([puzzle for puzzle in ENDINGS if puzzle.level == 1], ENDINGS)
    assert len({shape_of(parse_board(puzzle.board)) for puzzle in alike}) == len(alike) > 100


def hurries_home(step):
    return isinstance(step.move, Home)


def stacks_in_the_wrong_order(step):
    if not isinstance(step.move, Build):
        return False
    under, top = step.after.piles[step.move.target][-2:]
    order = next(suit_from(f[0]) for f in step.after.foundations if f[0].suit == top.suit)
    return under in order[: order.index(top)]


def strands_a_card_in_the_lower_row(step):
    later = continuations(step.after, 100_000)
    cards = (card for pile in step.after.piles[4:] for card in pile)
    return any(not any(reaches_home(here, card) for here in later) for card in cards)


def takes_the_last_closing_card(step):
    return closing(step.before) == [step.card] and not closing(step.after)


TESTS = {
    "keep": hurries_home,
    "reverse": stacks_in_the_wrong_order,
    "lower_row": strands_a_card_in_the_lower_row,
    "closing": takes_the_last_closing_card,
}


@pytest.mark.parametrize("theme", ENDING_THEMES)
def test_the_theme_is_true_of_the_natural_move(theme):
    tagged = [puzzle for puzzle in ENDINGS if puzzle.group == theme][:: by_effort(15, 1)]
    assert tagged
    assert [puzzle.id for puzzle in tagged if not TESTS[theme](natural_step(puzzle))] == []


@pytest.mark.parametrize("principle", [it.name for it in PRINCIPLES])
def test_a_principle_has_openings_and_middle_games_whose_trap_breaks_it(principle):
    tagged = [puzzle for puzzle in LONG if puzzle.group == principle]
    starts = [parse_board(puzzle.board) for puzzle in tagged]
    sizes = [sum(map(len, start.piles)) for start in starts]
    assert len(tagged) >= 20
    assert 24 <= min(sizes) < 38 <= max(sizes)
    for puzzle, start in zip(tagged, starts, strict=True):
        trapped = start.play(puzzle.traps.split()[0])
        assert is_better_by(principle, start.play(puzzle.solution[0]), trapped)
        assert principle in ("go_home", "clean_piles") or is_better_by(principle, start, trapped)


def test_a_long_puzzles_solution_has_as_many_one_way_moves_as_it_asks_for():
    for puzzle in LONG[::STRIDE]:
        timeline = timeline_of(parse_board(puzzle.board), puzzle.solution[:40])
        assert len(timeline.one_way_steps()) >= puzzle.keep
