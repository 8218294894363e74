"""Runs one search at a time through the kernels, slice by slice, within a budget."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from little_spider.rules import Position
from little_spider.solver.budget import Budget
from little_spider.solver.kernels import forward
from little_spider.solver.kernels import tree as trees
from little_spider.solver.kernels.backward import new_backward, search_backward, won_from
from little_spider.solver.kernels.board import Board
from little_spider.solver.kernels.forward import NO_LIMIT, new_forward, search_forward
from little_spider.solver.kernels.network import Weights, new_judge
from little_spider.solver.kernels.tree import EXHAUSTED, PAUSED, Tree, new_tree, path_to, plant
from little_spider.solver.packing import Bases, roots_of
from little_spider.solver.result import Verdict

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
BYTES_PER_POSITION = trees.BYTES_PER_NODE + forward.BYTES_PER_NODE
FIXED_BYTES = 4 << 20  # the judge's memory of piles, and the frontier's lists
SMALLEST = 128  # room for the roots and one position's moves


class Beam(NamedTuple):
    """The settings of one forward search."""

    positions: int
    width: int
    crowding: int
    view: int


class Outcome(NamedTuple):
    verdict: Verdict
    bases: Bases = ()
    line: tuple[int, ...] = ()


UNKNOWN, LOST = Outcome("unknown"), Outcome("unwinnable")


@cache
def load_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as arrays:
        return Weights(**arrays)


class Searcher:
    """One worker's searches of one position. Only one search holds memory at a time."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self.position = position
        self.budget = budget
        self._judge = new_judge(load_weights())

    def forward(self, beam: Beam, longest: int = NO_LIMIT) -> Outcome:
        """Look for a win in at most `longest` moves."""
        capacity = self._capacity(beam.positions)
        tree, search = new_tree(capacity), new_forward(capacity, beam.width, beam.crowding, longest)
        bases = {plant(tree, root.board): root.bases for root in roots_of(self.position, beam.view)}
        status = self._run(tree, lambda: search_forward(tree, search, self._judge))
        if status > 0:
            root, *path = path_to(tree, status)
            return Outcome("winnable", bases[root], tuple(tree.move[path].tolist()))
        return LOST if status == EXHAUSTED and longest == NO_LIMIT else UNKNOWN

    def backward(self, positions: int) -> Outcome:
        """Try to prove the position lost from the far end, which needs the stock to be out."""
        if self.position.stock:
            return UNKNOWN
        starts = {root.board.tobytes(): root.board for root in roots_of(self.position)}
        is_lost = all(self._is_out_of_reach(start, positions) for start in starts.values())
        return LOST if is_lost else UNKNOWN

    def _is_out_of_reach(self, start: Board, positions: int) -> bool:
        tree, search = new_tree(self._capacity(positions)), new_backward(start)
        plant(tree, won_from(start))
        return self._run(tree, lambda: search_backward(tree, search)) == EXHAUSTED

    def _capacity(self, wanted: int) -> int:
        affordable = (self.budget.memory - FIXED_BYTES) // BYTES_PER_POSITION
        return max(SMALLEST, int(min(wanted, affordable, self.budget.positions_left)))

    def _run(self, tree: Tree, search_a_slice: Callable[[], int]) -> int:
        status, spent = PAUSED, self.budget.spent
        while status == PAUSED and not self.budget.is_over:
            status = search_a_slice()
            self.budget.spent = spent + int(tree.size[0])
        return status
