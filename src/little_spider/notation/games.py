"""Finds a board, a game or a link in text as people send it: in a letter, quoted, fenced, saved by
a spreadsheet or joined into one line."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl

from little_spider.notation.boards import read_board
from little_spider.notation.decoding import plain_text
from little_spider.notation.labels import read_value
from little_spider.notation.layout import Direction
from little_spider.notation.lines import Line
from little_spider.notation.move_lists import JOINED, RESTART
from little_spider.notation.sorting import TITLE, Sorted, sort_lines, unclear
from little_spider.rules.dealers import BY_HAND
from little_spider.rules.dealing import Dealing, deal_by_hand
from little_spider.rules.deals import find_deal, looks_like_a_deal, pack
from little_spider.rules.errors import (
    BoardError,
    BoardFault,
    NotationError,
    UnplayableError,
    excerpt,
)
from little_spider.rules.position import Position
from little_spider.rules.rule_sets import DEFAULT_RULES, RuleSet, rule_set

__all__ = ["BY_HAND", "JOINED", "RESTART", "TITLE", "VERSION"]

VERSION = 2  # of a game's text

_LINK = re.compile(r"\?(?P<query>(?:[^\s#?]*&(?:amp;)?)?deal=[^\s#<>\"]*)")
_SENTENCE_END = ".,;:!?)]}>»”\N{RIGHT SINGLE QUOTATION MARK}'*_`"
_LINK_SETTINGS = ("deal", "rules", "aces", "order", "dealer", "daily")


@dataclass(frozen=True)
class GameText:
    """What a text says. It starts from a deal if `settings` has one, and from a board if not.
    `position` is where the moves that are `done` lead. `source` is the deal's line."""

    start: Position | Dealing
    position: Position | Dealing
    settings: dict[str, str] = field(default_factory=dict)
    source: Line = Line(1, "")  # noqa: RUF009
    done: list[str] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)
    is_link: bool = False  # or a deal's name, and no more

    @property
    def choices(self) -> list[str] | None:
        """Those made so far, if the deal is by hand."""
        return _choices(self.settings)


def not_playable(line: Line, why: ValueError | None, move: int | None = None) -> UnplayableError:
    """With no other reason, the deal has stopped for a choice."""
    error = UnplayableError(BoardFault.NOT_PLAYABLE, line=line.number, word=excerpt(line.text))
    error.why, error.move = why or ValueError("The last card has not been dealt yet"), move
    return error


def read_text(source: str | bytes, piles: Direction | None = None) -> GameText:
    """Raises BoardError for a text that cannot be read, or that can be read in two ways."""
    text = plain_text(source)
    found = sort_lines(f"Deal: {text.strip()}" if looks_like_a_deal(text) else text)
    if found.title and found.title.text not in map(str, range(1, VERSION + 1)):
        raise BoardError(BoardFault.NEWER_FORMAT)
    if found.has_board:
        return _from_board(found, piles)
    is_link = "deal" not in found.settings and _take_link(text, found)
    if "deal" not in found.settings:
        if found.moves:
            raise BoardError(BoardFault.NO_START, line=found.moves[0].number)
        read_board(found.rows, None, piles)  # It has no cards, and this says what it has instead.
    if found.unknown_labels:
        line, word = found.unknown_labels[0]
        raise BoardError(BoardFault.UNKNOWN_LABEL, line=line, word=excerpt(word))
    is_link = (is_link or looks_like_a_deal(text)) and not found.moves
    try:
        return replace(_played(_dealt(found.settings), found), is_link=is_link)
    except UnplayableError as error:
        error.is_link = is_link
        raise


def _take_link(text: str, found: Sorted) -> bool:
    for link in _LINK.finditer(text):
        query = link["query"].rstrip(_SENTENCE_END).replace("&amp;", "&")
        number = text.count("\n", 0, link.start()) + 1
        for name, value in parse_qsl(query.lower(), keep_blank_values=True):
            if name in _LINK_SETTINGS and (value or name == "deal"):
                found.set(name, Line(number, read_value(name, value)))
    return "deal" in found.settings


def _from_board(found: Sorted, piles: Direction | None) -> GameText:
    """A deal beside a board is the board's own, or the one whose moves led to it. Where there is
    neither a title nor a move, it is only a caption."""
    deal = found.settings.get("deal")
    try:
        board = read_board(found.rows, _rules(found.settings), piles)
    except BoardError as error:
        if not deal or error.fault is not BoardFault.NO_FOUNDATIONS:
            raise
        stray = next(row for row in found.rows if row.tokens.cards and not row.is_prose)
        raise unclear(Line(stray.line, stray.text)) from None
    if not found.title and len(found.moves) == 1 and found.lone_number:
        # "Moves: 27" may be how many were made.
        if not deal and _is_legal(board, found.moves[0].text):
            line, word = found.moves[0]
            raise BoardError(BoardFault.MOVE_OR_COUNT, line=line, word=word, move="-".join(word))
        found.moves.clear()
    if deal and (found.title or found.moves):
        game = _played(_dealt({"rules": Line(1, board.rules.name), **found.settings}), found)
        if board not in (game.start, game.position):
            raise _contradiction(deal)
        return game
    order = "".join(cards[0].suit.lower() for cards in board.foundations if cards)
    for name, fact in {"aces": board.aces, "order": order}.items():
        if name in found.settings and found.settings[name].text != fact:
            raise _contradiction(found.settings[name])
    return _played(GameText(board, board), found)


def _rules(settings: dict[str, Line]) -> RuleSet | None:
    if not (line := settings.get("rules")):
        return None
    try:
        return rule_set(line.text)
    except NotationError as error:
        if error.code != "not_rules":
            raise not_playable(line, error) from error
        fault = BoardFault.UNKNOWN_RULES
        raise BoardError(fault, line=line.number, word=excerpt(line.text)) from None


def _choices(settings: dict[str, str]) -> list[str] | None:
    if "choices" not in settings and settings.get("dealer") != BY_HAND:
        return None
    return settings.get("choices", "").replace("f", "F").split()


def _dealt(lines: dict[str, Line]) -> GameText:
    settings = {"rules": DEFAULT_RULES} | {name: line.text for name, line in lines.items()}
    name, rules, aces, order, dealer = map(settings.get, _LINK_SETTINGS[:5])
    choices = _choices(settings)
    try:
        # A deal by hand is refused wherever any dealer that chooses would be.
        dealer = dealer if choices is None else "careful"
        found = find_deal(name or "", rules or DEFAULT_RULES, aces, order, dealer)
        start: Position | Dealing = found.start()
        if choices is not None:
            start = deal_by_hand(pack(found.number), found.rules, choices)
    except NotationError as error:
        word = str(error.details.get("word")).lower()
        blamed = (line for line in lines.values() if word in (line.text, *line.text.split()))
        raise not_playable(next(blamed, lines["deal"]), error) from error
    return GameText(start, start, settings | {"rules": found.rules.name}, lines["deal"])


def _played(game: GameText, found: Sorted) -> GameText:
    """The game with its moves. A remark is not passed over if it names other rules, or a move that
    could be next."""
    for line, name in found.named_rules:
        if name not in game.start.rules.name:
            raise unclear(line)
    positions = [game.start]
    for word in [*found.moves, *found.undone]:
        if not isinstance(position := positions[-1], Position):
            raise not_playable(word, None)
        try:
            is_restart = word.text == RESTART
            positions.append(game.start if is_restart else position.play(word.text.lstrip(JOINED)))
        except ValueError as error:
            raise not_playable(word, error, len(positions)) from error
    for count, line, words in found.mentions:
        if any(_is_legal(positions[count], word) for word in words):
            raise unclear(line)
    done, undone = ([word.text for word in words] for words in (found.moves, found.undone))
    return replace(game, position=positions[len(done)], done=done, undone=undone)


def _is_legal(position: Position | Dealing, word: str) -> bool:
    with suppress(ValueError):
        return isinstance(position, Position) and bool(position.play(word.lstrip(JOINED)))
    return False


def _contradiction(line: Line) -> BoardError:
    return BoardError(BoardFault.NOT_THIS_BOARD, line=line.number, word=excerpt(line.text))
