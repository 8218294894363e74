"""Which language the terminal speaks."""

import locale
import os
import re

from little_spider.words import FALLBACK, languages

# Systems name Norwegian in several ways, and readers of each read bokmål.
_NEAREST = {"no": "nb", "nn": "nb", "norwegian": "nb"}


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
