import os
import subprocess
import sys

import numba
import numpy as np
import pytest

from little_spider import deal
from little_spider.solver.kernels.board import MOST_MOVES, list_moves, play
from little_spider.solver.packing import VIEWS, roots_of, unpack_move
from tests.processes import PATIENCE_SECONDS
from tests.rules.games import random_game
from tests.shared import ROOT


@numba.njit
def successors(board):
    moves = np.empty(MOST_MOVES, np.int64)
    listed = [(move, board.copy()) for move in moves[: list_moves(board, moves)]]
    for move, after in listed:
        play(after, move)
    return listed


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_the_kernels_make_the_moves_of_the_plain_rules(rules):
    for number in range(1, 81):
        view = number % VIEWS
        for position in random_game(deal(number, rules), seed=number, moves=60):
            made = set()
            for board, bases in roots_of(position, view):
                for code, after in successors(board):
                    move = unpack_move(position, bases, code)
                    made.add(move)
                    packed = {
                        root.bases: root.board for root in roots_of(position.play(move), view)
                    }
                    assert packed[bases].tolist() == after.tolist(), (position, move)
            assert made == set(position.legal_moves()), position


CHECKED = """
from numba.core import caching

def refuse(self):
    raise PermissionError

caching._CacheLocator.ensure_cache_path = refuse

from little_spider import deal, solve
from little_spider.solver import warm_up
from tests.rules.games import board
from tests.solver.naive import one_suit_left, small_position

warm_up(lambda: print("compiling"))
crowded = board("AS AC KH KD", {1: "KS KC AH AD 2S 2C QH QD " + " ".join(
    rank + suit for rank in "3456789TJ" for suit in "SCHD" if rank + suit not in ("3S", "4S")
) + " QS QC 2H 2D", 2: "4S 3S"})
positions = [crowded, *map(small_position, range(200)), *map(one_suit_left, range(20))]
for position in [*positions, *(deal(n, r) for n in range(40, 60) for r in ("open", "classic"))]:
    for budget in (1, 300, 40_000):
        solve(position, positions=budget)
print(solve(deal(51), positions=10**6).verdict)
"""


def test_the_solver_stays_within_its_arrays_and_needs_no_writable_cache():
    printed = subprocess.check_output(
        [sys.executable, "-c", CHECKED],
        cwd=ROOT,
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert printed.split() == ["compiling", "winnable"]
