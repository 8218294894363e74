"""Two ways to show cards: printed for the eye, and in sentences for the ear."""

import os
import sys
from collections.abc import Iterator
from typing import TextIO

from little_spider.coach import moved_card
from little_spider.games import Game
from little_spider.rules import Card, Position
from little_spider.rules.cards import RANKS
from little_spider.rules.position import (
    FIRST_LOWER_PILE,
    FOUNDATIONS,
    PILES,
    deals_left,
    is_built_up,
    wanted_by,
)
from little_spider.terminal.words import Words, capitalised

# Dark ink on a white card reads well on a terminal of any colour.
_INKS = {"S": 16, "C": 16, "H": 160, "D": 160}
_FOUR_INKS = _INKS | {"C": 28, "D": 26}
_PAPER = 231


def has_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return False
    if sys.platform == "win32":
        os.system("")  # Running any command makes the console obey escape codes.
    return True


class Spoken:
    """Whole words, and after a move only what it changed."""

    def __init__(self, say: Words) -> None:
        self.say = say

    def card(self, card: Card) -> str:
        rank, suit = RANKS[card.rank - 1], card.suit
        names = {"rank": self.say(f"cards.ranks.{rank}"), "suit": self.say(f"cards.suits.{suit}")}
        return self.say("cards.name", **names)

    def table(self, position: Position) -> Iterator[str]:
        yield from (self.pile(position, pile) for pile in range(PILES))
        for number, cards in enumerate(position.foundations, 1):
            name = capitalised(self.say("places.foundation", number=number))
            top = self.card(cards[-1]) if cards else self.say("speech.empty")
            yield f"{name}: {top}, {self._prospect(position, number - 1)}."
        yield from self._stock(position)

    def after_move(self, game: Game) -> Iterator[str]:
        if not game.last_move or not (card := moved_card(*game.last_move)):
            yield from self.table(game.position)
            return
        before, now = game.last_move[0], game.position
        for pile in range(PILES):
            if before.piles[pile] != now.piles[pile]:
                yield self.pile(now, pile, depth=1)
        if before.foundations != now.foundations:
            yield capitalised(self.say("moves.home", card=self.card(card))) + "."

    def pile(self, position: Position, pile: int, depth: int | None = None) -> str:
        top, *buried = [self.card(card) for card in position.piles[pile][::-1][:depth]] or [""]
        name = capitalised(self.say("places.pile", number=pile + 1))
        under = self.say("speech.buried", count=len(buried), cards=", ".join(buried))
        return f"{name}: {top or self.say('speech.empty')}." + (f" {under}" if buried else "")

    def _prospect(self, position: Position, foundation: int) -> str:
        cards = position.foundations[foundation]
        words = [self.say("speech.up" if is_built_up(position, foundation) else "speech.down")]
        if cards and (wanted := wanted_by(cards)):
            words.append(self.say("table.next", card=self.card(wanted)))
        return ", ".join(words)

    def _stock(self, position: Position) -> Iterator[str]:
        if position.stock:
            deals = self.say("table.deals_left", count=deals_left(position))
            yield f"{capitalised(self.say('places.stock'))}: {deals}."


class Printed(Spoken):
    """A line for each pile, top card last. A lower pile stands beside its foundation."""

    def __init__(self, say: Words, *, colour: bool, four_colours: bool = False) -> None:
        super().__init__(say)
        self._inks = (_FOUR_INKS if four_colours else _INKS) if colour else None

    def card(self, card: Card) -> str:
        if not self._inks:
            return card.face
        return f"\x1b[1;38;5;{self._inks[card.suit]};48;5;{_PAPER}m{card.face}\x1b[0m"

    def table(self, position: Position) -> Iterator[str]:
        yield from (self.pile(position, pile) for pile in range(FIRST_LOWER_PILE))
        yield ""
        is_tied = position.rules.limits_lower_row(len(position.stock))
        for n in range(FOUNDATIONS):
            tie = f", {self.say('terminal.tied', number=FIRST_LOWER_PILE + n + 1)}" * is_tied
            top = self._row(position.foundations[n][-1:])
            yield f"F{n + 1} {top}   {self._prospect(position, n)}{tie}"
        yield ""
        yield from (self.pile(position, pile) for pile in range(FIRST_LOWER_PILE, PILES))
        yield from self._stock(position)

    def after_move(self, game: Game) -> Iterator[str]:
        return self.table(game.position)

    def pile(self, position: Position, pile: int, depth: int | None = None) -> str:
        return f"{pile + 1:2} {self._row(position.piles[pile])}"

    def _row(self, cards: tuple[Card, ...]) -> str:
        return " ".join(" " * (3 - len(card.face)) + self.card(card) for card in cards) or "  -"
