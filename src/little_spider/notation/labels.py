"""The labelled lines of a game, such as "Deal: 51", in English and Norwegian."""

import re
from decimal import Decimal

from little_spider.notation.lines import Line
from little_spider.notation.move_lists import read_moves
from little_spider.rules.cards import SUITS
from little_spider.rules.dealers import BY_HAND, DEALERS
from little_spider.rules.deals import looks_like_a_deal
from little_spider.rules.errors import BoardError
from little_spider.rules.rule_sets import RULE_SETS, VARIANTS

DEAL_LABELS = "deal", "rules", "aces", "order", "dealer"  # the arguments of `find_deal`

_SPELLINGS = {
    "deal": "deal kabal giv",
    "rules": "rules rule regler regel regelsett",
    "aces": "aces ess essene",
    "order": "order rekkefølge",
    "dealer": "dealer utlegging",
    "choices": "choices valg",
    "moves": "moves move trekk trekkene",
    "undone": "undone angret",
}
LABELS = {word: label for label, words in _SPELLINGS.items() for word in words.split()}
_NORWEGIAN = {
    **dict.fromkeys(("åpen", "åpne"), "open"),
    **dict.fromkeys(("klassisk", "klassiske"), "classic"),
    **dict.fromkeys(("rød", "røde", "rødt"), "red"),
    **dict.fromkeys(("svart", "svarte", "sort", "sorte"), "black"),
}

_LABEL = re.compile(
    rf"[^\w?]*(?P<word>{'|'.join(LABELS)})(?![^\W\d])(?: ?(?P<bracket>\([^()]*\))(?= ?:))?"
    r"(?P<colon>[\s*_\"]*[:=])?(?P<rest>.*)",
    re.IGNORECASE,
)
OTHER_LABEL = re.compile(r"[^\w?]*(?P<word>[^\W\d]+) ?[:=](?P<rest>.*)")
_GAME_NUMBER = re.compile(r"\s*(?:game|spill) ?:\W*(\d[\w-]*)\W*", re.IGNORECASE)
_VALUE = re.compile(r"\w(?:.*\w)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,. '\u2019])\d{3}(?:(?P=mark)\d{3})*")


class Settings(dict[str, Line]):
    """Each label's value, with the line that gave it."""

    def add(self, label: str, value: Line) -> None:
        first = self.setdefault(label, value)
        if first.text != value.text:
            raise repeated(value, first)


def repeated(line: Line, first: Line) -> BoardError:
    return BoardError("repeated", line=line.number, other_line=first.number)


def read_label(text: str) -> tuple[str, str, str] | None:
    """The line's label, the text after it, and any remark in brackets between the two. Without a
    colon, a word counts as a label only if a value follows, for it may as well start a sentence."""
    if game := _GAME_NUMBER.fullmatch(text):
        return "deal", game[1], ""
    if found := _LABEL.match(text):
        label = LABELS[found["word"].lower()]
        if found["colon"] or _fits(label, found["rest"]):
            return label, found["rest"], found["bracket"] or ""
    is_rule_set = {*read_value("rules", text).split("+")} <= {*RULE_SETS, *VARIANTS}
    return ("rules", text, "") if is_rule_set and _fits("rules", text) else None


def is_mistyped_setting(text: str) -> bool:
    """Whether a line such as "Colour: red" has the value of a setting under another label."""
    found = OTHER_LABEL.match(text)
    return any(found and _fits(label, found["rest"]) for label in DEAL_LABELS if label != "deal")


def read_value(label: str, text: str) -> str:
    """A setting's value, as the library spells it."""
    value = found[0].lower() if (found := _VALUE.search(text)) else ""
    if label == "deal":
        return whole_number(re.sub(r"^(?:number|nummer|n[or])\W*", "", value))
    words = [_NORWEGIAN.get(word, word) for word in re.findall(r"[\w-]+", value)]
    if label == "rules":
        return "+".join(word for word in words if word.strip("-") and LABELS.get(word) != label)
    return ("" if label == "order" else " ").join(words)


def whole_number(text: str) -> str:
    """The digits of a number as a spreadsheet writes it: 1,218, 1218.0, 1e+05 or 2.0E+01. Other
    text stays as it is, and so does 1.23457E+11, whose last digits were rounded away."""
    if power := re.fullmatch(r"[1-9](?:[.,](\d{1,30}))?e\+?(\d\d?)", text, re.IGNORECASE):
        is_exact = int(power[2]) <= (len(power[1]) if power[1] else 9)
        text = f"{Decimal(text.replace(',', '.')):f}" if is_exact else text
        return re.sub(r"\.0+$", "", text)
    if grouped := _GROUPED.fullmatch(text):
        return text.replace(grouped["mark"], "")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def _fits(label: str, text: str) -> bool:
    """Whether the text looks like a value for that label, if perhaps a faulty one."""
    value = read_value(label, text)
    match label:
        case "deal":
            return looks_like_a_deal(value)
        case "rules":
            return value.partition("+")[0] in RULE_SETS
        case "aces":
            return value in ("red", "black")
        case "order":
            return sorted(value.upper()) == sorted(SUITS)
        case "dealer":
            return value in (*DEALERS, BY_HAND)
        case "choices":
            return value.startswith(("take", "leave"))
    return bool(read_moves(text)[0])
