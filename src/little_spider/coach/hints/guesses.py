"""A sensible move where no win is known."""

from little_spider.rules import Build, Home, Position, Step, has_no_closing_card
from little_spider.strategy.ways import nearest_first

MAX_POSITIONS = 800

# Penalties, counted in moves, for a way that ends by sending a card home, by emptying a pile, or
# with no move left.
HURRY = 1
EMPTYING = 2
DEAD_END = 3


def guess(position: Position) -> list[Step]:
    """The cheapest way to a move that cannot be taken back, or nothing if none is in sight.

    Guesses never loop. Each step along the way makes the cheapest way cheaper, and its last step
    leaves every position before it behind for good.
    """
    best: list[Step] = []
    best_cost = float("inf")
    for count, way in enumerate(nearest_first(position, lambda step: not step.is_final)):
        if len(way) >= best_cost:
            break
        if count > MAX_POSITIONS:
            # A way that may not be the cheapest could be contradicted by the next guess.
            return []
        last = way[-1]
        if last.is_final and not _is_fatal(last) and len(way) + _drawback(last) < best_cost:
            best, best_cost = list(way), len(way) + _drawback(last)
    return best


def _is_fatal(step: Step) -> bool:
    return has_no_closing_card(step.after) and not has_no_closing_card(step.before)


def _drawback(step: Step) -> int:
    _, move, after = step
    if after.is_won:
        return 0
    if not after.legal_moves():
        return DEAD_END
    if isinstance(move, Build | Home) and not after.piles[move.source]:
        return EMPTYING
    return HURRY if isinstance(move, Home) else 0
