import pytest

from benchmarks.line_bound import fewest_moves as plain_bound
from lab.shortest.__main__ import main, shipped
from lab.shortest.search import lower_bound, shortest_line
from little_spider import deal, parse_board, solve
from little_spider.rules import replay
from little_spider.solver.proved import FILE, fewest_moves
from tests.sampling import by_effort
from tests.solver.naive import shortest_win, small_position


def test_the_line_is_as_short_as_brute_force_finds_and_the_bound_is_the_plain_one():
    above_the_bound = 0
    for position in map(small_position, range(150)):
        is_small = not position.stock and sum(map(len, position.piles)) <= by_effort(5, 9)
        if is_small and (known := solve(position, shorten=False, jobs=1).moves):
            # The moves that are known do not guide the search: only their number counts.
            line = shortest_line(position, known + known[:2], 100_000)
            assert replay(position, line).is_won
            assert len(line) == shortest_win(position)
            assert shortest_line(position, line, 10_000) is line
            assert lower_bound(position) == plain_bound(position)
            above_the_bound += len(line) > lower_bound(position)
    assert above_the_bound > 1


def test_nothing_is_claimed_where_the_positions_run_out():
    assert shortest_line(deal(51), solve(deal(51), shorten=False).moves, 100) is None
    assert fewest_moves(deal(51)) is None
    with pytest.raises(ValueError, match="stock"):
        shortest_line(deal(51, "classic"), (), 100)


def test_the_shipped_small_boards_are_proved_and_no_stored_line_beats_its_proof():
    for boards in shipped().values():
        assert all(fewest_moves(parse_board(board)) <= len(line) for board, line in boards)


def test_the_command_proves_the_same_again(tmp_path):
    main(["--boards", "5", "--positions", "100000", "--out", str(tmp_path / "proved.tsv")])
    rows = (tmp_path / "proved.tsv").read_text().splitlines()
    assert len(rows) == 1 + 5 * len(shipped())
    assert set(rows) <= set(FILE.read_text().splitlines())
