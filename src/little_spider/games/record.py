"""A game as it is stored."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import takewhile
from operator import eq
from typing import Annotated, Literal

from annotated_types import Interval

from little_spider.content import Grade
from little_spider.games.errors import GameError, sentences_of
from little_spider.games.game import MAX_ACTIONS, Game
from little_spider.games.start import Name, Start
from little_spider.notation.games import JOINED
from little_spider.rules import Dealing
from little_spider.rules.finish import finishing_moves
from little_spider.words import phrase

# The activities whose play is a game: it is won or lost, and kept in the history. Any other is an
# exercise, which lasts only while it is on the table.
FREE_PLAY, LADDER = "free", "ladder"

Seconds = Annotated[float, Interval(ge=0, le=1e11)]
Count = Annotated[int, Interval(ge=0, le=MAX_ACTIONS)]
# The first help that a player had: from the coach, from moves that came with the game's text, by
# taking back a choice of the deal, or in an exercise by trying again. Format 1 does not say which.
Help = Literal["coach", "text", "take_back", "retry", "unknown"]


@dataclass(frozen=True, kw_only=True)
class Record(Start):
    id: Name = field(default_factory=lambda: secrets.token_hex(8))

    # Why it is played. `task` is the activity's name for the board, and `theme` one that the player
    # chose. The grade is the deal's when the game began, and `to_beat` a friend's count of moves.
    activity: Name = FREE_PLAY
    task: Name | None = None
    theme: Name | None = None
    daily: date | None = None
    grade: Grade | None = None
    to_beat: Count | None = None

    # The play. The first `given` actions came with the game's text. Where two copies of a game
    # were played on in different ways, one is kept as a `copy_of` the other.
    started: Seconds = field(default_factory=time.time)
    changed: Seconds = field(default_factory=time.time)
    actions: str = ""
    cursor: int = 0
    given: Count = 0
    copy_of: Name | None = None

    # The result. A loss fixes `move_count` until a win. The first win fixes them all, and `clock`
    # then times any further play.
    played: bool = False
    help: Help | None = None
    seconds: Seconds = 0.0
    clock: Seconds | None = None
    move_count: Count = 0
    lost_at: Seconds | None = None
    won_at: Seconds | None = None
    winning_line: str | None = None

    @property
    def is_game(self) -> bool:
        return self.activity in (FREE_PLAY, LADDER)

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
    def original(self) -> str:
        """The id that a game shares with its copies."""
        return self.copy_of or self.id

    @property
    def has_content(self) -> bool:
        """Whether it holds anything that the player could not get back by asking for it again."""
        return bool(self.actions or (self.board and not self.task))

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
        if not 0 <= self.cursor <= len(game.actions):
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
        record = replace(self.holding(game), changed=now)
        if self.given:
            kept = takewhile(bool, map(eq, self.moves[: self.given], record.moves))
            record = replace(record, given=sum(kept))
        if self.won:
            return record if game.move_count else replace(record, clock=0.0)
        record = replace(record, played=self.played or record.moves != self.moves)
        return record._won_by(game, now) if game.position.is_won else record

    def left(self, game: Game, now: float, *, is_given_up: bool) -> Record:
        """This record, as the player goes on to another game. One that needed only "Finish" is
        won, and one that is not given up stays in progress. Looking at a loss changes nothing."""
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
