"""The coach at a player's table. Whatever it tells the player is noted through `scoring`."""

import threading
from collections.abc import Iterator
from dataclasses import replace

from cachetools import LRUCache

from little_spider.activities import activity_of
from little_spider.coach import (
    Analysis,
    Answer,
    Coach,
    Hint,
    Judgement,
    Level,
    Review,
    SearchBackend,
)
from little_spider.content import catalogue
from little_spider.games import Record, TableState
from little_spider.games.slips import Slip, is_new
from little_spider.rules import Position
from little_spider.rules.dealers import CAREFUL
from little_spider.solver import Result
from little_spider.table import scoring
from little_spider.table.table import Table

MAX_PLAYERS = 500
# Seven deals in ten can be won, so only a solver that does not work runs through so many.
MAX_SHUFFLES = 30

Shuffled = tuple[Record | None, Answer]


class Coaching:
    """A coach for each player's present game, all sharing one back end. No method waits for it: see
    `Answer.search`. Each is asked about a state that the table was just seen to have."""

    def __init__(self, backend: SearchBackend) -> None:
        self._backend = backend
        self._coaches: LRUCache[int, tuple[object, Coach]] = LRUCache(MAX_PLAYERS)
        self._untold: LRUCache[int, tuple[int, Slip | None]] = LRUCache(MAX_PLAYERS)
        self._shuffles: LRUCache[tuple[int, str], Iterator[Shuffled]] = LRUCache(MAX_PLAYERS)
        self._lock = threading.Lock()

    def verdict(self, table: Table, state: TableState) -> tuple[Judgement, Review | None]:
        """A lost position comes with its `loss`, and is told only once the coach has looked for the
        move that caused it."""
        judgement = self.coach(table, state).judge(state.game.timeline())
        if judgement.verdict != "unwinnable":
            return judgement, None
        loss = self.loss(table, state)
        if not loss.has_looked:
            return Judgement("unknown", search=loss.search), None
        return judgement, loss

    def loss(self, table: Table, state: TableState) -> Review:
        """Whether the position on the table is lost, and since when, for the player to be told."""
        review = self.coach(table, state).review(state.game.timeline().so_far(), explains=False)
        scoring.note_loss(table, state, review)
        return review

    def hint(
        self, table: Table, state: TableState, *, peek: bool = False, tells_verdict: bool = True
    ) -> Hint:
        """Without `tells_verdict`, even a proved hint is presented as a guess."""
        hint = self.coach(table, state).hint(state.game.timeline(), peek=peek)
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
        analysis = self.coach(table, state).analyse(state.game.timeline())
        scoring.note_hint(table, state)
        if analysis.verdict == "unwinnable":
            self.loss(table, state)
        return analysis

    def review(self, table: Table, state: TableState) -> Review:
        """The review of the present line, including the moves that can be redone."""
        review = self.coach(table, state).review(state.game.timeline())
        if not state.record.is_finished:
            scoring.note_loss(table, state, review)
        if review.better:
            scoring.note_hint(table, state)
        with self._lock:
            self._untold[table.player] = state.revision, scoring.slip_in(state, review)
        return review

    def reviewed_slips(self, table: Table, state: TableState) -> list[Slip]:
        """The slips that a review goes through: the game's own, and last a losing move that the
        player was never told of. That one is listed only once `review` has shown it."""
        slips = table.look(state.revision).record.slips_made
        with self._lock:
            reviewed, untold = self._untold.get(table.player, (None, None))
        is_of_this_table = reviewed == state.revision
        return [*slips, untold] if untold and is_of_this_table and is_new(untold, slips) else slips

    def review_slips(self, table: Table, state: TableState, slips: list[Slip]) -> list[Review]:
        """A review of each, up to the first that waits for a search."""
        timelines = [slip.timeline() for slip in slips]
        reviews = self.coach(table, state).review_slips(state.game.timeline(), timelines)
        if any(review.better for review in reviews):
            scoring.note_hint(table, state)
        return reviews

    def check(self, table: Table, state: TableState) -> tuple[Review, TableState]:
        """The review of a try at an exercise, and the table with the try's result noted."""
        review = self.coach(table, state).review(state.game.timeline().so_far())
        if review.spans[-1].verdict == "unwinnable":
            return review, table.note(state, "lost")
        is_winnable = review.last_winnable == state.game.move_count
        if is_winnable and activity_of(state.record).is_solved_if_winnable(state):
            return review, table.note(state, "solved")
        return review, state

    def check_deal(self, table: Table, state: TableState) -> Answer:
        """Before a game is given up: find out whether it could ever have been won."""
        if not (state.is_at_stake and scoring.is_freshly_shuffled(state.record)):
            return Answer()
        judgement = self.coach(table, state).judge(state.game.seek(0).timeline())
        if judgement.verdict == "unwinnable":
            scoring.note_dead_deal(table, state)
        return judgement

    def winnable_deal(self, table: Table, rules: str) -> Shuffled:
        """There is no deal while the answer has a search, or if the solver decides nothing."""
        key = table.player, rules
        with self._lock:
            shuffles = self._shuffles.pop(key, None) or _shuffle(self._backend, rules)
            record, answer = next(shuffles)
            if answer.search:
                self._shuffles[key] = shuffles
        return record, answer

    def close(self) -> None:
        self._backend.close()

    def coach(self, table: Table, state: TableState) -> Coach:
        """The coach for this game. What it is asked directly is not noted in the game."""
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


def _shuffle(backend: SearchBackend, rules: str) -> Iterator[Shuffled]:
    """Deals carefully until a deal is proved winnable, and pauses for each search."""
    for _ in range(MAX_SHUFFLES):
        record = Record.of_deal(catalogue(rules).pick(None), rules, dealer=CAREFUL)
        start = record.start()
        assert isinstance(start, Position)
        search = backend.search(start, Level.QUICK).result
        while not search.done():
            yield None, Answer(search=search)
        if isinstance(found := search.result(), Result) and found.verdict == "winnable":
            yield record, Answer()
    yield None, Answer()
