"""Tells moves from the remarks among them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

RESTART = "restart"
JOINED = "+"  # before a move that belongs to the same step as the one before it

_MOVE = re.compile(r"\+?[1-8](?:[1-8]|[fh][1-4]?)")
# A slip counts, so that it is refused by name. So do moves that have run together.
_MOVE_LIKE = re.compile(rf"\+?(?:\d\w?\w?|\w\d|d|{RESTART}|(?:[1-8][1-8fh])+)")
_ARROW = re.compile(r"(?<![\w-])([1-8]) ?(?:-?>|-|→) ?([1-8fh][1-4]?)(?![\w-])", re.IGNORECASE)
_NO_MOVES = re.compile(
    r"https?://\S+|\b\d{4}[-./]\d\d?[-./]\d\d?\b|\b\d\d?[-./]\d\d?[-./]\d{4}\b"  # links and dates
    r"|\b[0-2]?\d:[0-5]\d\b|(?<=\d)\.0\b|\b(?:and|then|og|så)\b",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"(\([^()]*\)|\{[^{}]*\})|[.!?] +(?=[^\W\d]{2}|I )|(?<=[^\W\d]{2})(?:[.!?;]| -+) "
    r"|(?<=[^\W\d]{3})\]"
)
_COUNTED = re.compile(r"\b(?:move|trekk) \d+\b|\b\d+ (?:moves|trekk)\b", re.IGNORECASE)


class Stretch(NamedTuple):
    """A part of a line: moves, or else a remark, of which `words` are those that could be moves.
    A remark `is_mostly_moves` if it cannot be passed over whatever the position."""

    words: list[str]
    is_remark: bool = False
    is_mostly_moves: bool = False


def stretches(text: str, *, follows_label: bool = False) -> Iterator[Stretch]:
    """The line, cut at brackets, at the ends of sentences, and where moves give way to words."""
    for part in filter(None, _BREAK.split(_ARROW.sub(r"\1\2", _NO_MOVES.sub(" ", text)))):
        words = re.findall(r"\+?\w+", part)
        count = next((n for n, it in enumerate(words) if not _is_move_like(it)), len(words))
        if part[0] in "({":
            count = 0
        elif count < len(words):
            if follows_label and len(words[count]) <= 2 and (count + 1 == len(words)):
                count += 1  # A lone short word at the end is likelier a slip than a greeting.
            elif not follows_label and (count < 2 or not _is_set_off(words[count], part)):
                count = 0  # "16 51 would be better"
        if count:
            yield Stretch([word.lower() for word in words[:count]])
        if rest := words[count:]:
            moves = list(filter(is_move, _COUNTED.sub("", " ".join(rest)).lower().split()))
            is_within_list = bool(count or follows_label) and part[0] not in "({"
            is_mostly = len(moves) >= (1 if is_within_list else max(2, len(rest) / 2))
            yield Stretch(moves, is_remark=True, is_mostly_moves=is_mostly)
        follows_label = follows_label and not words


def is_move(word: str) -> bool:
    return bool(_MOVE.fullmatch(word))


def _is_move_like(word: str) -> bool:
    return bool(_MOVE_LIKE.fullmatch(word.lower()))


def _is_set_off(word: str, text: str) -> bool:
    """Whether the word starts something new, by its capital or by a mark before it."""
    return word.istitle() or bool(re.search(rf"[-;,] +{re.escape(word)}", text))
