"""A game as it is stored."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field, replace

from little_spider.coach import Grade, catalogue
from little_spider.games.errors import GameError
from little_spider.games.game import Game
from little_spider.rules import Colour, Move, Position, deal, deal_number, parse_board


@dataclass(frozen=True, kw_only=True)
class Record:
    """The start is a numbered deal or else board text. The first win settles a game's result:
    `seconds`, `helped` and `move_count` keep the values that they had then."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    rules: str
    deal: str | None = None
    aces: Colour | None = None
    board: str | None = None
    daily: str | None = None
    practice: bool = False
    started: float = field(default_factory=time.time)
    changed: float = field(default_factory=time.time)
    played: bool = False
    helped: bool = False
    seconds: float = 0.0
    move_count: int = 0
    won_at: float | None = None
    cursor: int = 0
    actions: str = ""
    winning_line: str | None = None

    @staticmethod
    def of_deal(number: int | str, rules: str, aces: Colour | None = None) -> Record:
        deal(number, rules, aces)  # Refuses what cannot be dealt.
        return Record(rules=rules, deal=str(deal_number(number)), aces=aces)

    @staticmethod
    def of_board(position: Position) -> Record:
        return Record(rules=position.rules.name, board=str(position))

    @property
    def won(self) -> bool:
        return self.won_at is not None

    @property
    def worth_keeping(self) -> bool:
        """Whether it holds anything that the player could not get back by dealing."""
        return not self.practice and bool(self.actions or self.board)

    @property
    def grade(self) -> Grade | None:
        entry = catalogue(self.rules).get(self.deal or "")
        return entry.grade if entry and self._has_usual_aces() else None

    def known_line(self) -> list[Move]:
        """The catalogue's win from the start, if it has one."""
        return catalogue(self.rules)[self.deal].line if self.deal and self.grade else []

    def start(self) -> Position:
        if self.deal:
            return deal(self.deal, self.rules, self.aces)
        return parse_board(self.board or "")

    def replay(self) -> Game:
        """The game that this holds. Raises GameError if it holds none."""
        try:
            game = Game.replay(self.start(), self.actions.split())
        except ValueError as error:
            raise GameError("bad_game", f"The game's start cannot be read. {error}") from error
        if not 0 <= self.cursor <= len(game.actions):
            raise GameError("bad_game", f"The game has no move {self.cursor}")
        return replace(game, cursor=self.cursor)

    def holding(self, game: Game) -> Record:
        """This record, with the game as it now stands."""
        move_count = self.move_count if self.won else game.move_count
        actions = " ".join(game.actions)
        return replace(self, actions=actions, cursor=game.cursor, move_count=move_count)

    def after_play(self, game: Game, seconds: float, now: float) -> Record:
        """This record, once the player has spent so much more time to bring the game here."""
        record = replace(self.holding(game), changed=now)
        if self.won:
            return record
        played = self.played or record.actions != self.actions
        record = replace(record, played=played, seconds=self.seconds + seconds)
        if played and game.position.is_won:
            return replace(record, won_at=now, winning_line=" ".join(game.line()))
        return record

    def _has_usual_aces(self) -> bool:
        return not self.aces or self.aces == replace(self, aces=None).start().aces
