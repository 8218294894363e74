"""Two ways to show cards: printed for the eye, and in sentences for the ear."""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TextIO

from little_spider.rules import Card
from little_spider.shapes import read
from little_spider.words import CARDS, Phrase, Words, capitalised

View = dict[str, Any]  # an answer of the API

# Dark ink on a white card reads well on a terminal of any colour.
_INKS = {"S": 16, "C": 16, "H": 160, "D": 160}
_FOUR_INKS = _INKS | {"C": 28, "D": 26}
_PAPER = 231
_STAR = "*"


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
        self.marks_closing = True

    def card(self, card: Card) -> str:
        rank, suit = str(card)[0], card.suit
        names = {"rank": self.say(f"cards.ranks.{rank}"), "suit": self.say(f"cards.suits.{suit}")}
        return self.say("cards.name", **names)

    def tell(self, *phrases: View) -> str:
        said = (replace(it, key=self.key_for(it.key)) for it in read(list[Phrase], list(phrases)))
        return self.say.tell(*said, card=self.card)

    def key_for(self, key: str) -> str:
        """A phrase that speaks of the page's pictures or gestures has its own wording here."""
        return f"terminal.instead.{key}" if any(self.say.each(f"terminal.instead.{key}")) else key

    def table(self, table: View) -> Iterator[str]:
        yield from (self.pile(table, number) for number in range(1, len(table["piles"]) + 1))
        for number, foundation in enumerate(table["foundations"], 1):
            name = capitalised(self.say("places.foundation", number=number))
            top = self._cards(foundation["cards"][-1:]) or [self.say("speech.empty")]
            yield f"{name}: {', '.join([*top, *self._prospect(foundation)])}."
        yield from self._remarks(table)

    def after_move(self, table: View) -> Iterator[str]:
        step = table["last_step"]
        if not step or not step[0]["card"]:
            yield from self.table(table)
            return
        places = {move[end] for move in step for end in ("from", "to")}
        yield from (self.pile(table, int(n), depth=1) for n in sorted(places) if n.isdigit())
        for card in self._cards([move["card"] for move in step if not move["to"].isdigit()]):
            yield capitalised(self.say("moves.home", card=card)) + "."

    def pile(self, table: View, number: int, depth: int | None = None) -> str:
        top, *buried = self._cards(table["piles"][number - 1][::-1][:depth]) or [""]
        name = capitalised(self.say("places.pile", number=number))
        under = self.say("speech.buried", count=len(buried), cards=", ".join(buried))
        return f"{name}: {top or self.say('speech.empty')}." + (f" {under}" if buried else "")

    def _cards(self, names: list[str]) -> list[str]:
        return [self.card(CARDS[name]) for name in names]

    def _prospect(self, foundation: View) -> list[str]:
        words = [self.say(f"speech.{foundation['direction']}")] if foundation["direction"] else []
        if 0 < len(takes := self._cards(foundation["takes"])) <= 2:
            words.append(self.say("table.next", card="/".join(takes)))
        return words

    def _remarks(self, table: View) -> Iterator[str]:
        if deals := (table["stock"] or {}).get("deals"):
            left = self.say("table.deals_left", count=deals)
            yield f"{capitalised(self.say('places.stock'))}: {left}."
        if self.marks_closing and (closing := self._cards(table["closing_cards"])):
            yield self.say("terminal.closing", count=len(closing), cards=", ".join(closing))


class Printed(Spoken):
    """A line for each pile, top card last. A lower pile stands beside its foundation."""

    def __init__(self, say: Words, *, colour: bool, four_colours: bool = False) -> None:
        super().__init__(say)
        self._inks = (_FOUR_INKS if four_colours else _INKS) if colour else None

    def card(self, card: Card) -> str:
        if not self._inks:
            return card.face
        return f"\x1b[1;38;5;{self._inks[card.suit]};48;5;{_PAPER}m{card.face}\x1b[0m"

    def table(self, table: View) -> Iterator[str]:
        piles = [self.pile(table, number) for number in range(1, len(table["piles"]) + 1)]
        under = {foundation: pile for pile, foundation in table["ties"].items()}
        yield from piles[: len(piles) // 2]
        yield ""
        for number, foundation in enumerate(table["foundations"], 1):
            words = self._prospect(foundation)
            if pile := under.get(f"F{number}"):
                words.append(self.say("terminal.tied", number=pile))
            yield f"F{number} {self._row(foundation['cards'][-1:])}   {', '.join(words)}"
        yield ""
        yield from piles[len(piles) // 2 :]
        yield from self._remarks(table)

    def after_move(self, table: View) -> Iterator[str]:
        return self.table(table)

    def pile(self, table: View, number: int, depth: int | None = None) -> str:
        names = table["piles"][number - 1]
        row = self._row(names)
        if self.marks_closing and names and names[0] in table["closing_cards"]:
            row = _STAR + row[1:]  # No ace or king is as wide as a ten.
        return f"{number:2} {row}"

    def _row(self, names: list[str]) -> str:
        cards = (CARDS[name] for name in names)
        return " ".join(" " * (3 - len(card.face)) + self.card(card) for card in cards) or "  -"
