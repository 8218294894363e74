"""Finds a board, a game or a link in text as people send it: in a letter, quoted, fenced, saved by
a spreadsheet or joined into one line."""

from dataclasses import dataclass, field, replace

from little_spider.notation import remarks
from little_spider.notation.boards import read_board
from little_spider.notation.columns import pile_numbers
from little_spider.notation.decoding import plain_text
from little_spider.notation.labels import DEAL_LABELS
from little_spider.notation.layout import Direction
from little_spider.notation.lines import Line
from little_spider.notation.links import Link, read_link
from little_spider.notation.move_lists import JOINED, RESTART
from little_spider.notation.sorting import Sorted
from little_spider.rules.dealers import BY_HAND, CAREFUL
from little_spider.rules.dealing import Dealing, deal_by_hand
from little_spider.rules.deals import find_deal, looks_like_a_deal, pack
from little_spider.rules.errors import BoardError, NotationError, UnplayableError, excerpt
from little_spider.rules.position import Position
from little_spider.rules.rule_sets import DEFAULT_RULES, RuleSet, rule_set

VERSION = 2  # of a game's text


@dataclass(frozen=True)
class GameText:
    """What a text says. It starts from a deal if `settings` has one, and otherwise from a board.
    `position` is where the moves that are `done` lead. `source` is the line of the deal, and `link`
    the link that named it, if one did."""

    start: Position | Dealing
    position: Position | Dealing
    settings: dict[str, str] = field(default_factory=dict)
    source: Line = Line(1, "")  # noqa: RUF009
    choices: list[str] | None = None  # so far, in a deal by hand
    done: list[str] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)
    link: Link | None = None


def not_playable(line: Line, why: ValueError | None, move: int | None = None) -> UnplayableError:
    """The error for a game that the rules refuse. No `why` means an unfinished deal by hand."""
    error = UnplayableError("not_playable", line=line.number, word=excerpt(line.text))
    error.why, error.move = why or ValueError("The last card has not been dealt yet"), move
    return error


def read_text(source: str | bytes, piles: Direction | None = None) -> GameText | Link:
    """The game in a text. A link to a ladder board or to a day's game is returned as it is, for
    only the table knows its cards. Raises BoardError for a text that cannot be read in one way."""
    text = plain_text(source)
    text = f"?deal={text.strip()}" if looks_like_a_deal(text) else text
    found = Sorted(text)
    if found.title and found.title.text not in map(str, range(1, VERSION + 1)):
        raise BoardError("newer_format")
    if found.has_board:
        return _from_board(found, piles)
    link = None if found.title and "deal" in found.settings else read_link(text)
    for label, value in link.settings.items() if link else ():
        found.settings.add(label, value)
    is_game = bool(found.title or found.moves or found.undone or not link)
    if "deal" in found.settings:
        try:
            return replace(_played(_dealt(found.settings), found, is_game), link=link)
        except UnplayableError as error:
            error.is_link = not is_game
            raise
    if found.moves:
        raise BoardError("no_start", line=found.moves[0].number)
    if found.title or link or all(row.part == "unlabelled" for row in found.rows):
        remarks.check(found, None, is_game)
    # Without a link there is nothing to open, and the board's reader says what is lacking.
    return link or _from_board(found, piles)


def _from_board(found: Sorted, piles: Direction | None) -> GameText:
    """A deal that is named beside a board must be the board's own, or lead to it by the moves.
    If the text has neither a title nor moves, the deal is only a caption."""
    deal = found.settings.get("deal")
    rows = [Line(row.line, row.text) for row in found.rows if not row.is_prose or pile_numbers(row)]
    if deal and rows and not any(row.part == "foundations" for row in found.rows):
        raise remarks.unclear(rows[0])  # These cards tell of moves, and are no board.
    board = read_board(found.rows, _rules(found.settings), piles)
    # Words between a board's rows are headings, which may well name piles.
    span = range(rows[0].number + 1, rows[-1].number)
    within = [line for line in found.remarks if line in rows or line.number in span]
    found.remarks = [line for line in found.remarks if line not in within]
    found.greetings += [line for line in within if line not in rows]
    if not found.title and len(found.moves) == 1 and found.has_lone_number:
        line, word = found.moves.pop()  # "Moves: 27" may say how many moves were made.
        if remarks.is_legal(board, word):
            raise BoardError("move_or_count", line=line, word=word, move="-".join(word))
    is_game = bool(found.title or found.moves or found.undone)
    if deal and is_game:
        settings = {"rules": Line(1, board.rules.name), **found.settings}
        game = _played(_dealt(settings), found, is_game)
        if board not in (game.start, game.position):
            raise deal.error("not_this_board")
        return game
    order = "".join(cards[0].suit.lower() for cards in board.foundations if cards)
    for name, fact in {"aces": board.aces, "order": order}.items():
        if name in found.settings and found.settings[name].text != fact:
            raise found.settings[name].error("not_this_board")
    return _played(GameText(board, board), found, is_game)


def _rules(settings: dict[str, Line]) -> RuleSet | None:
    if not (line := settings.get("rules")):
        return None
    try:
        return rule_set(line.text)
    except NotationError as error:
        if error.code != "not_rules":
            raise not_playable(line, error) from error
        raise line.error("unknown_rules") from None


def _dealt(lines: dict[str, Line]) -> GameText:
    settings = {"rules": DEFAULT_RULES} | {name: line.text for name, line in lines.items()}
    name, rules, aces, order, dealer = map(settings.get, DEAL_LABELS)
    is_by_hand = "choices" in settings or dealer == BY_HAND
    choices = settings.get("choices", "").replace("f", "F").split() if is_by_hand else None
    try:
        # Dealing by hand is allowed exactly where the careful dealer is, so that is the test.
        dealer = dealer if choices is None else CAREFUL
        found = find_deal(name or "", rules or DEFAULT_RULES, aces, order, dealer)
        start: Position | Dealing = found.start()
        if choices is not None:
            start = deal_by_hand(pack(found.number), found.rules, choices)
    except NotationError as error:
        word = str(error.details.get("word")).lower()
        blamed = (line for line in lines.values() if word in (line.text, *line.text.split()))
        raise not_playable(next(blamed, lines["deal"]), error) from error
    return GameText(start, start, settings | {"rules": found.rules.name}, lines["deal"], choices)


def _played(game: GameText, found: Sorted, is_game: bool) -> GameText:
    remarks.check(found, game.start, is_game)
    positions = [game.start]
    for move in [*found.moves, *found.undone]:
        if not isinstance(before := positions[-1], Position):
            raise not_playable(move, None)
        try:
            is_restart = move.text == RESTART
            positions.append(game.start if is_restart else before.play(move.text.lstrip(JOINED)))
        except ValueError as error:
            raise not_playable(move, error, len(positions)) from error
    done, undone = ([move.text for move in moves] for moves in (found.moves, found.undone))
    return replace(game, position=positions[len(done)], done=done, undone=undone)
