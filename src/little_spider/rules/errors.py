"""What can be wrong with a move or a text."""

from enum import Enum


class Refusal(Enum):
    """Why a move is not allowed, in a player's words. Language files key on the lower-case name."""

    NO_CARD = "That pile has no card to move"
    SAME_PILE = "The card is already on that pile"
    EMPTY_PILE = "A card is never moved to an empty pile"
    WRONG_RANK = "A card goes only on a card one rank higher or lower"
    LOWER_PILE = "A lower pile plays only to the foundation above it"
    NOT_WANTED = "No foundation wants that card yet"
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


class NotationError(ValueError):
    """Text that is not a move, a deal number, a colour or the name of a rule set."""


class BoardError(ValueError):
    """Text that is not a possible board."""


def quoted(text: object, limit: int = 30) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    whole = str(text)
    return repr(whole if len(whole) <= limit else whole[:limit] + "...")
