"""What a person at the table could see."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from little_spider.rules import PACK, Card, Colour, Dealing, Move, Position, rule_set
from little_spider.rules.position import Pile


@dataclass(frozen=True, slots=True)
class Observation:
    """The table, without the order of any card that is still to be dealt.

    During a deal by hand, `card` is the ace or king that waits for a choice. `options` is every
    legal move or choice, and `history` those made so far, all in the notation. `taken_back` has
    the moves that the player has just tried here, and was let off because they lose.
    """

    rules: str
    foundations: tuple[Pile, ...]
    piles: tuple[Pile, ...]
    aces: Colour | None
    card: Card | None
    options: tuple[str, ...]
    history: tuple[str, ...]
    taken_back: tuple[str, ...] = ()

    @staticmethod
    def of(
        table: Position | Dealing, history: Sequence[str] = (), taken_back: Sequence[str] = ()
    ) -> Observation:
        seen = table.rules.name, table.foundations, table.piles, table.aces
        if isinstance(table, Dealing):
            return Observation(*seen, table.card, table.choices, tuple(history))
        options = tuple(map(str, table.legal_moves()))
        return Observation(*seen, None, options, tuple(history), tuple(taken_back))

    @property
    def unseen(self) -> Pile:
        """The cards still to be dealt, by suit and then by rank."""
        seen = {self.card}.union(*self.foundations, *self.piles)
        return tuple(card for card in PACK if card not in seen)

    def position(self) -> Position:
        """The table as a position to try moves on. Its stock, if it has one, is `unseen`."""
        if self.card:
            raise ValueError("There is no position until the last card is dealt")
        return Position(rule_set(self.rules), self.foundations, self.piles, self.unseen)


# It answers with one of the options, or with None to give up.
Player = Callable[[Observation], Move | str | None]
