"""A slip: a move that made a winnable game unwinnable, which the table told the player of."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from little_spider.notation import LINE_BREAK, parse_board
from little_spider.rules import Move, Position
from little_spider.rules.cards import are_neighbours
from little_spider.rules.position import Pile
from little_spider.rules.timeline import Timeline

# A game stops noting slips at this much text, which is some 400 of them.
MAX_SLIPS_TEXT = 64_000


@dataclass(frozen=True)
class Slip:
    """`board` is the last position known to be winnable, and `moves` lead from it to the first one
    known to be lost. That is one move, unless the coach could not decide the positions between.
    `number` is that of the first of them, counted from the start of the game."""

    number: int
    board: str
    moves: str

    @staticmethod
    def between(timeline: Timeline, winnable: int, lost: int) -> Slip:
        board = str(timeline.positions[winnable]).replace("\n", LINE_BREAK)
        return Slip(winnable + 1, board, " ".join(map(str, timeline.moves[winnable:lost])))

    def timeline(self) -> Timeline:
        """Raises ValueError if the slip is damaged."""
        moves = tuple(map(Move.parse, self.moves.split()))
        start = parse_board(self.board.replace(LINE_BREAK, "\n"))
        return Timeline(tuple(accumulate(moves, Position.play, initial=start)), moves, len(moves))

    @cached_property
    def places(self) -> set[object]:
        """Two slips that share a place are the same slip."""
        return set(map(_place, self.timeline().positions[:-1]))


def _place(position: Position) -> object:
    """What no shuffling changes, and every one-way move does: the foundations, the stock, and each
    pile up to its last break."""
    return position.foundations, position.stock, tuple(map(_fixed_part, position.piles))


def _fixed_part(pile: Pile) -> Pile:
    while len(pile) > 1 and are_neighbours(pile[-1], pile[-2]):
        pile = pile[:-1]
    return pile


def read_slips(text: str) -> list[Slip]:
    """They are stored one to a line. If any of the text is damaged, there are none."""
    with suppress(ValueError):
        rows = (line.split(";") for line in text.splitlines())
        slips = [Slip(int(number), board, moves) for number, board, moves in rows]
        if all(slip.places for slip in slips):
            return slips
    return []


def with_slips(text: str | None, slips: Iterable[Slip]) -> str:
    """The stored text, unless it is damaged, with those of the slips that it does not have yet."""
    known = read_slips(text or "")
    text = text if text and known else ""
    for slip in slips:
        line = f"{slip.number};{slip.board};{slip.moves}\n"
        if len(text + line) <= MAX_SLIPS_TEXT and is_new(slip, known):
            text, known = text + line, [*known, slip]
    return text


def is_new(slip: Slip, known: list[Slip]) -> bool:
    return slip not in known and all(slip.places.isdisjoint(other.places) for other in known)
