"""The patience game Little Spider. The names here are the library, with those of `players` and
`gym`. Other submodules are internal."""

from little_spider.notation import parse_board
from little_spider.rules import (
    BoardError,
    Card,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    deal,
)
from little_spider.solver import Result, SolverError, Verdict, analyse, solve

__all__ = [
    "BoardError",
    "Card",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Result",
    "SolverError",
    "Verdict",
    "analyse",
    "deal",
    "parse_board",
    "solve",
]
