"""A winning line in half of what its notation takes to download.

Each move is one digit: its place among the legal moves. The foundation moves that finish the game
are left out, since they can be worked out again.
"""

import string
from collections.abc import Iterable
from functools import cache

from little_spider.rules import Home, Move, Position
from little_spider.rules.finish import finishing_moves

_DIGITS = string.digits + string.ascii_letters


def pack_line(position: Position, line: Iterable[Move]) -> str:
    moves, digits, last = list(line), [], None
    while moves and isinstance(moves[-1], Home) and moves[-1].foundation is None:
        moves.pop()
    for move in moves:
        digits.append(_DIGITS[_in_order(position, last).index(move)])
        position, last = position.play(move), move
    return "".join(digits)


@cache
def unpack_line(position: Position, digits: str) -> tuple[Move, ...]:
    moves: list[Move] = []
    for digit in digits:
        moves.append(_in_order(position, moves[-1] if moves else None)[_DIGITS.index(digit)])
        position = position.play(moves[-1])
    return *moves, *(finishing_moves(position) or ())


def _in_order(position: Position, last: Move | None) -> list[Move]:
    """Repeating the last move is by far the likeliest, so it comes first and compresses well."""
    return sorted(position.legal_moves(), key=lambda move: (move != last, str(move)))
