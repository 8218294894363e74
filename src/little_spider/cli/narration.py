"""Moves in words, for someone with real cards on the table."""

from collections.abc import Iterable, Iterator

from little_spider.rules import Build, Home, Move, Position

SEES_STOCK = "The solver knows the order of the stock, which a player does not."


def narrate(position: Position, moves: Iterable[Move]) -> Iterator[str]:
    """One numbered line for each move, with its notation and the cards that it concerns."""
    for number, move in enumerate(moves, 1):
        yield f"{number:4}.  {move!s:3}  {in_words(position, move)}"
        position = position.play(move)


def in_words(before: Position, move: Move) -> str:
    after = before.play(move)
    match move:
        case Build(source, target) if not before.piles[target]:
            goal = f"to the empty pile {target + 1}"
        case Build(source, target):
            goal = f"onto {before.piles[target][-1].face} in pile {target + 1}"
        case Home(source):
            card = before.piles[source][-1]
            place = next(n for n, cards in enumerate(after.foundations, 1) if card in cards)
            goal = f"to foundation {place}"
        case _:
            dealt = before.stock[: len(before.stock) - len(after.stock)]
            return "Deal " + " ".join(card.face for card in dealt)
    return f"{before.piles[source][-1].face:>3} from pile {source + 1} {goal}"
