"""The ladder's boards are real games, and forgiving ones."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from lab.games import exact, wins
from lab.ladder import RECIPES, looks_shuffled
from little_spider.content import ladder
from little_spider.content.steps import STEPS
from little_spider.notation import parse_board
from little_spider.players.models import playable_root
from little_spider.rules import replay
from little_spider.rules.finish import finishing_moves


@pytest.fixture(scope="module")
def starts():
    return {name: parse_board(board.board) for name, board in ladder().items()}


def of_step(starts, step):
    return [start for name, start in starts.items() if ladder()[name].group == str(step)]


def test_each_step_has_a_hundred_boards_whose_lines_win(starts):
    assert Counter(int(board.group) for board in ladder().values()) == dict.fromkeys(STEPS, 100)
    assert all(replay(starts[name], board.solution).is_won for name, board in ladder().items())


@pytest.mark.parametrize("step", STEPS)
def test_the_boards_are_even_shuffled_unlike_each_other_and_need_building(step, starts):
    boards = of_step(starts, step)
    for start in boards:
        assert set(map(len, start.piles)) == {STEPS[step] // 8}
        assert looks_shuffled(start)
        assert not finishing_moves(start)
    pairs = [{pair for pile in start.piles for pair in pairwise(pile)} for start in boards]
    assert max(len(one & other) for one, other in combinations(pairs, 2)) <= len(pairs[0]) / 2


@pytest.mark.parametrize(("step", "needed"), [(1, 75), (2, 70), (3, 70), (4, 80), (5, 80)])
def test_a_model_that_had_no_part_in_choosing_them_wins_enough(step, needed, starts):
    player = exact(RECIPES[step].promised)
    assert sum(wins(player, playable_root(start)) for start in of_step(starts, step)) >= needed
