"""The lower bound that the solver's lines are measured against."""

from benchmarks.line_bound import fewest_moves
from tests.rules.games import board
from tests.solver.naive import can_be_won, shortest_win, small_position


def test_no_line_is_shorter_than_the_bound_and_most_small_wins_meet_it():
    positions = [p for p in map(small_position, range(300)) if sum(map(len, p.piles)) < 8]
    gaps = [shortest_win(p) - fewest_moves(p) for p in positions if not p.stock and can_be_won(p)]
    assert len(gaps) > 100
    assert min(gaps) == 0
    assert gaps.count(0) > len(gaps) * 0.8


def test_two_piles_that_block_each_other_cost_a_move():
    assert fewest_moves(board("JS 3H KC AD", {1: "QS AH", 2: "2H KS"})) == 4 + 1
