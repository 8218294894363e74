import os
import subprocess
import sys

import numba
import numpy as np
import pytest

from little_spider import deal
from little_spider.solver.kernels.board import MAX_MOVES, list_moves, play
from little_spider.solver.packing import _possible_bases, _suit_order, pack, unpack_move
from tests.processes import PATIENCE_SECONDS
from tests.rules.games import random_game
from tests.shared import ROOT
from tests.solver.naive import ALL_RULES


@numba.njit
def successors(board):
    moves = np.empty(MAX_MOVES, np.int64)
    listed = [(move, board.copy()) for move in moves[: list_moves(board, moves)]]
    for move, after in listed:
        play(after, move)
    return listed


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_kernels_make_the_moves_of_the_plain_rules(rules):
    for number in range(1, 5 if "+" in rules else 81):
        for position in random_game(deal(number, rules), seed=number, moves=60):
            made = set()
            for bases in _possible_bases(position):
                board = pack(position, bases, order := _suit_order(position, bases))
                for code, after in successors(np.frombuffer(bytearray(board), np.int8)):
                    made.add(move := unpack_move(position, bases, code))
                    assert pack(position.play(move), bases, order) == after.tobytes(), position
            assert made == set(position.legal_moves()), position


CHECKED = """
from functools import partial
from little_spider import deal, solve
from little_spider.players import model, play_game
from little_spider.solver import engine
from tests.rules.games import board
from tests.sampling import by_effort
from tests.solver.naive import colours_open, one_suit_left, small_position

is_thorough = by_effort(False, True)  # Each library takes ten seconds to compile in this way.
solve = partial(solve, shorten=is_thorough)
engine.load(["deciding"], lambda: print("compiling"))
crowded = board("AS AC KH KD", {1: "KS KC AH AD 2S 2C QH QD " + " ".join(
    rank + suit for rank in "3456789TJ" for suit in "SCHD" if rank + suit not in ("3S", "4S")
) + " QS QC 2H 2D", 2: "4S 3S"})
positions = [crowded, *map(small_position, range(200)), *map(one_suit_left, range(20))]
positions += map(colours_open, range(20))
for position in [*positions, *(deal(n, r) for n in range(40, 60) for r in ("open", "classic"))]:
    for budget in (1, 300, 40_000):
        solve(position, positions=budget)
for rules in ("open+fill", "classic+free-lower-row+no-wrap+fill"):
    solve(deal(1, rules), positions=40_000)
for position in [*positions[:40], deal(51), deal(51, "classic")] if is_thorough else []:
    for name in ("random", "greedy", "plain-50", "trained-50"):
        play_game(model(name), position)
print(solve(deal(51), positions=10**6).verdict)
"""


def test_the_solver_stays_within_its_arrays_and_needs_no_writable_cache(tmp_path):
    """Numba is made to print as it compiles, too, which must not be taken for code."""
    (blocked := tmp_path / "a file").touch()
    settings = {"BOUNDSCHECK": "1", "CACHE_DIR": str(blocked), "DUMP_BYTECODE": "1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", CHECKED],
        cwd=ROOT,
        env=os.environ | {f"NUMBA_{name}": value for name, value in settings.items()},
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert printed.split() == ["compiling", "winnable"]
