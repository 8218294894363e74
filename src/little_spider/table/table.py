"""One player's table."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from little_spider.activities import new_games, puzzles
from little_spider.coach import finishing_moves
from little_spider.games.errors import GameError, StaleError, impossible
from little_spider.games.game import Game
from little_spider.games.record import Help, Record
from little_spider.rules import Dealing, Move
from little_spider.storage.rows import PlayerStore, TableSlot
from little_spider.storage.store import GameStore

# Without a clock to say otherwise, a longer pause than this is taken for a break.
LONGEST_THOUGHT = 300.0


@dataclass(frozen=True)
class TableState:
    revision: int
    record: Record
    content: Game | Dealing

    @property
    def game(self) -> Game:
        """Raises GameError until the last card is dealt."""
        if isinstance(self.content, Dealing):
            raise impossible("dealing")
        return self.content

    @property
    def can_take_back(self) -> bool:
        """Whether undo takes back a choice of the deal, as it does until the first move."""
        return bool(self.record.choices) and not self.record.actions


class Table:
    """Each change is one transaction, and returns the table as it then stands.

    `revision` is that of the state that the player acted on: StaleError is raised if the table has
    changed since. `clock` is the game's play time as the player's own clock shows it. A change is
    stored with the name of its `request`, so that a repeat of that can be recognised.
    """

    def __init__(self, store: GameStore, player: int, request: str | None = None) -> None:
        self.store = store
        self.player = player
        self._request = request

    def look(self, revision: int | None = None) -> TableState:
        """The table, with an easy deal on it if there was no game."""
        with self.store.of_player(self.player) as rows:
            if state := _state(rows, _slot(rows, revision)):
                return state

        def first_game(rows: PlayerStore) -> Record:
            state = _state(rows, rows.slot())
            return state.record if state else new_games.random_deal()(rows)

        return self.put(first_game, revision)

    def last_request(self) -> str | None:
        with self.store.of_player(self.player) as rows:
            return rows.slot().request

    def play(self, moves: Sequence[Move], revision: int, clock: float | None = None) -> TableState:
        """All of the moves as one step, or none."""
        return self._change(lambda state: state.game.play(*moves), revision, clock)

    def choose(self, choice: str, revision: int, clock: float | None = None) -> TableState:
        """Make the next choice of a deal by hand."""

        def chosen(state: TableState) -> Record:
            if not isinstance(state.content, Dealing):
                raise impossible("choose")
            return state.record.with_choices([*(state.record.choices or "").split(), choice])

        return self._change(chosen, revision, clock)

    def undo(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(_undone, revision, clock)

    def redo(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(lambda state: state.game.redo(), revision, clock)

    def restart(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(lambda state: state.game.restart(), revision, clock)

    def seek(self, move_count: int, revision: int, clock: float | None = None) -> TableState:
        return self._change(lambda state: state.game.seek(move_count), revision, clock)

    def finish(self, revision: int, clock: float | None = None) -> TableState:
        return self._change(_finished, revision, clock)

    def note_time(self, game_id: str, clock: float) -> None:
        """Store the time spent since the last change. It is no change to the table."""
        with self.store.of_player(self.player, write=True) as rows:
            slot, now = rows.slot(), time.time()
            if slot.game == game_id and (record := rows.find(game_id)):
                spent = _time_spent(record, slot, clock, now)
                rows.save(record.later(spent))
                rows.set_slot(replace(slot, changed=slot.changed + spent))

    def mark_helped(self, state: TableState, kind: Help = "coach") -> None:
        """Note that the player had help with this game. It is no change to the table."""
        if state.record.helped or state.record.won:
            return
        with self.store.of_player(self.player, write=True) as rows:
            if record := rows.find(state.record.id):
                rows.save(record.with_help(kind))

    def put(self, choose: new_games.GameSource, revision: int | None = None) -> TableState:
        """Put a game on the table, and clear away the one that was there."""
        with self.store.of_player(self.player, write=True) as rows:
            slot, now = _slot(rows, revision), time.time()
            record = choose(rows)
            content, stored = rows.replay(record), rows.find(record.id)
            if not stored and not record.practice:
                rows.check_room(1)
            if record != stored:
                rows.save(record)
            if record.id == slot.game and record == stored:
                return TableState(slot.revision, record, content)
            waiting = _real_game(rows, slot) if record.practice else None
            for game_id in {slot.game, slot.game_before_practice} - {record.id, waiting}:
                _clear_away(rows, game_id, now)
            rows.set_slot(TableSlot(slot.revision + 1, now, record.id, waiting, self._request))
        return TableState(slot.revision + 1, record, content)

    def history(
        self, rules: str | None = None, offset: int = 0, limit: int = 50
    ) -> tuple[int, list[Record]]:
        """How many games the player has, and some of them, newest first."""
        with self.store.of_player(self.player) as rows:
            return rows.count(rules), rows.history(rules, offset, limit)

    def _change(
        self, change: Callable[[TableState], Game | Record], revision: int, clock: float | None
    ) -> TableState:
        with self.store.of_player(self.player, write=True) as rows:
            slot, now = _slot(rows, revision), time.time()
            if not (state := _state(rows, slot)):
                raise StaleError
            changed, content = change(state), state.content
            if isinstance(changed, Record):
                record, content = replace(changed, changed=now), changed.replay()
            else:
                record = state.record.later(_time_spent(state.record, slot, clock, now))
                record, content = record.after_play(changed, now), changed
                record = puzzles.after_play(rows, record, state.game, changed, now)
            rows.save(record)
            rows.remember(record, content)
            rows.set_slot(replace(slot, revision=revision + 1, changed=now, request=self._request))
        return TableState(revision + 1, record, content)


def _slot(rows: PlayerStore, revision: int | None) -> TableSlot:
    slot = rows.slot()
    if revision not in (None, slot.revision):
        raise StaleError
    return slot


def _state(rows: PlayerStore, slot: TableSlot) -> TableState | None:
    """None without a game. One that does not replay is left as stored, and blocks nothing."""
    if record := rows.find(slot.game):
        with suppress(GameError):
            return TableState(slot.revision, record, rows.replay(record))
    return None


def _real_game(rows: PlayerStore, slot: TableSlot) -> str | None:
    """The game that waits while the player practises."""
    record = rows.find(slot.game_before_practice or slot.game)
    return record.id if record and not record.practice else None


def _time_spent(record: Record, slot: TableSlot, clock: float | None, now: float) -> float:
    claimed = LONGEST_THOUGHT if clock is None else clock - record.time_shown
    return max(0, min(claimed, now - slot.changed))


def _clear_away(rows: PlayerStore, game_id: str | None, now: float) -> None:
    record = rows.find(game_id)
    rows.drop_unless_worth_keeping(game_id)
    if record and record.puzzle and record.help == "coach":
        puzzles.note_failure(rows, record, now)
    if record and record.worth_keeping and record.played and not record.won:
        with suppress(GameError):
            if isinstance(game := record.replay(), Game):
                rows.save(record.left(game, now))


def _undone(state: TableState) -> Game | Record:
    if not state.can_take_back:
        if isinstance(state.content, Dealing):
            raise impossible("undo")
        return state.game.undo()
    record = state.record.with_choices((state.record.choices or "").split()[:-1])
    # Taking the first ace or king, and then thinking better of it, turns no card.
    before, after = record.start(), state.content
    has_seen_more = not (isinstance(after, Dealing) and after.card == getattr(before, "card", None))
    return record.with_help("take_back") if has_seen_more else record


def _finished(state: TableState) -> Game:
    moves = finishing_moves(state.game.position)
    if not moves:
        raise impossible("finish")
    return state.game.play(*moves)
