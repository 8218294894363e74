"""What can be wrong with a move or a text."""

from collections.abc import Mapping
from enum import Enum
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


class NotationFault(Enum):
    """Why a word is not what it should be. Language files key on the lower-case name."""

    NOT_A_MOVE = (
        "'{word}' is not a move. Write 15 for pile 1 onto pile 5, "
        "3f for pile 3 to its foundation, or d to deal"
    )
    NOT_A_DEAL = "'{word}' is not a deal number, which is 1 to 20 digits, not 0"
    NOT_A_DEAL_NAME = (
        "'{word}' is not a deal name. Write the number, r or b for red or black aces, "
        "and the foundations' suits from the left, as in 51r-HCDS"
    )
    NOT_RULES = "'{word}' is not a rule set. Choose open or classic"
    NOT_A_VARIANT = "'{word}' is not a variant of the rules. Choose from these: {variants}"
    NOT_A_COLOUR = "'{word}' is not a colour. Choose red or black"
    NOT_AN_ORDER = (
        "'{word}' is not an order of the foundations. "
        "Write each of C, D, H and S once, from the left, as in HCDS"
    )
    NOT_A_DEALER = "'{word}' is not a dealer. Choose one of these: {dealers}"
    NOT_A_CHOICE = "'{word}' is not a choice at this point of the deal. Choose one of: {choices}"
    NO_SET_UP = (
        "The aces' colour and the foundations' order cannot be chosen under the {rules} rules: "
        "you start the foundations in play"
    )
    DEALER_AND_SET_UP = "A dealer chooses the aces' colour and the order, so neither can be given"
    TWO_SET_UPS = "The deal {name} has its set-up in its name, and '{word}' is not part of it"


class NotationError(ValueError):
    """Text that is not a move, a deal, a part of a set-up or the name of a rule set. `code` and
    `details` say why, for any language."""

    code: str | None = None
    details: Mapping[str, int | str] = MappingProxyType({})

    @classmethod
    def of(cls, fault: NotationFault, **details: int | str) -> Self:
        error = cls(fault.value.format_map(details))
        error.code, error.details = fault.name.lower(), details
        return error


class BoardFault(Enum):
    """Why a text is not a board. Language files key on the lower-case name, and fill in the same
    details."""

    TOO_LARGE = "The text is too large to be a board: the limit is {limit} KiB"
    TOO_MANY_LINES = "The text is too long to be a board: the limit is {limit} lines"
    NOT_TEXT = "This is not plain text. Save the board as a text or CSV file"
    EMPTY = "The board is empty: there are no cards in the text"
    NOT_A_CARD = "Line {line}: '{word}' is not a card. Write a rank and a suit, such as QH or 10S"
    STRAY_CARDS = "Line {line}: these cards have no label. Give their pile's number, or Stock"
    PILES_IN_COLUMNS = (
        "Line {line}: the piles stand in columns, but these cards do not line up under them. "
        "Write - where a pile has ended"
    )
    ROWS_OR_COLUMNS = (
        "The piles could be the lines or the columns of this text. "
        "Say which, with a line 'Piles: rows' or 'Piles: columns'"
    )
    STOCK_UNKNOWN = (
        "Line {line}: the stock's cards are needed, in the order of dealing. "
        "Without them, play on until the stock is out, and then give the board with 'Stock: -'"
    )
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
    TOP_CARD_FIRST = "Line {line}: write each pile with its top card last, and leave this line out"
    NOT_THIS_BOARD = "Line {line}: '{word}' does not fit the board. Leave one of them out"
    MOVE_OR_COUNT = (
        "Line {line}: {word} could be a move or a number of moves. "
        "Write {move} for the move, or put # before the line"
    )
    UNCLEAR = (
        "Line {line}: '{word}' could be part of the game or a remark. "
        "Give settings and moves lines of their own, and put # before a remark"
    )
    UNKNOWN_LABEL = (
        "Line {line}: '{word}' is not a label. A game has Rules, Deal, Aces, Moves and Undone. "
        "Put # before a remark"
    )
    NO_START = "Line {line}: these moves have no start. Add the board, or a line such as 'Deal: 51'"
    TWO_GAMES = "There is one game on line {other_line} and another on line {line}. Keep only one"
    ONLY_AT_THE_TABLE = "Line {line}: this game has no deal number. Open it at the card table"
    NEWER_FORMAT = "This game is in a newer format. Update Little Spider to open it"
    NOT_PLAYABLE = "Line {line}: the game goes wrong at '{word}'"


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
