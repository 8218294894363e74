"""The coach at a player's table, and what counts as help."""

import threading
import time
from dataclasses import replace

from cachetools import LRUCache

from little_spider.activities import activity_of
from little_spider.activities.drill import note_mistake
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
from little_spider.coach.verdicts.set_ups import other_starts
from little_spider.games import TableState
from little_spider.games.errors import GameError, impossible
from little_spider.rules import Move
from little_spider.table.table import Table

MAX_COACHES = 500


class Coaching:
    """A coach for each player's present game, all sharing one back end. No method waits for it: see
    `Answer.search`. Each is asked about a state that the table was just seen to have."""

    def __init__(self, backend: SearchBackend) -> None:
        self._backend = backend
        self._coaches: LRUCache[int, tuple[object, Coach]] = LRUCache(MAX_COACHES)
        self._lock = threading.Lock()

    def verdict(self, table: Table, state: TableState) -> Judgement:
        judgement = self._coach(table, state).judge(state.game.timeline())
        if judgement.verdict == "unwinnable":
            self._note_warning(table, state)
        return judgement

    def _note_warning(self, table: Table, state: TableState) -> None:
        """The player is told that the game is lost. That is help, unless no move is left."""
        if state.game.position.legal_moves():
            table.mark_helped(state)
        table.note(state, "lost")

    def hint(
        self, table: Table, state: TableState, *, peek: bool = False, tells_verdict: bool = True
    ) -> Hint:
        """Unless it `tells_verdict`, it passes for a guess even where it is proved."""
        hint = self._coach(table, state).hint(state.game.timeline(), peek=peek)
        if hint.move:
            table.mark_helped(state)
        if not tells_verdict:
            return Hint(
                "unknown",
                "fair" if hint.basis == "fair" else "guess",
                hint.move,
                hint.goal,
                hint.purpose,
                search=hint.search,
                uses_stock=peek and bool(state.game.position.stock),
            )
        if hint.verdict == "unwinnable":
            self._note_warning(table, state)
        return hint

    def analyse(self, table: Table, state: TableState) -> Analysis:
        analysis = self._coach(table, state).analyse(state.game.timeline())
        table.mark_helped(state)
        if analysis.verdict == "unwinnable":
            table.note(state, "lost")
        return analysis

    def review(self, table: Table, state: TableState) -> Review:
        review = self.locate_loss(table, state, explains=True)
        table.mark_helped(state)
        if review.is_lost_at(state.game.move_count):
            table.note(state, "lost")
        return review

    def locate_loss(self, table: Table, state: TableState, *, explains: bool = False) -> Review:
        """A review that is not told to the player, and so is no help. A losing move of the player's
        own is kept for a puzzle."""
        timeline = state.game.timeline()
        review = self._coach(table, state).review(timeline, explains=explains)
        if (number := review.losing_move) and not review.search and _is_own(state, number):
            with table.saved(write=True) as saved:
                note_mistake(saved, timeline.positions[number - 1], time.time())
        return review

    def way_out(self, table: Table, state: TableState) -> Review:
        """A review of which the player is told only whether the game is lost."""
        review = self.locate_loss(table, state)
        if review.is_lost_at(state.game.move_count):
            self._note_warning(table, state)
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
        return self._coach(table, state).alternative(
            state.game.timeline(), other_starts(state.game.positions[0], state.record.numbered())
        )

    def par(self, table: Table, state: TableState) -> Par:
        if not state.record.won:
            raise impossible("par")
        own = [Move.parse(move) for move in (state.record.winning_line or "").split()]
        return self._coach(table, state).par(state.game.timeline(), own)

    def check(self, table: Table, state: TableState) -> tuple[Review, TableState]:
        """The review of the moves on the table, and the table with the try's result noted."""
        timeline = state.game.timeline()
        made = timeline.positions[: timeline.cursor + 1], timeline.moves[: timeline.cursor]
        review = self._coach(table, state).review(
            replace(timeline, positions=made[0], moves=made[1])
        )
        if review.spans[-1].verdict == "unwinnable":
            return review, table.note(state, "lost")
        is_winnable = review.last_winnable == timeline.cursor
        if is_winnable and activity_of(state.record).is_solved_if_winnable(state):
            return review, table.note(state, "solved")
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
            coach = Coach(self._backend, activity_of(state.record).known_line(state.record))
            self._coaches[table.player] = game, coach
            return coach


def _is_own(state: TableState, move_number: int) -> bool:
    """Whether the player made this move in a game, and it did not come with the game's text."""
    record, game = state.record, state.game
    action = game.cursor - game.move_count + move_number
    return record.is_game and record.played and action > record.given
