"""Moves and their notation. Piles and foundations count from 0 in code, and from 1 in text."""

from __future__ import annotations

import re
from dataclasses import dataclass

from little_spider.rules.errors import NotationError, quoted

_CARD_MOVE = re.compile(r"(?P<source>[1-8])(?:(?P<target>[1-8])|[fh](?P<foundation>[1-4])?)")


class Move:
    """A move. `str(move)` is its notation."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Move:
        """Read "15", "3f", "3h", "3f2" or "d"."""
        notation = text.strip().lower()
        if notation == "d":
            return Deal()
        match = _CARD_MOVE.fullmatch(notation)
        if not match:
            raise NotationError(
                f"{quoted(text)} is not a move. Write 15 for pile 1 onto pile 5, "
                "3f for pile 3 to its foundation, or d to deal"
            )
        source = int(match["source"]) - 1
        if match["target"]:
            return Build(source, int(match["target"]) - 1)
        return Home(source, int(match["foundation"]) - 1 if match["foundation"] else None)

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


@dataclass(frozen=True, slots=True, repr=False)
class Build(Move):
    """One pile's top card onto another pile."""

    source: int
    target: int

    def __str__(self) -> str:
        return f"{self.source + 1}{self.target + 1}"


@dataclass(frozen=True, slots=True, repr=False)
class Home(Move):
    """A pile's top card to a foundation: the one named, or else the leftmost that takes it."""

    source: int
    foundation: int | None = None

    def __str__(self) -> str:
        return f"{self.source + 1}f{'' if self.foundation is None else self.foundation + 1}"


@dataclass(frozen=True, slots=True, repr=False)
class Deal(Move):
    """One card from the stock onto each pile, as far as the stock lasts."""

    def __str__(self) -> str:
        return "d"
