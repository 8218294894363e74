"""A game: its start, what the player did, and how much of that is undone."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from little_spider.coach import Trail
from little_spider.games.errors import GameError
from little_spider.rules import Home, Move, Position

RESTART = "restart"
MOST_ACTIONS = 10_000

_parse = cache(Move.parse)


@dataclass(frozen=True)
class Game:
    """An action is a move's notation or RESTART, and `positions[n]` is where `n` of them lead.
    `beginnings` holds each such `n` at which play began: 0, and one for every restart."""

    positions: tuple[Position, ...]
    actions: tuple[str, ...] = ()
    beginnings: tuple[int, ...] = (0,)
    cursor: int = 0

    @staticmethod
    def replay(start: Position, actions: Iterable[str] = ()) -> Game:
        """The game after these actions. Raises GameError for the first that cannot be made."""
        positions, written, beginnings = [start], [], [0]
        for number, action in enumerate(actions, 1):
            _check_length(number)
            if action == RESTART:
                beginnings.append(number)
                positions.append(start)
                written.append(RESTART)
                continue
            try:
                notation, after = _play(positions[-1], Move.parse(action))
            except ValueError as error:
                raise GameError("bad_game", f"Move {number} cannot be played. {error}") from error
            positions.append(after)
            written.append(notation)
        return Game(tuple(positions), tuple(written), tuple(beginnings), len(written))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def move_count(self) -> int:
        """Moves since the start or the last restart."""
        return self.cursor - self._attempt.start

    @property
    def last_move(self) -> tuple[Position, Move] | None:
        """The move that led here, with the position in which it was made."""
        if not self.move_count:
            return None
        return self.positions[self.cursor - 1], _parse(self.actions[self.cursor - 1])

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.actions)

    def line(self) -> tuple[str, ...]:
        """The moves that lead from the start to here."""
        return self.actions[self._attempt.start : self.cursor]

    def trail(self) -> Trail:
        """The present attempt, with the moves of it that can be redone."""
        first, end = self._attempt.start, self._attempt.stop
        moves = tuple(map(_parse, self.actions[first : end - 1]))
        return Trail(self.positions[first:end], moves, self.move_count)

    def play(self, move: Move) -> Game:
        return self._then(*_play(self.position, move))

    def restart(self) -> Game:
        if not self.move_count:
            raise GameError("not_possible", "The game is at its start already")
        return self._then(RESTART, self.positions[0])

    def undo(self) -> Game:
        if not self.can_undo:
            raise GameError("not_possible", "There is nothing to undo")
        return replace(self, cursor=self.cursor - 1)

    def redo(self) -> Game:
        if not self.can_redo:
            raise GameError("not_possible", "There is nothing to redo")
        return replace(self, cursor=self.cursor + 1)

    def seek(self, move_count: int) -> Game:
        """Undo or redo to another point of the present attempt."""
        if not 0 <= move_count < len(self._attempt):
            raise GameError("not_possible", f"The game has no move {move_count}")
        return replace(self, cursor=self._attempt[move_count])

    @property
    def _attempt(self) -> range:
        """The cursors from the last restart up to the next."""
        count = bisect_right(self.beginnings, self.cursor)
        is_last = count == len(self.beginnings)
        end = len(self.positions) if is_last else self.beginnings[count]
        return range(self.beginnings[count - 1], end)

    def _then(self, action: str, position: Position) -> Game:
        if self.can_redo and self.actions[self.cursor] == action:
            return self.redo()
        cursor = self.cursor + 1
        _check_length(cursor)
        beginnings = self.beginnings[: bisect_right(self.beginnings, self.cursor)]
        return Game(
            (*self.positions[:cursor], position),
            (*self.actions[: self.cursor], action),
            (*beginnings, cursor) if action == RESTART else beginnings,
            cursor,
        )


def _play(position: Position, move: Move) -> tuple[str, Position]:
    """The move's shortest notation, and where it leads."""
    after = position.play(move)
    if isinstance(move, Home) and move.foundation is not None:
        plain = Home(move.source)
        move = plain if position.play(plain) == after else move
    return str(move), after


def _check_length(actions: int) -> None:
    if actions > MOST_ACTIONS:
        raise GameError("too_many_moves", f"A game can hold no more than {MOST_ACTIONS:,} moves")
