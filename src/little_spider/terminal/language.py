"""Which language the terminal speaks, and its commands in that language."""

import locale
import os
import re

from little_spider.words import FALLBACK, Words, languages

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


def command_words(say: Words, name: str) -> list[str]:
    """The ways to type a command that the help lists, shortest first. Those after a bar in the
    language file work too, but are not listed."""
    return _split(say(f"terminal.commands.{name}.words").partition("|")[0])


def command_names(say: Words) -> dict[str, str]:
    """The command for each word of the player's language, and for each English one."""
    return {
        word: name
        for commands in reversed(say.each("terminal.commands"))
        for name, command in commands.items()
        for word in _split(command["words"].replace("|", " "))
    }


def _split(words: str) -> list[str]:
    return [word.replace("_", " ") for word in words.split()]
