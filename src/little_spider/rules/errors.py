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


class BoardFault(Enum):
    """Why a text is not a board. Language files key on the lower-case name, and fill in the same
    details."""

    TOO_LARGE = "The text is too large to be a board: the limit is {limit} KiB"
    NOT_TEXT = "This is not plain text. Save the board as a text or CSV file"
    EMPTY = "The board is empty: there are no cards in the text"
    NOT_A_CARD = "Line {line}: '{word}' is not a card. Write a rank and a suit, such as QH or 10S"
    STRAY_CARDS = "Line {line}: these cards have no label. Give their pile's number, or Stock"
    PILES_IN_COLUMNS = "Line {line}: the piles stand in columns. Give each pile a line of its own"
    REPEATED = "Line {line} gives the same part of the board as line {other_line}"
    UNKNOWN_RULES = "Line {line}: '{word}' is not a rule set. Choose open or classic"
    RULES_MISSING = "Line {line}: with an empty stock the rules are unclear. Add 'Rules: classic'"
    STOCK_TOO_LONG = "Line {line}: the stock has {count} cards, but these rules allow {limit}"
    PILE_NUMBER = "Line {line}: there is no pile {pile}. The piles are numbered 1 to 8"
    PILE_MISSING = "Pile {pile} is missing. A board has 8 piles; write - for an empty one"
    PILE_COUNT = "A board has 8 piles, but this one has {count}. Write - for an empty pile"
    NO_FOUNDATIONS = "The foundations are missing. Add a line such as 'Foundations: KD KH AS AC'"
    FOUNDATION_COUNT = (
        "Line {line}: there must be 4 foundations, not {count}. "
        "Give the top card of each, or - for an empty one"
    )
    FOUNDATION_EMPTY = "Line {line}: under these rules no foundation is ever empty"
    FOUNDATION_SUIT_TWICE = "Line {line}: the foundations {card} and {other_card} have one suit"
    FOUNDATION_COLOURS = (
        "Line {line}: the foundations must start from the aces of one colour "
        "and the kings of the other"
    )
    FOUNDATION_PLACE = (
        "Line {line}: {card} cannot be on foundation {foundation}. "
        "Under these rules the first two start from aces and the last two from kings"
    )
    CARD_TWICE = "{card} appears twice, on line {other_line} and on line {line}"
    CARD_MISTAKEN = (
        "{card} appears twice, on line {other_line} and on line {line}, and {other_card} is missing"
    )
    CARD_ON_FOUNDATION = "Line {line}: {card} is already on a foundation, under {other_card}"
    CARDS_MISSING = "Missing from the board: {cards}"


class BoardError(ValueError):
    """Text that is not a possible board. `code` and `details` say why, for any language."""

    def __init__(self, fault: BoardFault, **details: int | str) -> None:
        super().__init__(fault)
        self.fault = fault
        self.details = details

    @property
    def code(self) -> str:
        return self.fault.name.lower()

    def __str__(self) -> str:
        return self.fault.value.format_map(self.details)


def excerpt(text: object, limit: int = 30) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:limit])
    return shown if len(whole) <= limit else shown + "..."


def quoted(text: object) -> str:
    return f"'{excerpt(text)}'"
