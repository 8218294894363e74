"""The labelled lines of a game, such as "Deal: 51", in English and Norwegian."""

import re
from contextlib import suppress

from little_spider.rules.cards import SUITS
from little_spider.rules.dealers import BY_HAND, DEALERS
from little_spider.rules.deals import looks_like_a_deal
from little_spider.rules.errors import NotationError
from little_spider.rules.rule_sets import RULE_SETS, VARIANTS, rule_set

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
_REMARKS = "note|comment|name|player|result|time|ps|merknad|kommentar|navn|spiller|resultat|tid"
_NORWEGIAN = {
    **dict.fromkeys(("åpen", "åpne"), "open"),
    **dict.fromkeys(("klassisk", "klassiske"), "classic"),
    **dict.fromkeys(("rød", "røde", "rødt"), "red"),
    **dict.fromkeys(("svart", "svarte", "sort", "sorte"), "black"),
}

_KNOWN = re.compile(
    rf"[^\w?]*(?P<word>{'|'.join(LABELS)})(?![^\W\d])(?: ?\([^()]*\)(?= ?:))?"
    r"(?P<colon>[\s*_\"]*[:=])?(?P<rest>.*)",
    re.IGNORECASE,
)
_ANY = re.compile(rf"[^\w?]*(?!(?:{_REMARKS}) ?:)(?P<word>[^\W\d]+) ?[:=](?!//)(?P<rest>.*)", re.I)
_CLASSIC = re.compile(
    r"\b(?:classic|klassiske?) (?:rules|regler)|\b(?:rules|regler)\W+(?:classic|klassisk)", re.I
)
_GAME_NUMBER = re.compile(r"\s*(?:game|spill) ?:\W*(\d[\w-]*)\W*", re.IGNORECASE)
_VALUE = re.compile(r"\w(?:.*\w)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,. '\u2019])\d{3}(?:(?P=mark)\d{3})*")


def read_label(text: str) -> tuple[str, str, bool] | None:
    """The label that starts the line, what follows it, and whether it has a colon. Without one, it
    may as well start a sentence."""
    if game := _GAME_NUMBER.fullmatch(text):
        return "deal", game[1], True
    found = _KNOWN.match(text)
    return found and (LABELS[found["word"].lower()], found["rest"], bool(found["colon"]))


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
    """The digits of a number as a spreadsheet writes it: 1,218, 1218.0 or 1e+05. Other text
    stays, and so does such as 1.23457E+11, which has lost its last digits."""
    if power := re.fullmatch(r"([1-9])e\+0(\d)", text, re.IGNORECASE):
        return power[1] + "0" * int(power[2])
    if grouped := _GROUPED.fullmatch(text):
        return text.replace(grouped["mark"], "")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def fits(label: str, value: str) -> bool:
    """Whether this looks like a value of that setting, if perhaps a faulty one."""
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
    return label == "choices" and value.startswith(("take", "leave"))


def names_rules(text: str) -> bool:
    """Whether the line names a rule set and says nothing else, as "Classic rules" does."""
    with suppress(NotationError):
        return bool(rule_set(read_value("rules", text)))
    return False


def rules_within(text: str) -> list[str]:
    """The variants that a sentence names, and the classic rules if it does."""
    names = [name for name in VARIANTS if f"+{name}" in text or ("-" in name and name in text)]
    return [*names, "classic"] if _CLASSIC.search(text) else names


def unknown_label(text: str) -> str | None:
    """The word of a line such as "Colour: red", unless it announces a remark."""
    found = _ANY.match(text)
    return found["word"] if found and _VALUE.search(found["rest"]) else None


def is_mistyped_setting(text: str) -> bool:
    """Whether a line with an unknown label is like a setting, in its label or in its value."""
    word, rest = re.split("[:=]", text.lower(), maxsplit=1)
    return any(_shortened(word.strip()) & _shortened(label) for label in LABELS) or any(
        fits(label, read_value(label, rest)) for label in ("rules", "aces", "order", "dealer")
    )


def _shortened(word: str) -> set[str]:
    """The word, and all that lack one letter of it. Words that are one slip apart share one."""
    return {word[:n] + word[n + 1 :] for n in range(len(word) + 1)}
