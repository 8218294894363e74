"""A whole game by a player, with the plain rules as the referee."""

from contextlib import suppress
from dataclasses import dataclass, field
from traceback import format_exception

from little_spider.players.observation import Observation, Player
from little_spider.players.slips import Slips
from little_spider.rules import (
    DEFAULT_RULES,
    Dealing,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    SetUp,
    find_deal,
)
from little_spider.rules.dealing import deal_by_hand, set_up_of
from little_spider.rules.deals import pack, read_deal_name
from little_spider.rules.errors import excerpt
from little_spider.rules.steps import Step

MAX_MOVES = 5000


@dataclass(frozen=True)
class Played:
    """How a game went. `reason` says why it was not won, and `set_up` is how it was dealt.
    `slips` counts the places where a losing move was taken back. Such moves are not in `moves`.
    `traceback` is that of the error, if the player raised one."""

    won: bool
    moves: tuple[str, ...]
    reason: str | None = None
    set_up: SetUp | None = None
    slips: int = 0
    traceback: str = field(default="", compare=False, repr=False)


class _GameOverError(Exception):
    def __init__(self, reason: str, traceback: str = "") -> None:
        self.reason, self.traceback = reason, traceback


def play_game(player: Player, start: Position | int | str, rules: str = DEFAULT_RULES) -> Played:
    """Let the player play from a position, or play a deal. Where the deal's name leaves the set-up
    open, the player makes the choices. Whatever the player does wrong only loses the game.
    A player with an attribute `slips_allowed` is let off so many slips."""
    table, choices, moves = _first_table(start, rules), list[str](), list[str]()
    slips, reason, traceback = Slips(getattr(player, "slips_allowed", 0)), None, ""
    tried = 0  # moves, with those that were taken back
    try:
        while isinstance(table, Dealing) or not table.is_won:
            answer = _ask(player, Observation.of(table, choices + moves, slips.taken_back), tried)
            if isinstance(table, Dealing):
                number, _ = read_deal_name(str(start))
                table = deal_by_hand(pack(number), table.rules, [*choices, answer])
                choices.append(answer)
            else:
                move, tried = Move.parse(answer), tried + 1
                step = Step(table, move, table.play(move))
                if not slips.takes_back(step):
                    table = step.after
                    moves.append(str(move))
    except (IllegalMoveError, NotationError):
        reason = f"illegal move: {excerpt(answer)}"
    except _GameOverError as over:
        reason, traceback = over.reason, over.traceback
    set_up = None if isinstance(table, Dealing) or table.rules.has_stock else set_up_of(table)
    return Played(not reason, tuple(moves), reason, set_up, slips.count, traceback)


def _first_table(start: Position | int | str, rules: str) -> Position | Dealing:
    if isinstance(start, Position):
        return start
    found = find_deal(start, rules)
    if found.rules.has_stock or read_deal_name(start)[1]:
        return found.start()
    return deal_by_hand(pack(found.number), found.rules, ())


def _ask(player: Player, seen: Observation, tried: int) -> str:
    if not seen.options:
        raise _GameOverError("no move left")
    if tried == MAX_MOVES:
        raise _GameOverError(f"never ended: stopped after {MAX_MOVES} moves")
    try:
        if (answer := player(seen)) is not None:
            return str(answer)
    except (Exception, SystemExit) as error:
        reason = f"raised {type(error).__name__}"
        with suppress(Exception):  # The error's words are the player's code too.
            reason += f": {excerpt(error, 200)}"
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback = "".join(format_exception(type(error), error, own_frames))
        raise _GameOverError(reason, traceback) from error
    raise _GameOverError("gave up")
