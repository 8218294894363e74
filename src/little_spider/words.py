"""Phrases as data, and in the words of the language files that every host shares."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from little_spider.rules import PACK, Card

FOLDER = Path(__file__).with_name("languages")
FALLBACK = "en"

CARDS = {str(card): card for card in PACK}
# These blanks get thousands separators. Others, such as the number of a deal or a line, do not.
_AMOUNTS = {"count", "limit"}


@dataclass(frozen=True)
class Phrase:
    """A dotted key of the language files, and what goes in its blanks: plain values, lists of cards
    and other phrases. The value `count` chooses among the plural forms."""

    key: str
    values: dict[str, str | int] = field(default_factory=dict)
    cards: dict[str, list[str]] = field(default_factory=dict)
    parts: dict[str, Phrase] = field(default_factory=dict)


def phrase(key: str, /, **blanks: str | int | Card | list[Card] | Phrase | None) -> Phrase:
    made = Phrase(key)
    for name, value in blanks.items():
        if isinstance(value, Phrase):
            made.parts[name] = value
        elif isinstance(value, Card | list):
            made.cards[name] = list(map(str, [value] if isinstance(value, Card) else value))
        elif value is not None:
            made.values[name] = value
    return made


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.json"))


class Words:
    """One language, with English for whatever it lacks."""

    def __init__(self, code: str = FALLBACK) -> None:
        self._files = [_read(FOLDER / f"{name}.json") for name in (code, FALLBACK)]

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase at a dotted key, with the values in place of their names."""
        text, plurals = next(
            it for it in zip(self.each(key), self.each("plurals"), strict=True) if it[0]
        )
        if isinstance(text, dict):
            text = text.get(plural_form(plurals, values.get("count")), text["other"])
        for name in _AMOUNTS & values.keys():
            if isinstance(values[name], int):
                values[name] = f"{values[name]:,}".replace(",", self("thousands"))
        return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), text)

    def tell(self, *phrases: Phrase, card: Callable[[Card], str] = lambda card: card.face) -> str:
        """The phrases, one after another. `card` writes a card."""

        def blanks(said: Phrase) -> dict[str, object]:
            parts = {name: self.tell(part, card=card) for name, part in said.parts.items()}
            cards = {n: self._list([card(CARDS[c]) for c in cs]) for n, cs in said.cards.items()}
            return {**said.values, **parts, **cards}

        return " ".join(self(said.key, **blanks(said)) for said in phrases)

    def each(self, key: str) -> list[Any]:
        """What this language has at the key, and what English has. Either may be empty."""
        found = self._files
        for name in key.split("."):
            found = [phrases.get(name, {}) for phrases in found]
        return found

    def _list(self, items: list[str]) -> str:
        *others, last = items
        return self("cards.and", others=", ".join(others), last=last) if others else last


def plural_form(plurals: dict[str, str], count: object) -> str:
    """A language's `plurals` have a pattern of digits for each of Unicode's plural categories that
    it uses, other than "other". The page has the browser's rules, and a test compares the two."""
    forms = (form for form, digits in plurals.items() if re.fullmatch(digits, str(count)))
    return next(forms, "other")


@cache
def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
