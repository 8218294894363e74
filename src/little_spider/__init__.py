"""The patience game Little Spider. The names here are the library; submodules are internal."""

from little_spider.rules import (
    BoardError,
    Card,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    deal,
    parse_board,
)
from little_spider.solver import Result, Verdict, solve

__all__ = [
    "BoardError",
    "Card",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Result",
    "Verdict",
    "deal",
    "parse_board",
    "solve",
]
