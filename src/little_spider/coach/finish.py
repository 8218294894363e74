"""Whether foundation moves alone win."""

from little_spider.coach.moves import home_moves
from little_spider.rules import Home, Move, Position


def finishing_moves(position: Position) -> list[Move] | None:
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
            return moves
    return None


def _any_home_move(position: Position) -> Home | None:
    moves = map(Home, range(len(position.piles)))
    return next((move for move in moves if not position.refusal(move)), None)
