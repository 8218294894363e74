"""Phrases from the language files that the page uses."""

import json
import locale
import os
import re
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent.with_name("languages")
FALLBACK = "en"
# Systems name Norwegian in several ways, and readers of each read bokmål.
_NEAREST = {"no": "nb", "nn": "nb", "norwegian": "nb"}


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def choose_language(chosen: object) -> str:
    """The chosen language if there is a file for it, or else the system's language."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    system = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or ""
    offered = {code.lower(): code for code in languages()}
    for wish in (str(chosen), *system.split(":")):
        base = re.split(r"[^a-z]", wish.lower())[0]
        for code in (wish.lower(), base, _NEAREST.get(base)):
            if code in offered:
                return offered[code]
    return FALLBACK


class Words:
    """One language, with English for whatever it lacks."""

    def __init__(self, code: str) -> None:
        self._files = [json.loads((FOLDER / f"{c}.json").read_bytes()) for c in (code, FALLBACK)]

    def __call__(self, key: str, **values: object) -> str:
        """The phrase at a dotted key, with the values in place of their names."""
        phrase = next(filter(None, self.each(key)))
        if isinstance(phrase, dict):
            phrase = phrase.get("one" if values.get("count") == 1 else "other", phrase["other"])
        return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), phrase)

    def each(self, key: str) -> list[Any]:
        """What this language has at the key, and what English has. Either may be empty."""
        found = self._files
        for name in key.split("."):
            found = [phrases.get(name, {}) for phrases in found]
        return found


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
