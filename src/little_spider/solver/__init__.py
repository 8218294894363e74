"""The solver: plain functions in front, Numba kernels behind. Numba is imported on first use."""

from little_spider.solver.many import solve_many
from little_spider.solver.result import Result, Verdict
from little_spider.solver.solving import solve
from little_spider.solver.warming import warm_up

# Stored with a study's results. Raise it when the search or the weights change.
VERSION = "1"

__all__ = ["VERSION", "Result", "Verdict", "solve", "solve_many", "warm_up"]
