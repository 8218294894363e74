"""The lower bound that the solver's lines are measured against."""

from benchmarks.line_bound import fewest_moves
from tests.rules.games import board
from tests.solver.naive import can_be_won, small_position


def shortest_line(position):
    layer, seen, length = {position}, {position}, 0
    while not any(here.is_won for here in layer):
        layer = {here.play(move) for here in layer for move in here.legal_moves()} - seen
        seen, length = seen | layer, length + 1
    return length


def test_no_line_is_shorter_than_the_bound_and_most_small_wins_meet_it():
    positions = [p for p in map(small_position, range(600)) if sum(map(len, p.piles)) < 8]
    gaps = [shortest_line(p) - fewest_moves(p) for p in positions if not p.stock and can_be_won(p)]
    assert len(gaps) > 200
    assert min(gaps) == 0
    assert gaps.count(0) > len(gaps) * 0.8


def test_two_piles_that_block_each_other_cost_a_move():
    assert fewest_moves(board("JS 3H KC AD", {1: "QS AH", 2: "2H KS"})) == 4 + 1
