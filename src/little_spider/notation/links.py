"""The fields of a link to a game, however a chat or a mail program has passed it on: in markdown,
encoded again, doubled, or with another query added. A shared result serves in place of its link."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from urllib.parse import unquote

from little_spider.notation.labels import DEAL_LABELS, Settings, read_value
from little_spider.notation.lines import LINE_END, Line

_GAMES = "deal|ladder|short|daily"
_MAX_ENCODINGS = 4

_QUERY = re.compile(rf"(?:[?&;]|u0026)(?:{_GAMES})=|^(?:{_GAMES})=[^&]*&", re.IGNORECASE)
_NAMES = "|".join([_GAMES, *DEAL_LABELS, "beat", "slips"])
_FIELD = re.compile(rf"(?<![a-z_])({_NAMES})=((?:(?!https?:)[^&?#<>\"|()[\]\\])*)")
_MARKDOWN_CAPTION = re.compile(r"\[[^\[\]]*\](?=\(http)")  # which may be the link, cut short
_RESULT = re.compile(
    r"little spider\W+(?:(?:deal|kabal) (?P<deal>\d[\w-]*)"
    r"|(?:daily deal|dagens kabal) (?P<daily>[\d-]{10}))(?: \((?P<rules>\w+)\))?"
    r"|little spider\W+(?:short daily game|kort dagskabal) (?P<short>[\d-]{10})"
    r"|(?:🟩|🔶)+ (?:(?P<slips>\d+) (?:slips?|tabber?)|flawless|feilfri)"
    r"|(?:won in|gikk opp på) (?P<beat>\d+) (?:moves?|trekk)(?:[^.]{0,60}?\d:\d\d)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Link:
    """A link names a deal in its `settings`, or else a `ladder` board, a day's `short` game or the
    `daily` deal. `beat` and `slips` are the sender's result, if they make sense."""

    line: int
    settings: Settings
    ladder: str | None
    short: date | None
    daily: date | None
    beat: int | None
    slips: int | None


def read_link(text: str) -> Link | None:
    """Raises BoardError if two links in the text name different games."""
    lines = [Line(n, line) for n, line in enumerate(LINE_END.split(text), 1)]
    fields = [field for line in lines for field in _link_fields(line)]
    result = [field for line in lines for field in _result_fields(line)]
    fields += [it for it in result if it[0] == "beat"] if fields else result
    games = [value for name, value in fields if name in _GAMES.split("|")]
    if not games:
        return None
    found = Settings()
    for name, value in fields:
        if name in ("beat", "slips"):  # Two friends may each send a result for one deal.
            found.setdefault(name, value)
        elif value.text or name == "deal":
            found.add(name, value)
    values = {name: value.text for name, value in found.items()}
    return Link(
        games[0].number,
        Settings({name: found[name] for name in DEAL_LABELS if name in found}),
        values.get("ladder"),
        _date(values.get("short", "")),
        _date(values.get("daily", "")),
        _count(values.get("beat", "")) or None,
        _count(values.get("slips", "")),
    )


def names_a_game(line: str) -> bool:
    return bool(_RESULT.search(line)) or any(map(_query, line.split()))


def without_links(line: str) -> str:
    line = re.sub(r"(?i)https?://\S*", " ", _RESULT.sub(" ", _MARKDOWN_CAPTION.sub("", line)))
    return re.sub(r"\S+", lambda word: " " if _query(word[0]) else word[0], line)


def _link_fields(line: Line) -> Iterator[tuple[str, Line]]:
    for word in _MARKDOWN_CAPTION.sub("", line.text).split():
        for name, value in _FIELD.findall(_query(word).lower()):
            sign = "-" * value.startswith("-")
            yield name, Line(line.number, sign + read_value(name, value.strip("_")))


def _result_fields(line: Line) -> Iterator[tuple[str, Line]]:
    for found in _RESULT.finditer(line.text):
        for name, value in found.groupdict().items():
            if value:
                yield name, Line(line.number, read_value(name, value))


def _query(word: str) -> str:
    """The word with its percent signs decoded, if it is a link to a game. Otherwise nothing."""
    for _ in range(_MAX_ENCODINGS):
        word = unquote(word)
    return word if _QUERY.search(word) else ""


def _date(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def _count(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,4}|10000", text) else None
