"""The solver: plain functions in front, and compiled kernels behind, which load on first use."""

from little_spider.solver.analysing import analyse
from little_spider.solver.result import Result, SolverError, Verdict
from little_spider.solver.solving import solve, warm_up

# Stored with a study's results. Raise it when the search or the weights change.
VERSION = "5"

__all__ = ["VERSION", "Result", "SolverError", "Verdict", "analyse", "solve", "warm_up"]
