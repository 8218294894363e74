"""A game as it is stored."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from little_spider.coach import Grade, catalogue, finishing_moves
from little_spider.games.errors import GameError, sentences_of
from little_spider.games.game import Game
from little_spider.rules import (
    Colour,
    Dealing,
    Move,
    NumberedDeal,
    Position,
    find_deal,
    parse_board,
    rule_set,
)
from little_spider.rules.dealing import deal_by_hand, set_up_of
from little_spider.rules.deals import pack, read_deal_name
from little_spider.rules.reader.games import JOINED
from little_spider.words import phrase

BY_HAND = "hand"  # as a dealer

Seconds = Annotated[float, Interval(ge=0, le=1e11)]
Name = Annotated[str, MaxLen(100)]
# The first help that a player had: from the coach, from moves that came with the game's text, by
# taking back a choice of the deal, or in a puzzle by trying again.
Help = Literal["coach", "text", "take_back", "retry"]


@dataclass(frozen=True, kw_only=True)
class Record:
    """The start is a deal's name or else board text. A game that is dealt by hand has its number
    for a name until the last of its `choices`.

    The first win settles a game's result: `seconds`, `helped` and `move_count` keep the values that
    they had then, and `clock` times any play after it. Until then, `left_at` is when the player
    first went on to another game, which is when it began to count as lost.
    """

    id: Name = field(default_factory=lambda: secrets.token_hex(8))
    rules: Name
    deal: Name | None = None
    aces: Colour | None = None
    board: str | None = None
    daily: date | None = None
    practice: bool = False
    started: Seconds = field(default_factory=time.time)
    changed: Seconds = field(default_factory=time.time)
    played: bool = False
    helped: bool = False
    seconds: Seconds = 0.0
    move_count: int = 0
    won_at: Seconds | None = None
    cursor: int = 0
    actions: str = ""
    winning_line: str | None = None
    dealer: Name | None = None
    choices: Name | None = None
    help: Help | None = None
    left_at: Seconds | None = None
    clock: Seconds | None = None
    puzzle: Name | None = None

    @staticmethod
    def of_deal(
        name: int | str,
        rules: str,
        aces: Colour | None = None,
        order: str | None = None,
        dealer: str | None = None,
    ) -> Record:
        """Raises NotationError for what cannot be dealt."""
        if dealer == BY_HAND:
            # It is refused wherever any dealer that chooses would be.
            number = find_deal(name, rules, aces, order, "careful").number
            return Record(rules=rules, deal=str(number), dealer=dealer, choices="")
        found = find_deal(name, rules, aces, order, dealer)
        if found == find_deal(found.number, rules, aces):
            dealer = dealer if found.set_up else None
            return Record(rules=rules, deal=str(found.number), aces=aces, dealer=dealer)
        return Record(rules=rules, deal=found.name, dealer=dealer)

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
    def time_shown(self) -> float:
        return self.seconds if self.clock is None else self.clock

    @property
    def is_dealing(self) -> bool:
        return self.choices is not None and not self.actions and isinstance(self.start(), Dealing)

    @property
    def number(self) -> int | None:
        return read_deal_name(self.deal)[0] if self.deal else None

    def numbered(self) -> NumberedDeal | None:
        """The deal, once its set-up is known."""
        if not self.deal or self.is_dealing:
            return None
        return find_deal(self.deal, self.rules, self.aces)

    @property
    def grade(self) -> Grade | None:
        return None if self.is_dealing else grade_of(self.rules, self.deal, self.aces)

    def known_line(self) -> list[Move]:
        """The catalogue's win from the start, if it has one."""
        return catalogue(self.rules)[self.deal].line if self.deal and self.grade else []

    def start(self) -> Position | Dealing:
        if not self.deal:
            return parse_board(self.board or "")
        found = find_deal(self.deal, self.rules, self.aces)
        if self.choices is None:
            return found.start()
        return deal_by_hand(pack(found.number), found.rules, self.choices.split())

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

    def with_choices(self, choices: list[str]) -> Record:
        """This deal by hand, after these choices. Raises NotationError for one that cannot be."""
        number, rules = find_deal(self.deal or "", self.rules).number, rule_set(self.rules)
        dealt = deal_by_hand(pack(number), rules, choices)
        set_up = None if isinstance(dealt, Dealing) else set_up_of(dealt)
        return replace(
            self, deal=NumberedDeal(number, rules, set_up).name, choices=" ".join(choices)
        )

    def with_help(self, kind: Help) -> Record:
        return self if self.helped or self.won else replace(self, helped=True, help=kind)

    def holding(self, game: Game) -> Record:
        """This record, with the game as it now stands."""
        move_count = self.move_count if self.won else game.move_count
        actions = " ".join(game.actions)
        return replace(self, actions=actions, cursor=game.cursor, move_count=move_count)

    def later(self, seconds: float) -> Record:
        """This record, once the player has spent so much more time on it."""
        if self.won:
            return replace(self, clock=self.time_shown + seconds)
        return replace(self, seconds=self.seconds + seconds)

    def after_play(self, game: Game, now: float) -> Record:
        record = replace(self.holding(game), changed=now)
        if self.won:
            return record if game.move_count else replace(record, clock=0.0)
        record = replace(record, played=self.played or _moves(record) != _moves(self))
        return record._won_by(game, now) if game.position.is_won else record

    def left(self, game: Game, now: float) -> Record:
        """This record, as the player goes on to another game. One that needed only "Finish" is
        won. Only looking at a game that was left changes nothing."""
        if self.won or not self.played or self.changed <= (self.left_at or 0):
            return self
        if moves := finishing_moves(game.position):
            return self._won_by(game.play(*moves), now)
        return replace(self, left_at=self.left_at or now)

    def _won_by(self, game: Game, now: float) -> Record:
        if not self.played:
            return self
        line = " ".join(game.line())
        return replace(self, won_at=now, winning_line=line, move_count=game.move_count)


def grade_of(rules: str, deal: str | None, aces: str | None) -> Grade | None:
    """The catalogue grades a number's plain set-up alone."""
    entry = catalogue(rules).get(deal or "")
    if not deal or not entry:
        return None
    return entry.grade if not aces or find_deal(deal, rules, aces).name == deal else None


def _moves(record: Record) -> str:
    return record.actions.replace(JOINED, "")
