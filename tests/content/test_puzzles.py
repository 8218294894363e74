"""The shipped puzzles."""

from collections import Counter

from lab.puzzles import is_natural, shape_of, theme_of
from little_spider.activities.puzzle import LEVELS, THEMES
from little_spider.coach import Level
from little_spider.content import puzzles
from little_spider.notation import parse_board
from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import steps
from little_spider.strategy.techniques import Technique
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


def test_the_theme_is_the_technique_that_the_solution_opens_with():
    assert [it.id for it in SAMPLE if theme_of(it.start, it.line) != it.group] == []
    assert set(THEMES) == set(Technique)


def test_a_long_puzzles_solution_has_as_many_one_way_moves_as_it_asks_for():
    for puzzle in LONG[::STRIDE]:
        assert sum(step.is_final for step in steps(puzzle.start, puzzle.line[:40])) >= puzzle.keep
