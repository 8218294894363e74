"""Decides whether a line that was not read may be passed over as a remark.

Moves can be worded in endless ways, so none of those is looked for. A remark is judged by what it
names instead: it cannot tell of a move without a number, a card, a place or a repeat.
"""

import re
from contextlib import suppress

from little_spider.notation.labels import OTHER_LABEL, is_mistyped_setting
from little_spider.notation.layout import DIRECTION
from little_spider.notation.lines import Line
from little_spider.notation.move_lists import JOINED, in_notation, moves_within
from little_spider.notation.sorting import Sorted
from little_spider.rules.dealing import Dealing
from little_spider.rules.errors import BoardError
from little_spider.rules.position import Position
from little_spider.rules.rule_sets import DEFAULT_RULES, VARIANTS, RuleSet, rule_set

_RANK = (
    "two|three|four|five|six|seven|eight|nine|ten|ace|jack|queen|king"
    "|tre|fire|fem|seks|sju|syv|åtte|ti|ess|knekt|dame|konge|toer"
)
_SUIT = "clubs?|diamonds?|hearts?|spades?|kløver|ruter|hjerter|spar"
_CARD = (
    rf"(?:(?:{_SUIT}) ?)?(?:{_RANK})(?:e?s|e?n|et|e?re?n?)?(?: of (?:{_SUIT}))?|{_SUIT}"
    r"|[tjqk][cdhs]|a[cd]|(?-i:[ATJQKED][CDHSRK]|[CDHSRK][ATJQKED]|[JQKF])"
)
_PLACE = (
    r"piles?|columns?|foundations?|(?<= )home|onto|stock|\w*bunke\w*|hjem|stokk(?:en)?"
    r"|(?:en|to|første|andre) (?:til|på) (?:en|to|første|andre)|(?:first|second) (?:to|on)"
)
_REPEAT = (
    r"twice|thrice|times|(?<!thanks )again|once more|repeat\w*|ditto|same|double\w*|both|etc"
    r"|gang(?:er| til)|(?<!takk )igjen|gjenta\w*|samme|dobbel\w*|begge|osv"
    r"|(?:un|re)d(?:o|id|one)|t(?:oo|a)k\w* (?:\w+ )?back|angr\w+|restart\w*|(?<!['\u2019])(?:d+|x)"
)
_NAME = re.compile(
    rf"\b(?:\w*\d\w*[♠-♧]?|{_CARD}|{_PLACE}|{_REPEAT})(?!\w)|[♠-♧\U0001f0a0-\U0001f0df〃#]|-\"-",
    re.IGNORECASE,
)
_DEALING = re.compile(r"\b(?:deal[st]?|de(?:l|lte|ler) ut|runde)\b", re.IGNORECASE)
_PLAYING = re.compile(r"\b(?:played|moved|up|spilte|flyttet|opp)\b", re.IGNORECASE)
_CLASSIC = re.compile(
    r"\b(?:classic|klassiske?) (?:rules|regler)|(?:\b(?:rules|regler)\W+|=)(?:classic|klassisk)",
    re.IGNORECASE,
)


def check(found: Sorted, start: Position | Dealing | None, is_game: bool) -> None:
    """Refuses the first line that was not read, and yet may be part of the game."""
    rules = start.rules if start else rule_set(DEFAULT_RULES)
    refused = [it for it in found.greetings + found.remarks if _tells_of_a_setting(it.text, rules)]
    if not found.moves:
        refused += [it for it in found.greetings if _could_be_the_moves(it.text, start)]
    if is_game:
        refused += [it for it in found.remarks + found.asides if _names_anything(it.text, rules)]
    else:
        refused += [it for it in found.remarks if _tells_of_a_move(it.text, start)]
    if refused:
        raise unclear(min(refused))


def unclear(line: Line) -> BoardError:
    if label := OTHER_LABEL.match(line.text):
        return Line(line.number, label["word"]).error("unknown_label")
    return line.error("unclear")


def is_legal(position: Position | Dealing | None, word: str) -> bool:
    with suppress(ValueError):
        return isinstance(position, Position) and bool(position.play(word.lstrip(JOINED)))
    return False


def _names_anything(text: str, rules: RuleSet) -> bool:
    """The test for a remark within a game. Where there is a stock, dealing is a move too."""
    return bool(_names(text) or (rules.has_stock and _DEALING.search(text)))


def _tells_of_a_move(text: str, start: Position | Dealing | None) -> bool:
    """The milder test for a remark beside a board or a link, which may well speak of one card."""
    names, is_playable = _names(text), any(is_legal(start, it) for it in moves_within(text))
    return is_playable or len(names) > 1 or bool(names and _PLAYING.search(text))


def _could_be_the_moves(text: str, start: Position | Dealing | None) -> bool:
    """The mildest test, for a greeting, where one number is seldom a move."""
    moves = moves_within(text)
    is_telling = len(moves) > 1 or not all(map(str.isdigit, moves))
    return is_telling and (not start or is_legal(start, moves[0]))


def _tells_of_a_setting(text: str, rules: RuleSet) -> bool:
    """Whether a remark names other rules than the game's, or is a mistyped setting."""
    named = [name for name in VARIANTS if f"+{name}" in text or ("-" in name and name in text)]
    named += ["classic"] if _CLASSIC.search(text) else []
    return is_mistyped_setting(text) or any(name not in rules.name for name in named)


def _names(text: str) -> list[str]:
    return [] if DIRECTION.fullmatch(text) else _NAME.findall(in_notation(text))
