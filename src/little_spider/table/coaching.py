"""The coach at a player's table. Whatever it tells the player is noted through `scoring`."""

import threading
from dataclasses import replace

from cachetools import LRUCache

from little_spider.activities import activity_of
from little_spider.coach import (
    Alternative,
    Analysis,
    Answer,
    Coach,
    Hint,
    Judgement,
    Par,
    Review,
    SearchBackend,
)
from little_spider.coach.verdicts.set_ups import other_starts
from little_spider.games import Game, Record, TableState
from little_spider.games.errors import GameError, impossible
from little_spider.games.slips import Slip, is_new
from little_spider.rules import Move
from little_spider.table import scoring
from little_spider.table.shuffling import MAX_PLAYERS, Shuffler
from little_spider.table.table import Table


class Coaching:
    """A coach for each player's present game, all sharing one back end. No method waits for it: see
    `Answer.search`. Each is asked about a state that the table was just seen to have."""

    def __init__(self, backend: SearchBackend) -> None:
        self._backend = backend
        self._coaches: LRUCache[int, tuple[object, Coach]] = LRUCache(MAX_PLAYERS)
        self._untold: LRUCache[int, tuple[int, Slip | None]] = LRUCache(MAX_PLAYERS)
        self._shuffler = Shuffler(backend)
        self._lock = threading.Lock()

    def verdict(self, table: Table, state: TableState) -> Judgement:
        """A loss is told only once the coach has looked for the move that caused it."""
        judgement = self._coach(table, state).judge(state.game.timeline())
        if judgement.verdict == "unwinnable" and not (loss := self.loss(table, state)).has_looked:
            return Judgement("unknown", search=loss.search)
        return judgement

    def loss(self, table: Table, state: TableState) -> Review:
        """Whether the position on the table is lost, and since when, for the player to be told."""
        review = self._coach(table, state).review(state.game.timeline().so_far(), explains=False)
        if review.has_looked and review.is_lost_at(state.game.move_count):
            scoring.note_loss(table, state, review)
        return review

    def hint(
        self, table: Table, state: TableState, *, peek: bool = False, tells_verdict: bool = True
    ) -> Hint:
        """Unless it `tells_verdict`, it passes for a guess even where it is proved."""
        hint = self._coach(table, state).hint(state.game.timeline(), peek=peek)
        if hint.move:
            scoring.note_hint(table, state)
        if not tells_verdict:
            return replace(
                hint,
                verdict="unknown",
                basis="fair" if hint.basis == "fair" else "guess",
                reason=None,
                moves_left=None,
                is_bad_luck=False,
                uses_stock=peek and bool(state.game.position.stock),
            )
        if hint.verdict == "unwinnable":
            self.loss(table, state)
        return hint

    def analyse(self, table: Table, state: TableState) -> Analysis:
        analysis = self._coach(table, state).analyse(state.game.timeline())
        scoring.note_hint(table, state)
        if analysis.verdict == "unwinnable":
            self.loss(table, state)
        return analysis

    def review(self, table: Table, state: TableState) -> Review:
        """Of the present line, with the moves of it that can be redone."""
        review = self._coach(table, state).review(state.game.timeline())
        is_lost = review.has_looked and review.is_lost_at(state.game.move_count)
        if is_lost and not state.record.is_finished:
            scoring.note_loss(table, state, review)
        if review.better:
            scoring.note_hint(table, state)
        with self._lock:
            self._untold[table.player] = state.revision, scoring.slip_in(state, review)
        return review

    def reviewed_slips(self, table: Table, state: TableState) -> list[Slip]:
        """Those that a review goes through: the game's own, and last a losing move of the present
        line that the player was never told of, once a review has found it."""
        slips = table.look(state.revision).record.slips_made
        with self._lock:
            reviewed, untold = self._untold.get(table.player, (None, None))
        is_of_this_table = reviewed == state.revision
        return [*slips, untold] if untold and is_of_this_table and is_new(untold, slips) else slips

    def review_slips(self, table: Table, state: TableState, slips: list[Slip]) -> list[Review]:
        """As far as the first that needs a search. Each counts moves from its slip's start."""
        coach, timeline, reviews = self._coach(table, state), state.game.timeline(), list[Review]()
        for slip in slips:
            reviews.append(coach.review_slip(timeline, slip.timeline()))
            if reviews[-1].search:
                break
        if any(review.better for review in reviews):
            scoring.note_hint(table, state)
        return reviews

    def rescue(self, table: Table, state: TableState, clock: float | None = None) -> TableState:
        """Go back to the last position known to be winnable. If that is this one, nothing
        changes."""
        point = self.loss(table, state).last_winnable
        if point is None:
            raise GameError("no_rescue")
        if point >= state.game.move_count:
            return state
        return table.seek(point, state.revision, clock)

    def other_set_up(self, table: Table, state: TableState) -> Alternative:
        starts = other_starts(state.game.positions[0], state.record.numbered())
        return self._coach(table, state).alternative(state.game.timeline(), starts)

    def par(self, table: Table, state: TableState) -> Par:
        if not state.record.won:
            raise impossible("par")
        own = [Move.parse(move) for move in (state.record.winning_line or "").split()]
        return self._coach(table, state).par(state.game.timeline(), own)

    def check(self, table: Table, state: TableState) -> tuple[Review, TableState]:
        """The review of a try at an exercise, and the table with the try's result noted."""
        review = self._coach(table, state).review(state.game.timeline().so_far())
        if review.spans[-1].verdict == "unwinnable":
            return review, table.note(state, "lost")
        is_winnable = review.last_winnable == state.game.move_count
        if is_winnable and activity_of(state.record).is_solved_if_winnable(state):
            return review, table.note(state, "solved")
        return review, state

    def check_deal(self, table: Table, state: TableState) -> Answer:
        """Before a game is given up: find out whether it could ever have been won."""
        record, game = state.record, state.content
        is_at_stake = record.played and not record.is_finished and not record.is_dead
        if not (is_at_stake and scoring.is_freshly_shuffled(record) and isinstance(game, Game)):
            return Answer()
        judgement = self._coach(table, state).judge(game.seek(0).timeline())
        if judgement.verdict == "unwinnable":
            scoring.note_dead_deal(table, state)
        return judgement

    def winnable_deal(self, table: Table, rules: str) -> tuple[Record | None, Answer]:
        with self._lock:
            return self._shuffler.winnable_deal(table.player, rules)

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
