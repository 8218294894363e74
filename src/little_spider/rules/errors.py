"""What can be wrong with a move or a text."""

import json
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from types import MappingProxyType
from typing import Self


class Refusal(Enum):
    """Why a move is not allowed, in a player's words. Language files key on the lower-case name."""

    NO_CARD = "That pile has no card to move"
    SAME_PILE = "The card is already on that pile"
    EMPTY_PILE = "A card is never moved to an empty pile"
    WRONG_RANK = "A card goes only on a card one rank higher or lower"
    LOWER_PILE = "A lower pile plays only to the foundation above it"
    NOT_WANTED = "No foundation wants that card yet"
    WRONG_COLOUR = "The first base card fixed the colours, and this one cannot start a foundation"
    WRONG_FOUNDATION = "That card belongs on another foundation"
    STOCK_REMAINS = "Cards move between piles only once the stock is dealt"
    NO_STOCK = "There are no cards left to deal"


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow in this position."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.value


# These two kinds of fault are worded in the language files alone, each under its code.
_ENGLISH = json.loads((Path(__file__).parents[1] / "languages" / "en.json").read_bytes())
_PLAIN_QUOTES = str.maketrans("“”\u2019", "'''")


def _faults(section: str) -> dict[str, str]:
    """Each code in capitals, with its English as the message of an exception."""
    return {
        code.upper(): sentence.translate(_PLAIN_QUOTES).removesuffix(".")
        for code, sentence in _ENGLISH[section].items()
    }


NotationFault = Enum("NotationFault", _faults("notation_faults"))  # type: ignore[misc]
BoardFault = Enum("BoardFault", _faults("board_faults"))  # type: ignore[misc]


class NotationError(ValueError):
    """Text that is not a move, a deal, a part of a set-up or the name of a rule set. `code` and
    `details` say why, for any language."""

    code: str | None = None
    details: Mapping[str, int | str] = MappingProxyType({})

    @classmethod
    def of(cls, code: str, **details: int | str) -> Self:
        error = cls(NotationFault[code.upper()].value.format_map(details))
        error.code, error.details = code, details
        return error


class BoardError(ValueError):
    """Text that is not a possible board. `code` and `details` say why, for any language."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code)
        self.code, self.details, self.fault = code, details, BoardFault[code.upper()]

    def __str__(self) -> str:
        return str(self.fault.value).format_map(self.details)


class UnplayableError(BoardError):
    """A game's text that is well formed, but that the rules refuse. `why` is their reason. `move`
    counts the refused move from 1, and is None if the game cannot even be dealt."""

    why: ValueError
    move: int | None = None
    is_link = False

    def __str__(self) -> str:
        move = f" Move {self.move} cannot be played." if self.move else ""
        return f"{super().__str__()}.{move} {self.why}"


def excerpt(text: object, limit: int = 30) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:limit])
    return shown if len(whole) <= limit else shown + "..."


def quoted(text: object) -> str:
    return f"'{excerpt(text)}'"
