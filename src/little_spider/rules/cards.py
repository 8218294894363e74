"""Cards, and how they relate to each other."""

from functools import cache
from typing import Literal, NamedTuple

Colour = Literal["red", "black"]

COLOURS: tuple[Colour, ...] = ("red", "black")
RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
_PRINT = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit: "C", "D", "H" or "S"."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def face(self) -> str:
        """As it is printed on the card: "10♥"."""
        return str(self).translate(_PRINT)

    @property
    def colour(self) -> Colour:
        return "red" if self.suit in "DH" else "black"


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))


def are_neighbours(card: Card, other: Card, wraps: bool = True) -> bool:
    """Whether the two are one rank apart. Where ranks wrap, a king and an ace are."""
    gap = abs(card.rank - other.rank)
    return gap == 1 or (gap == KING - ACE and wraps)


def is_base(card: Card, aces: Colour) -> bool:
    """Whether the card starts a foundation in a game whose aces have this colour."""
    return card.rank == (ACE if card.colour == aces else KING)


def base_of(suit: str, aces: Colour) -> Card:
    ace = Card(ACE, suit)
    return ace if ace.colour == aces else Card(KING, suit)


def aces_colour(base: Card) -> Colour:
    """The aces' colour in a game where this ace or king starts a foundation."""
    return "red" if is_base(base, "red") else "black"


@cache
def suit_from(base: Card) -> tuple[Card, ...]:
    """The whole foundation that this ace or king starts, in the order of play."""
    ranks = range(ACE, KING + 1) if base.rank == ACE else range(KING, ACE - 1, -1)
    return tuple(Card(rank, base.suit) for rank in ranks)
