"""A winning line in words, for someone with real cards on the table."""

from collections.abc import Iterable, Iterator

from little_spider.rules import Build, Card, Home, Move, Position

_SYMBOLS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})


def narrate(position: Position, moves: Iterable[Move]) -> Iterator[str]:
    """One numbered line for each move, with its notation and the cards that it concerns."""
    for number, move in enumerate(moves, 1):
        after = position.play(move)
        yield f"{number:4}.  {move!s:3}  {_words(position, move, after)}"
        position = after


def _words(before: Position, move: Move, after: Position) -> str:
    match move:
        case Build(source, target):
            goal = f"onto {_face(before.piles[target][-1])} in pile {target + 1}"
        case Home(source):
            card = before.piles[source][-1]
            place = next(n for n, cards in enumerate(after.foundations, 1) if card in cards)
            goal = f"to foundation {place}"
        case _:
            dealt = before.stock[: len(before.stock) - len(after.stock)]
            return "Deal " + " ".join(map(_face, dealt))
    return f"{_face(before.piles[source][-1]):>3} from pile {source + 1} {goal}"


def _face(card: Card) -> str:
    return str(card).translate(_SYMBOLS)
