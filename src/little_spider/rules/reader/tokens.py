"""The ways in which people write a card, in English and Norwegian."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from little_spider.rules.cards import Card

_RANK_NAMES = (
    "a 1 ace ess e",
    "2 two to",
    "3 three tre",
    "4 four fire",
    "5 five fem",
    "6 six seks",
    "7 seven sju syv",
    "8 eight åtte",
    "9 nine ni",
    "t 10 ten ti",
    "j 11 jack knekt kn",
    "q 12 queen dame d",
    "k 13 king konge",
)
_SUIT_NAMES = {
    "C": "c ♣ ♧ club clubs kløver",
    "D": "d ♦ ♢ ◆ ◇ diamond diamonds ruter",
    "H": "h ♥ ♡ ❤ heart hearts hjerter",
    "S": "s ♠ ♤ spade spades spar",
}
_RANKS = {name: rank for rank, names in enumerate(_RANK_NAMES, 1) for name in names.split()}
_SUITS = {name: suit for suit, names in _SUIT_NAMES.items() for name in names.split()}

# Unicode's playing cards: a block of sixteen for each suit, with a knight after the jack.
_PICTURES = {
    chr(0x1F0A0 + 16 * block + rank + (rank > 11)): f" {Card(rank, suit)} "
    for block, suit in enumerate("SHDC")
    for rank in _RANKS.values()
}

_RANK = f"(?P<rank>{'|'.join(sorted(_RANKS, key=len, reverse=True))})"
_SUIT = f"(?P<suit>{'|'.join(sorted(_SUITS, key=len, reverse=True))})"
# Beside a suit's letter, the Norwegian D for queen and E for ace are more likely slips or words.
_ORDERS = (f"(?![de]-?[cdhs]\\b){_RANK}-?{_SUIT}-?", f"(?![cdhs]-?[de]\\b){_SUIT}-?{_RANK}-?")

_WORD = re.compile(r"""[^\s,;:.|/\\()\[\]{}<>=*+_"'`«»“”„\u2018\u2019•·→]+""")
_EMPTY_PLACE = re.compile(r"--?|empty|none|tomt?|ingen|[cdhs]-0")
_FILLER = re.compile(r"of|and|og|-{3,}")


@dataclass(frozen=True)
class Tokens:
    """What a stretch of text holds: cards, None for each empty place, and any other words."""

    places: tuple[Card | None, ...]
    strays: tuple[str, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.places if card)


def tokenise(text: str) -> Tokens:
    places: list[Card | None] = []
    strays = []
    for word in _words(text):
        if _EMPTY_PLACE.fullmatch(word.lower()):
            places.append(None)
        elif cards := _cards(word.lower()):
            places += cards
        else:
            strays.append(word)
    return Tokens(tuple(places), tuple(strays))


def _words(text: str) -> Iterator[str]:
    """The words, with a rank and a suit that stand apart ("queen of hearts") joined into one."""
    found = _WORD.findall(text.translate(str.maketrans(_PICTURES)))
    words = [word for word in reversed(found) if not _FILLER.fullmatch(word.lower())]
    while words:
        word = words.pop()
        if words and _are_halves(word.lower(), words[-1].lower()):
            word += "-" + words.pop()
        yield word


def _are_halves(first: str, second: str) -> bool:
    return (first in _RANKS and second in _SUITS) or (first in _SUITS and second in _RANKS)


def _cards(word: str) -> list[Card]:
    """The cards that make up the whole word, all written in the same order; else none."""
    for order in _ORDERS:
        matches = list(re.finditer(order, word))
        if "".join(match[0] for match in matches) == word:
            return [Card(_RANKS[match["rank"]], _SUITS[match["suit"]]) for match in matches]
    return []
