"""Moves, cards and piles by the names that hosts know them by."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from little_spider.rules import Build, Card, Home, Move, Position
from little_spider.rules.dealing import PLACES
from little_spider.rules.steps import moved_card, steps
from little_spider.shapes import ALIAS


@dataclass(frozen=True)
class MoveView:
    move: str
    source: str = field(metadata={ALIAS: "from"})
    to: str | None
    card: str | None


def pile_name(pile: int) -> str:
    return str(pile + 1)


def move_view(position: Position, move: Move) -> MoveView:
    card = moved_card(position, move)
    match move:
        case Build(source, target):
            return MoveView(str(move), pile_name(source), pile_name(target), str(card))
        case Home(source, named):
            foundation = position.homes(source)[0] if named is None else named
            return MoveView(str(move), pile_name(source), PLACES[foundation], str(card))
    return MoveView(str(move), "stock", None, None)


def line_view(position: Position, moves: Iterable[Move]) -> list[MoveView]:
    return [move_view(before, move) for before, move, _ in steps(position, moves)]


def card_names(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))
