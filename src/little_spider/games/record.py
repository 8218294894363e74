"""A game as it is stored."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import takewhile
from operator import eq
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from little_spider.content import Grade
from little_spider.games.errors import GameError, sentences_of
from little_spider.games.game import MAX_ACTIONS, Game
from little_spider.games.slips import MAX_SLIPS_TEXT, Slip, read_slips
from little_spider.games.start import Name, Start
from little_spider.notation.move_lists import JOINED
from little_spider.rules import Dealing
from little_spider.rules.finish import finishing_moves
from little_spider.words import phrase

# The activities whose play is a game: it is won or lost, and kept in the history. Any other is an
# exercise, which lasts only while it is on the table.
FREE_PLAY, LADDER, SHORT_DAILY = "free", "ladder", "short"

Seconds = Annotated[float, Interval(ge=0, le=1e11)]
Count = Annotated[int, Interval(ge=0, le=MAX_ACTIONS)]
Actions = Annotated[str, MaxLen(MAX_ACTIONS * len("restart "))]
# The first help that a player had: a hint from the coach, moves that came with the game's text,
# taking back a choice of the deal, or another try at an exercise. For a game that an earlier
# release stored, it may be unknown.
Help = Literal["coach", "text", "take_back", "retry", "unknown"]


@dataclass(frozen=True, kw_only=True)
class Record(Start):
    id: Name = field(default_factory=lambda: secrets.token_hex(8))

    # Why it is played. `task` is the activity's name for the board, and `theme` one that the player
    # chose. The grade is the deal's when the game began. A friend's link brings their moves and
    # slips to beat, and the player `is_invited` if it reached them before they knew the rules.
    activity: Name = FREE_PLAY
    task: Name | None = None
    theme: Name | None = None
    daily: date | None = None
    grade: Grade | None = None
    to_beat: Count | None = None
    slips_to_beat: Count | None = None
    is_invited: bool = False

    # The play. The first `given` actions came with the game's text. Where two copies of a game
    # were played on in different ways, one is kept as a `copy_of` the other. While the player looks
    # ahead, `mark` is the cursor to go back to, and `undone_at_mark` what could be redone there.
    started: Seconds = field(default_factory=time.time)
    changed: Seconds = field(default_factory=time.time)
    actions: Actions = ""
    cursor: int = 0
    given: Count = 0
    copy_of: Name | None = None
    mark: Count | None = None
    undone_at_mark: Actions = ""

    # The result. `slips` is None for a game from before they were counted, and one that `is_dead`
    # could not be won as it was dealt. A loss fixes `move_count` until a win. The first win fixes
    # the help and the slips for good, and `clock` then times any further play.
    played: bool = False
    help: Help | None = None
    slips: Annotated[str, MaxLen(MAX_SLIPS_TEXT)] | None = ""
    is_dead: bool = False
    seconds: Seconds = 0.0
    clock: Seconds | None = None
    move_count: Count = 0
    lost_at: Seconds | None = None
    won_at: Seconds | None = None
    winning_line: Actions | None = None
    # A shorter win later replaces the moves and the time, unless it had a slip or a hint. This is
    # the cursor at which the last attempt that had one began.
    aided_try: Count | None = None

    @property
    def is_game(self) -> bool:
        return self.activity in (FREE_PLAY, LADDER, SHORT_DAILY)

    @property
    def won(self) -> bool:
        return self.won_at is not None

    @property
    def is_finished(self) -> bool:
        return self.won or self.lost_at is not None

    @property
    def helped(self) -> bool:
        return self.help is not None

    @property
    def is_in_progress(self) -> bool:
        return (self.played or self.is_invited) and not self.is_finished

    @property
    def slip_count(self) -> int:
        return (self.slips or "").count("\n")

    @property
    def slips_made(self) -> list[Slip]:
        return read_slips(self.slips or "")

    @property
    def original(self) -> str:
        """The id that a game shares with its copies."""
        return self.copy_of or self.id

    @property
    def has_content(self) -> bool:
        """Whether it holds anything that the player could not get back by asking for it again."""
        is_typed = self.board and not self.task and not self.daily
        return bool(self.actions or self.undone_at_mark or self.is_invited or is_typed)

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it stays in the history when it leaves the table."""
        return self.is_game and self.has_content

    @property
    def time_shown(self) -> float:
        return self.seconds if self.clock is None else self.clock

    @property
    def is_dealing(self) -> bool:
        return not self.actions and super().is_dealing

    @property
    def moves(self) -> list[str]:
        """The actions, however they were joined into steps."""
        return self.actions.replace(JOINED, "").split()

    def replay(self) -> Game | Dealing:
        """The game that this holds, or how far it is dealt. Raises GameError if it holds none."""
        try:
            start = self.start()
        except ValueError as error:
            raise GameError(
                "bad_game", phrase("game_faults.start"), *sentences_of(error)
            ) from error
        if isinstance(start, Dealing):
            if self.actions:
                raise GameError("bad_game", phrase("impossible.dealing"))
            return start
        game = Game.replay(start, self.actions.split())
        if not (self.mark or 0) <= self.cursor <= len(game.actions):
            raise GameError("bad_game", phrase("impossible.seek", number=self.cursor))
        return replace(game, cursor=self.cursor)

    def replay_win(self, game: Game) -> Game:
        """The winning line, played from this game's start. Raises GameError if it does not win."""
        line = (self.winning_line or "").replace(JOINED, "").split()
        win = game if list(game.line()) == line else Game.replay(game.positions[0], line)
        if not win.position.is_won:
            raise GameError("bad_game", phrase("game_faults.no_win"))
        return win

    def with_help(self, kind: Help) -> Record:
        return self if self.helped or self.won else replace(self, help=kind)

    def holding(self, game: Game) -> Record:
        """This record, with the game as it now stands."""
        move_count = self.move_count if self.is_finished else game.move_count
        actions = " ".join(game.actions)
        return replace(self, actions=actions, cursor=game.cursor, move_count=move_count)

    def later(self, seconds: float) -> Record:
        """This record, once the player has spent so much more time on it."""
        if self.won:
            return replace(self, clock=self.time_shown + seconds)
        return replace(self, seconds=self.seconds + seconds)

    def after_play(self, game: Game, now: float) -> Record:
        """This record, after a move, an undo or a restart has led to this game."""
        record = replace(self.holding(game), changed=now)
        if self.given and self.mark is None:
            kept = takewhile(bool, map(eq, self.moves[: self.given], record.moves))
            record = replace(record, given=sum(kept))
        if game.position.is_won:
            record = replace(record, mark=None, undone_at_mark="")
        if self.won:
            return record._played_again(game)
        record = replace(record, played=self.played or record.moves != self.moves)
        return record._won_by(game, now) if game.position.is_won else record

    def _played_again(self, game: Game) -> Record:
        if not game.move_count:
            return replace(self, clock=0.0)
        is_unaided = self.aided_try is None or game.attempt.start > self.aided_try
        if game.position.is_won and is_unaided and game.move_count < self.move_count:
            return replace(self._won_by(game, self.won_at or 0), seconds=self.time_shown)
        return self

    def left(self, game: Game, now: float, *, is_given_up: bool) -> Record:
        """This record, as the player goes on to another game. One that needed only "Finish" is
        won, and one that is not given up stays in progress. A lost game that the player has only
        looked at stays as it is."""
        if self.won or not self.played or self.changed <= (self.lost_at or 0):
            return self
        if moves := finishing_moves(game.position):
            return self._won_by(game.play(*moves), now)
        if self.is_finished or not is_given_up:
            return self
        return replace(self, lost_at=now)

    def _won_by(self, game: Game, now: float) -> Record:
        if not self.played:
            return self
        line = " ".join(game.line())
        return replace(self, won_at=now, winning_line=line, move_count=game.move_count)
