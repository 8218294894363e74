"""A game: its start, what the player did, and how much of that is undone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from little_spider.games.errors import GameError, impossible, sentences_of
from little_spider.notation.move_lists import JOINED, RESTART
from little_spider.rules import Home, Move, Position, Step
from little_spider.rules.moves import HOMES
from little_spider.rules.timeline import Timeline
from little_spider.words import phrase

MAX_ACTIONS = 10_000


@dataclass(frozen=True)
class Game:
    """An action is a move's notation or RESTART. `positions[n]` is the position after `n` actions,
    and `cursor` is how many of them are not undone. A move with JOINED before it is undone and
    redone together with the one before."""

    positions: tuple[Position, ...]
    actions: tuple[str, ...] = ()
    cursor: int = 0

    @staticmethod
    def replay(start: Position, actions: Iterable[str] = ()) -> Game:
        """The game after these actions. Raises GameError for the first that cannot be made."""
        positions, written = [start], list[str]()
        for number, action in enumerate(actions, 1):
            _check_length(number)
            if action == RESTART:
                positions.append(start)
                written.append(RESTART)
                continue
            try:
                notation, after = _play(positions[-1], _parse(action))
            except ValueError as error:
                fault = phrase("game_faults.move", number=number)
                raise GameError("bad_game", fault, *sentences_of(error)) from error
            positions.append(after)
            is_joined = action.startswith(JOINED) and written and written[-1] != RESTART
            written.append(JOINED + notation if is_joined else notation)
        return Game(tuple(positions), tuple(written), len(written))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def move_count(self) -> int:
        """Moves since the start or the last restart."""
        return self.cursor - self.attempt.start

    @property
    def last_steps(self) -> list[Step]:
        """The moves that led here, and that one undo would take back."""
        first = self.undo().cursor if self.move_count else self.cursor
        return [
            Step(self.positions[n], _parse(self.actions[n]), self.positions[n + 1])
            for n in range(first, self.cursor)
        ]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.actions)

    def line(self) -> tuple[str, ...]:
        """The moves that lead from the start to here."""
        return _unjoined(self.actions[self.attempt.start : self.cursor])

    def timeline(self) -> Timeline:
        """The present attempt, with the moves of it that can be redone."""
        first, end = self.attempt.start, self.attempt.stop
        moves = tuple(map(_parse, self.actions[first : end - 1]))
        return Timeline(self.positions[first:end], moves, self.move_count)

    def play(self, *moves: Move) -> Game:
        """All of the moves, as one step."""
        actions, positions = list[str](), [self.position]
        for move in moves:
            notation, after = _play(positions[-1], move)
            actions.append(JOINED + notation if actions else notation)
            positions.append(after)
        return self._then(actions, positions[1:])

    def restart(self) -> Game:
        if not self.move_count:
            raise impossible("restart")
        return self._then([RESTART], self.positions[:1])

    def undo(self) -> Game:
        if not self.can_undo:
            raise impossible("undo")
        cursor = self.cursor - 1
        while self.actions[cursor].startswith(JOINED):
            cursor -= 1
        return replace(self, cursor=cursor)

    def redo(self) -> Game:
        if not self.can_redo:
            raise impossible("redo")
        cursor = self.cursor + 1
        while cursor < len(self.actions) and self.actions[cursor].startswith(JOINED):
            cursor += 1
        return replace(self, cursor=cursor)

    def without_redo(self) -> Game:
        return Game(self.positions[: self.cursor + 1], self.actions[: self.cursor], self.cursor)

    def seek(self, move_count: int) -> Game:
        """Undo or redo to another point of the present attempt, which may lie within a step."""
        if not 0 <= move_count < len(self.attempt):
            raise impossible("seek", number=move_count)
        return replace(self, cursor=self.attempt[move_count])

    @cached_property
    def attempt(self) -> range:
        """The cursors from the last restart up to the next."""
        done, undone = self.actions[: self.cursor], self.actions[self.cursor :]
        back, ahead = ((*actions, RESTART).index(RESTART) for actions in (done[::-1], undone))
        return range(self.cursor - back, self.cursor + ahead + 1)

    def _then(self, actions: Sequence[str], positions: Sequence[Position]) -> Game:
        """Doing again what was undone keeps what came after it."""
        done, cursor = self.actions[: self.cursor], self.cursor + len(actions)
        if _unjoined(self.actions[self.cursor : cursor]) == _unjoined(actions):
            rest = (*_unjoined(self.actions[cursor : cursor + 1]), *self.actions[cursor + 1 :])
            return replace(self, actions=(*done, *actions, *rest), cursor=cursor)
        _check_length(cursor)
        return Game((*self.positions[: self.cursor + 1], *positions), (*done, *actions), cursor)


def _unjoined(actions: Iterable[str]) -> tuple[str, ...]:
    return tuple(action.removeprefix(JOINED) for action in actions)


def _parse(action: str) -> Move:
    return Move.parse(action.removeprefix(JOINED))


def _play(position: Position, move: Move) -> tuple[str, Position]:
    """The move's shortest notation, and where it leads."""
    after = position.play(move)
    if isinstance(move, Home) and move.foundation == position.homes(move.source)[0]:
        move = HOMES[move.source]
    return str(move), after


def _check_length(actions: int) -> None:
    if actions > MAX_ACTIONS:
        raise GameError("too_many_moves", phrase("limits.moves", limit=MAX_ACTIONS))
