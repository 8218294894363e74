"""The coach at a player's table, and what counts as help."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from little_spider.activities import puzzles
from little_spider.activities.lesson import practice_line
from little_spider.coach import (
    Alternative,
    Analysis,
    Coach,
    Hint,
    Judgement,
    Par,
    Review,
    SearchBackend,
)
from little_spider.coach.puzzles import puzzles as shipped_puzzles
from little_spider.games.errors import GameError, impossible
from little_spider.games.record import Record
from little_spider.rules import Move
from little_spider.storage.rows import PlayerStore
from little_spider.table.set_ups import other_starts
from little_spider.table.table import Table, TableState

MAX_COACHES = 500


class Coaching:
    """A coach for each player's present game, all sharing one back end. No method waits for it: see
    `Answer.search`. Each is asked about a state that the table was just seen to have."""

    def __init__(self, backend: SearchBackend) -> None:
        self._backend = backend
        self._coaches: LRUCache[int, tuple[object, Coach]] = LRUCache(MAX_COACHES)
        self._lock = threading.Lock()

    def verdict(self, table: Table, state: TableState) -> Judgement:
        """It counts as help when it warns of a loss that the player cannot yet see."""
        judgement = self._coach(table, state).judge(state.game.timeline())
        if judgement.verdict == "unwinnable" and state.game.position.legal_moves():
            table.mark_helped(state)
        return judgement

    def hint(self, table: Table, state: TableState, *, peek: bool = False) -> Hint:
        hint = self._coach(table, state).hint(state.game.timeline(), peek=peek)
        if hint.move:
            table.mark_helped(state)
        return hint

    def analyse(self, table: Table, state: TableState) -> Analysis:
        analysis = self._coach(table, state).analyse(state.game.timeline())
        table.mark_helped(state)
        return analysis

    def review(self, table: Table, state: TableState) -> Review:
        review = self.locate_loss(table, state, explains=True)
        table.mark_helped(state)
        return review

    def locate_loss(self, table: Table, state: TableState, *, explains: bool = False) -> Review:
        """A review that is not told to the player, and so is no help. A losing move of the player's
        own is kept for a puzzle."""
        timeline, record = state.game.timeline(), state.record
        review = self._coach(table, state).review(timeline, explains=explains)
        if review.losing_move and not review.search and record.played and not record.practice:
            with table.store.of_player(table.player, write=True) as rows:
                puzzles.note_mistake(rows, timeline.positions[review.losing_move - 1], time.time())
        return review

    def rescue(self, table: Table, state: TableState, clock: float | None = None) -> TableState:
        """Go back to the last position known to be winnable. If that is this one, nothing
        changes."""
        point = self.locate_loss(table, state).last_winnable
        if point is None:
            raise GameError("no_rescue")
        if point >= state.game.move_count:
            return state
        table.mark_helped(state)
        return table.seek(point, state.revision, clock)

    def other_set_up(self, table: Table, state: TableState) -> Alternative:
        return self._coach(table, state).alternative(state.game.timeline(), other_starts(state))

    def par(self, table: Table, state: TableState) -> Par:
        if not state.record.won:
            raise impossible("par")
        own = [Move.parse(move) for move in (state.record.winning_line or "").split()]
        return self._coach(table, state).par(state.game.timeline(), own)

    def check_puzzle(self, table: Table, state: TableState) -> tuple[Review, TableState]:
        """The review of the moves on the table, and the table with the try's result noted."""
        record, game = state.record, state.game
        if not record.puzzle:
            raise impossible("puzzle")
        timeline = game.timeline()
        made = timeline.positions[: timeline.cursor + 1], timeline.moves[: timeline.cursor]
        review = self._coach(table, state).review(
            replace(timeline, positions=made[0], moves=made[1])
        )
        if review.spans[-1].verdict == "unwinnable":
            return review, _noting(table, state, puzzles.note_failure)
        is_through = puzzles.final_moves_left(record.puzzle, game) == 0
        if is_through and review.last_winnable == game.move_count:
            return review, _noting(table, state, puzzles.note_solved)
        return review, state

    def close(self) -> None:
        self._backend.close()

    def _coach(self, table: Table, state: TableState) -> Coach:
        game = state.record.id, state.game.positions[0]
        with self._lock:
            known, coach = self._coaches.get(table.player, (None, None))
            if coach and known == game:
                return coach
            if coach:
                coach.dismiss()
            coach = Coach(self._backend, _known_line(state.record))
            self._coaches[table.player] = game, coach
            return coach


def _known_line(record: Record) -> list[Move]:
    if record.puzzle:
        puzzle = shipped_puzzles().get(record.puzzle)
        return list(map(Move.parse, puzzle.solution if puzzle else ()))
    return practice_line() if record.practice else record.known_line()


def _noting(
    table: Table, state: TableState, note: Callable[[PlayerStore, Record, float], Record]
) -> TableState:
    with table.store.of_player(table.player, write=True) as rows:
        if record := rows.find(state.record.id):
            rows.save(record := note(rows, record, time.time()))
    return replace(state, record=record or state.record)
