"""The ways in which people write a card, in English and Norwegian."""

import re
from collections.abc import Iterator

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
    0x1F0A0 + 16 * block + rank + (rank > 11): f" {Card(rank, suit)} "
    for block, suit in enumerate("SHDC")
    for rank in _RANKS.values()
}

_RANK = f"(?P<rank>{'|'.join(sorted(_RANKS, key=len, reverse=True))})"
_SUIT = f"(?P<suit>{'|'.join(sorted(_SUITS, key=len, reverse=True))})"
# Beside a suit's letter, the Norwegian D for queen and E for ace are more likely typos or words.
_ORDERS = (f"(?![de]-?[cdhs]\\b){_RANK}-?{_SUIT}-?", f"(?![cdhs]-?[de]\\b){_SUIT}-?{_RANK}-?")

# Norwegian initials, in either order. K is also kløver here, so KD and DK can be read two ways.
_INITIAL_SUITS = {"r": "D", "h": "H", "s": "S", "k": "C", "kl": "C"}
_INITIALS = {
    f"{first}{hyphen}{second}": Card(rank, suit)
    for letter, suit in _INITIAL_SUITS.items()
    for name, rank in _RANKS.items()
    if len(name) == 1 or name.isdigit() or name == "kn"
    for first, second in ((letter, name), (name, letter))
    for hyphen in ("", "-")
}
# Cyrillic and Greek letters that look like those of a card.
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0441\u0501\u043d\u04bb\u0458\u043a\u051b\u0455\u0442\u03b1\u03b7\u03ba\u03c4",
    "acdhhjkqstahkt",
)

_EMPTY_BRACKETS = re.compile(r"\[ *\]|\( *\)")
_WORD = re.compile(r"""[^\s,;:.|/\\()\[\]{}<>=*+_"'`«»“”„\u2018\u2019•·→]+""")
_EMPTY_PLACE = re.compile(r"--?|empty|none|tomt?|ingen|[cdhs]-0")
_FILLER = re.compile(r"of|and|og|-{3,}")


def tokenise(text: str) -> tuple[list[Card | None], list[str]]:
    """The cards in the text, with None for each empty place, and any other words."""
    places: list[Card | None] = []
    strays = []
    words = [(word, word.lower().translate(_LOOK_ALIKES)) for word in _words(text)]
    # "Er", "se" and "de" are words too, so initials count only where most words are cards.
    has_initials = 2 * sum(plain in _INITIALS or bool(_cards(plain)) for _, plain in words) > sum(
        not _EMPTY_PLACE.fullmatch(plain) for _, plain in words
    )
    for word, plain in words:
        if _EMPTY_PLACE.fullmatch(plain):
            places.append(None)
        elif cards := _cards(plain):
            places += cards
        elif has_initials and plain in _INITIALS:
            places.append(_INITIALS[plain])
        else:
            strays.append(word)
    return places, strays


def has_norwegian_initials(text: str) -> bool:
    words = (word.lower() for word in _words(text))
    return sum(word in _INITIALS and not _cards(word) for word in words) >= 2


def _words(text: str) -> Iterator[str]:
    """The words, with a rank and a suit that stand apart ("queen of hearts") joined into one."""
    found = _WORD.findall(_EMPTY_BRACKETS.sub(" - ", text.translate(_PICTURES)))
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
