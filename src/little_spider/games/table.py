"""One player's table."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import reduce

from little_spider.coach import Grade, catalogue, finishing_moves
from little_spider.games.errors import GameError, StaleError
from little_spider.games.game import Game
from little_spider.games.lesson import practice_record
from little_spider.games.record import Record
from little_spider.games.store import Saves, Seat, Store
from little_spider.games.text import read_game
from little_spider.rules import DEFAULT_RULES, Colour, Move, rule_set

# Without a clock to say otherwise, a longer pause than this is taken for a break.
LONGEST_THOUGHT = 300.0


@dataclass(frozen=True)
class TableState:
    revision: int
    record: Record
    game: Game


class Table:
    """Each change is one transaction, and returns the table as it then stands.

    `revision` is that of the state that the player acted on: StaleError is raised if the table has
    changed since. `clock` is the game's play time as the player's own clock shows it.
    """

    def __init__(self, store: Store, player: int) -> None:
        self.store = store
        self.player = player

    def look(self, revision: int | None = None) -> TableState:
        """The table, with an easy deal on it if there was no game."""
        with self.store.saves(self.player) as saves:
            if state := _state(saves, _seat(saves, revision)):
                return state
        return self._put(lambda saves: _on_table(saves) or _random(saves), revision)

    def play(self, move: Move, revision: int, clock: float | None = None) -> TableState:
        return self._change(lambda game: game.play(move), revision, clock)

    def undo(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(Game.undo, revision, clock)

    def redo(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(Game.redo, revision, clock)

    def restart(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(Game.restart, revision, clock)

    def seek(self, move_count: int, revision: int, clock: float | None = None) -> TableState:
        return self._change(lambda game: game.seek(move_count), revision, clock)

    def finish(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(_finished, revision, clock)

    def mark_helped(self, state: TableState) -> None:
        """Note that the player had help with this game. It is no change to the table."""
        if state.record.helped or state.record.won:
            return
        with self.store.saves(self.player, write=True) as saves:
            if (record := saves.find(state.record.id)) and not record.won:
                saves.save(replace(record, helped=True))

    def new_random(
        self,
        rules: str = DEFAULT_RULES,
        grade: Grade | None = None,
        aces: Colour | None = None,
        revision: int | None = None,
    ) -> TableState:
        """A winnable deal of this grade, or any deal."""
        if grade and aces:
            raise GameError("not_possible", "A graded deal comes with its own colour of aces")
        return self._put(lambda saves: _random(saves, rules, grade, aces), revision)

    def new_deal(
        self,
        number: int | str,
        rules: str = DEFAULT_RULES,
        aces: Colour | None = None,
        revision: int | None = None,
        *,
        resume: bool = False,
    ) -> TableState:
        """With `resume`, a game of this deal that is on the table or unfinished goes on."""
        fresh = Record.of_deal(number, rules, aces)

        def begun(saves: Saves) -> Record:
            record = _on_table(saves)
            if record and (record.rules, record.deal, record.aces) == (rules, fresh.deal, aces):
                return record
            return saves.find_unfinished(rules, fresh.deal, aces) or fresh

        return self._put(begun if resume else lambda _: fresh, revision)

    def new_daily(
        self, day: date, rules: str = DEFAULT_RULES, revision: int | None = None
    ) -> TableState:
        number = catalogue(rule_set(rules).name).daily(day)
        fresh = replace(Record.of_deal(number, rules), daily=day.isoformat())
        return self._put(lambda saves: saves.find_daily(rules, day.isoformat()) or fresh, revision)

    def new_from_text(self, text: str, revision: int | None = None) -> TableState:
        """A board as people type it, or an exported game."""
        record = read_game(text)
        return self._put(lambda _: record, revision)

    def new_practice(self, revision: int | None = None) -> TableState:
        return self._put(lambda _: practice_record(), revision)

    def leave_practice(self, revision: int | None = None) -> TableState:
        def earlier(saves: Saves) -> Record:
            seat = saves.seat()
            record = saves.find(seat.game_before_practice or seat.game)
            return record if record and not record.practice else _random(saves)

        return self._put(earlier, revision)

    def reopen(self, game_id: str, revision: int | None = None) -> TableState:
        def stored(saves: Saves) -> Record:
            if record := saves.find(game_id):
                return record
            raise GameError("not_found", "There is no such game")

        return self._put(stored, revision)

    def history(
        self, rules: str | None = None, offset: int = 0, limit: int = 50
    ) -> tuple[int, list[Record]]:
        """How many games the player has, and some of them, newest first."""
        with self.store.saves(self.player) as saves:
            return saves.count(rules), saves.history(rules, offset, limit)

    def _change(
        self, change: Callable[[Game], Game], revision: int, clock: float | None
    ) -> TableState:
        with self.store.saves(self.player, write=True) as saves:
            seat = _seat(saves, revision)
            state = _state(saves, seat)
            if not state:
                raise StaleError
            game, now = change(state.game), time.time()
            claimed = LONGEST_THOUGHT if clock is None else clock - state.record.seconds
            record = state.record.after_play(game, max(0, min(claimed, now - seat.changed)), now)
            saves.save(record, game)
            saves.set_seat(seat._replace(revision=revision + 1, changed=now))
        return TableState(revision + 1, record, game)

    def _put(self, choose: Callable[[Saves], Record], revision: int | None) -> TableState:
        """Put a game on the table, and clear away the one that was there."""
        with self.store.saves(self.player, write=True) as saves:
            seat = _seat(saves, revision)
            record = choose(saves)
            game = saves.replay(record)
            if record.id == seat.game:
                return TableState(seat.revision, record, game)
            if not saves.find(record.id):
                saves.check_room(1)
                saves.save(record)
            waiting = (seat.game_before_practice or seat.game) if record.practice else None
            for game_id in {seat.game, seat.game_before_practice} - {record.id, waiting}:
                saves.drop_unless_worth_keeping(game_id)
            saves.set_seat(Seat(seat.revision + 1, time.time(), record.id, waiting))
        return TableState(seat.revision + 1, record, game)


def _seat(saves: Saves, revision: int | None) -> Seat:
    seat = saves.seat()
    if revision not in (None, seat.revision):
        raise StaleError
    return seat


def _state(saves: Saves, seat: Seat) -> TableState | None:
    """None without a game. One that does not replay is left as stored, and blocks nothing."""
    if record := saves.find(seat.game):
        with suppress(GameError):
            return TableState(seat.revision, record, saves.replay(record))
    return None


def _on_table(saves: Saves) -> Record | None:
    state = _state(saves, saves.seat())
    return state.record if state else None


def _random(
    saves: Saves,
    rules: str = DEFAULT_RULES,
    grade: Grade | None = "easy",
    aces: Colour | None = None,
) -> Record:
    number = catalogue(rule_set(rules).name).pick(grade, saves.deals_played(rules))
    return Record.of_deal(number, rules, aces)


def _finished(game: Game) -> Game:
    moves = finishing_moves(game.position)
    if not moves:
        raise GameError("not_possible", "Foundation moves alone do not win from here")
    return reduce(Game.play, moves, game)
