"""Reads the words after "new"."""

import datetime
import re
from typing import NamedTuple

from little_spider.rules.dealers import PLAIN
from little_spider.rules.deals import looks_like_a_deal
from little_spider.terminal.drawing import View
from little_spider.words import Words

ANY, DAILY, SHORT = "any", "daily", "short"

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


class NotUnderstoodError(Exception):
    """Its argument is the word."""


class NewGameOptions(NamedTuple):
    """What was asked for. `kind` is a grade, `ANY`, `DAILY`, `SHORT` or a deal's name."""

    rules: str | None = None
    kind: str | None = None
    dealer: str | None = None
    date: str | None = None


def read_new_game(words: list[str], session: View, say: Words) -> NewGameOptions:
    """Each word may be in the player's language or in English."""
    meanings = {
        **{r["name"]: ("rules", f"rules.{r['name']}.name") for r in session["rules"]},
        **{name: ("kind", f"grades.{name}") for name in (*session["grades"], ANY)},
        **{d: ("dealer", f"dealers.{d}.word") for r in session["rules"] for d in dealers_of(r)},
        DAILY: ("kind", "game.daily"),
        SHORT: ("kind", "game.short"),
    }
    names = {say(key).lower().split()[0]: name for name, (_, key) in meanings.items()}
    wanted: dict[str, str] = {}
    for name in (names.get(word, word) for word in words):
        if name == DAILY and wanted.get("kind") == SHORT:
            continue
        if name in meanings:
            wanted[meanings[name][0]] = name
        elif _DATE.fullmatch(name):
            wanted = {"kind": DAILY} | wanted | {"date": name}
        elif looks_like_a_deal(name):
            wanted["kind"] = name[:100]
        else:
            raise NotUnderstoodError(name)
    return NewGameOptions(**wanted)


def dealers_of(rules: View) -> list[str]:
    """A terminal also offers the plain dealer, for those who study the game."""
    return [*rules["dealers"], PLAIN] if rules["choose_aces"] else []


def has_come(day: str) -> bool:
    """Whether this is today or an earlier day of the calendar."""
    try:
        return datetime.date.fromisoformat(day) <= datetime.date.today()
    except ValueError:
        return False
