"""Whether foundation moves alone win."""

from functools import lru_cache

from little_spider.rules.moves import HOMES, Home, Move
from little_spider.rules.position import Position
from little_spider.rules.steps import home_moves


@lru_cache(maxsize=16)  # A table's view, its save and its verdict all ask.
def finishing_moves(position: Position) -> tuple[Move, ...] | None:
    """Foundation moves that win from here, or None if there are none to make or they fall short."""
    if position.stock:
        return None
    # Once the colours are fixed, no foundation move spoils another, so any order will do.
    openings = home_moves(position)
    for opening in openings[:1] if position.aces else openings:
        moves: list[Move] = [opening]
        reached = position.play(opening)
        while move := _any_home_move(reached):
            moves.append(move)
            reached = reached.play(move)
        if reached.is_won:
            return tuple(moves)
    return None


def _any_home_move(position: Position) -> Home | None:
    return next((move for move in HOMES if position.homes(move.source)), None)
