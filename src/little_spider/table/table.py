"""One player's table."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from little_spider.activities import activity_of
from little_spider.activities.activity import GameSource
from little_spider.activities.free_play import random_deal
from little_spider.activities.path import credit
from little_spider.games import Game, GameError, Record, StaleError, TableState
from little_spider.games.errors import impossible
from little_spider.games.record import FREE_PLAY
from little_spider.games.state import Outcome
from little_spider.rules import Dealing
from little_spider.storage import GameStore
from little_spider.storage.rows import SavedGames, TableSlot
from little_spider.table import changes
from little_spider.table.moments import moments
from little_spider.words import phrase

# Without a clock to say otherwise, a longer pause than this is taken for a break.
LONGEST_THOUGHT = 300.0

Action = Callable[[TableState], Game | Record]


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

    def saved(self, *, write: bool = False) -> AbstractContextManager[SavedGames]:
        return self.store.of_player(self.player, write=write)

    def look(self, revision: int | None = None) -> TableState:
        """The table, with an easy deal on it if there was no game."""
        with self.saved() as rows:
            slot = _slot(rows, revision)
            if record := rows.playable(slot.game):
                return _full_state(rows, slot, record)
        with self.saved(write=True) as rows:
            slot = _slot(rows, revision)
            record = rows.playable(slot.game) or random_deal()(rows)
            return self._put(rows, slot, record, gives_up=False)

    def restart(self, revision: int, clock: float | None = None) -> TableState:
        """A deal by hand that is at its start is dealt again. If it has moves to undo or redo, that
        is a new game, and the old one is set aside."""
        state = self.look(revision)
        old = state.record
        if old.choices and old.actions and not state.game.move_count and not state.is_looking_ahead:
            again = Record.of_deal(old.number or 0, old.rules, dealer=old.dealer)
            again = replace(again, activity=old.activity, task=old.task, help="take_back")
            return self.put(lambda _: again, revision)
        return self.change(changes.restarted, revision, clock)

    def note_time(self, game_id: str, clock: float) -> None:
        """Store the time spent since the last change, unless the game is only being looked at. It
        is no change to the table."""
        with self.saved(write=True) as rows:
            slot, now = rows.slot(), time.time()
            if slot.game == game_id and not slot.is_visit and (record := rows.find(game_id)):
                spent = _time_spent(record, slot, clock, now)
                rows.save(record.later(spent))
                rows.set_slot(replace(slot, changed=slot.changed + spent))

    def amend(self, state: TableState, amended: Callable[[Record], Record]) -> None:
        """Note something of this game, and of its copies that are not won. It is no change to the
        table, so the revision stays."""
        record = amended(state.record)
        if record != state.record:
            with self.saved(write=True) as rows:
                for copy in rows.copies(record.original):
                    if copy.id == record.id or not copy.won:
                        rows.save(amended(copy))

    def note(self, state: TableState, outcome: Outcome) -> TableState:
        """Note how the coach says that a try at an exercise has ended. The revision stays."""
        if state.outcome:
            return state
        with self.saved(write=True) as rows:
            slot, record = rows.slot(), rows.find(state.record.id)
            if record and slot.revision == state.revision and not slot.outcome:
                rows.save(record := activity_of(record).count(rows, record, outcome, time.time()))
                rows.set_slot(replace(slot, outcome=outcome))
        return replace(state, record=record or state.record, outcome=outcome)

    def put(
        self, choose: GameSource, revision: int | None = None, *, gives_up: bool = False
    ) -> TableState:
        """Put a game on the table. The one that was there is lost only if the player `gives_up` on
        it for another of its kind. Otherwise it is set aside."""
        with self.saved(write=True) as rows:
            slot = self._slot_to_change(rows, revision)
            return self._put(rows, slot, choose(rows), gives_up=gives_up)

    def _put(
        self, rows: SavedGames, slot: TableSlot, record: Record, *, gives_up: bool
    ) -> TableState:
        stored, now = rows.find(record.id), time.time()
        if record.id == slot.game:
            if record == stored:
                return _full_state(rows, slot, record)
            new_slot = replace(slot, revision=slot.revision + 1, request=self._request)
        else:
            if not stored and record.is_game:
                rows.check_room(1)
            waiting = _clear_away(rows, slot, record, now, gives_up=gives_up)
            is_visit = bool(record.actions)
            new_slot = TableSlot(
                slot.revision + 1, now, record.id, waiting, self._request, is_visit=is_visit
            )
        if record != stored:
            rows.save(record)
        rows.set_slot(new_slot)
        return _full_state(rows, new_slot, record)

    def delete(self, game_id: str | None, revision: int | None = None) -> TableState:
        """Delete that game for good, or with None all of them."""
        with self.saved(write=True) as rows:
            slot = self._slot_to_change(rows, revision)
            if not rows.delete(game_id) and game_id is not None:
                raise GameError("not_found", phrase("impossible.no_such_game"))
            rows.set_slot(replace(slot, revision=slot.revision + 1, request=self._request))
        return self.look()

    def _slot_to_change(self, rows: SavedGames, revision: int | None) -> TableSlot:
        """A request that has made its change already is stale too, even without a revision."""
        slot = _slot(rows, revision)
        if self._request and self._request == slot.request:
            raise StaleError
        return slot

    def change(self, action: Action, revision: int, clock: float | None = None) -> TableState:
        """Carry out one of the player's actions, such as those in `changes`."""
        with self.saved(write=True) as rows:
            slot, now = self._slot_to_change(rows, revision), time.time()
            if not (before := _state(rows, slot)):
                raise StaleError
            if slot.is_visit:
                rows.check_room(0)
            changed = action(before)
            content: Game | Dealing
            spent = _time_spent(before.record, slot, clock, now)
            if isinstance(changed, Game):
                if changed.cursor < (before.record.mark or 0):
                    raise impossible("looking_ahead")
                record, content = before.record.later(spent).after_play(changed, now), changed
            else:
                record = replace(
                    changed.later(spent if isinstance(before.content, Game) else 0), changed=now
                )
                content = rows.replay(record)
            outcome = before.outcome if _outcome_holds(before, content) else None
            state = TableState(revision + 1, record, content, outcome)
            # Like a win, reaching an exercise's goal keeps the moves that were being tried.
            if (
                record.mark is not None
                and not outcome
                and activity_of(record).is_plainly_solved(state)
            ):
                state = replace(state, record=changes.kept(state))
            if not state.is_looking_ahead:
                # To an exercise, it is as if the moves that were kept had been made at once.
                at_mark = before.record.mark
                if at_mark is not None:
                    before = replace(before, content=replace(before.game, cursor=at_mark))
                state = activity_of(record).after_change(rows, before, state, now)
            slot = TableSlot(
                state.revision, now, slot.game, slot.waiting, self._request, state.outcome
            )
            rows.save(state.record)
            rows.remember(state.record, content)
            rows.set_slot(slot)
            return _full_state(rows, slot, state.record)


def _slot(rows: SavedGames, revision: int | None) -> TableSlot:
    slot = rows.slot()
    if revision not in (None, slot.revision):
        raise StaleError
    return slot


def _state(rows: SavedGames, slot: TableSlot) -> TableState | None:
    """The game on the table, if there is one, without what `_full_state` looks up for a host."""
    if record := rows.playable(slot.game):
        return TableState(slot.revision, record, rows.replay(record), slot.outcome)
    return None


def _full_state(rows: SavedGames, slot: TableSlot, record: Record) -> TableState:
    waiting = rows.find(slot.waiting) if slot.waiting else None
    state = TableState(
        slot.revision, record, rows.replay(record), slot.outcome, waiting, slot.is_visit
    )
    if not record.is_game:
        return replace(state, solved=rows.solved())
    if record.is_invited and not rows.knows_the_rules():
        return replace(state, needs_rules=True)
    if not (record.won and state.game.position.is_won):
        return state
    is_just_won = record.won_at == slot.changed
    special = list(moments(rows, record)) if is_just_won else []
    return replace(state, credit=credit(rows, record), moments=special)


def _outcome_holds(before: TableState, content: Game | Dealing) -> bool:
    if before.outcome == "solved":
        return True
    if not isinstance(content, Game) or not isinstance(before.content, Game):
        return False
    return (
        content.cursor >= before.content.cursor and content.move_count >= before.content.move_count
    )


def _time_spent(record: Record, slot: TableSlot, clock: float | None, now: float) -> float:
    claimed = LONGEST_THOUGHT if clock is None else clock - record.time_shown
    return max(0, min(claimed, now - slot.changed))


def _clear_away(
    rows: SavedGames, slot: TableSlot, new: Record, now: float, *, gives_up: bool
) -> str | None:
    """Take the game off the table to make room for a new one. Returns which game then waits."""
    waiting = rows.waiting()
    if state := _state(rows, slot):
        old = state.record
        activity_of(old).leave(rows, state, now)
        if old.is_worth_keeping and isinstance(state.content, Game):
            is_given_up = gives_up and old.activity == new.activity
            rows.save(old := old.left(state.content, now, is_given_up=is_given_up))
        # A friend's deal waits for a newcomer until they play it, or begin a full game of their
        # own. Otherwise, after an exercise they come back to any game, and after a game to one in
        # progress.
        has_own_game = old.activity == FREE_PLAY and old.played and old.is_in_progress
        is_invitation = waiting and waiting.is_invited and not waiting.played
        is_held = waiting and (waiting.id == new.id or (is_invitation and not has_own_game))
        if old.is_game and not is_held:
            if old.is_in_progress or not new.is_game:
                waiting = old
            elif gives_up:
                waiting = None
    waiting_id = waiting.id if waiting and waiting.id != new.id else None
    for game_id in {slot.game, slot.waiting} - {new.id, waiting_id}:
        rows.drop_unless_worth_keeping(game_id)
    return waiting_id
