"""What a legal move does."""

from little_spider.rules import Build, Card, Home, Move, Position


def moved_card(position: Position, move: Move) -> Card | None:
    """The card that the move takes from a pile. A deal takes none."""
    return position.piles[move.source][-1] if isinstance(move, Build | Home) else None


def take_back(move: Move, after: Position) -> Move | None:
    """The legal move that reverses this one, if there is one."""
    if not isinstance(move, Build):
        return None
    back = Build(move.target, move.source)
    return None if after.refusal(back) else back


def home_moves(position: Position) -> list[Home]:
    return [move for move in position.legal_moves() if isinstance(move, Home)]


def pile_topped_by(position: Position, card: Card) -> int | None:
    return next((n for n, pile in enumerate(position.piles) if pile and pile[-1] == card), None)
