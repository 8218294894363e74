"""A winning line in half of what its notation takes to download.

Each move is one digit: its place among the legal moves. The foundation moves that finish the game
are left out, since they can be worked out again. `lab.entries` packs the lines.
"""

import string
from functools import cache

from little_spider.rules import Move, Position
from little_spider.rules.finish import finishing_moves

DIGITS = string.digits + string.ascii_letters


@cache
def unpack_line(position: Position, digits: str) -> tuple[Move, ...]:
    moves: list[Move] = []
    for digit in digits:
        moves.append(in_order(position, moves[-1] if moves else None)[DIGITS.index(digit)])
        position = position.play(moves[-1])
    return *moves, *(finishing_moves(position) or ())


def in_order(position: Position, last: Move | None) -> list[Move]:
    """Repeating the last move is by far the likeliest, so it comes first and compresses well."""
    return sorted(position.legal_moves(), key=lambda move: (move != last, str(move)))
