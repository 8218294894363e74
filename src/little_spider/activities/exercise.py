"""An activity with a goal, which counts towards the player's progress and not their games.

A try ends with a move that is proved to lose, or with taking back a one-way move.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import dropwhile

from little_spider.activities.activity import Activity, Loss, Offer, OfferData, Task
from little_spider.activities.course import chapter_offer
from little_spider.activities.goals import Goal, KeepWin, Win, moves_along
from little_spider.games import Game, Progress, Record, TableState
from little_spider.games.state import Outcome
from little_spider.games.wording import move_in_words
from little_spider.rules import Move, Step
from little_spider.rules.steps import steps
from little_spider.storage import SavedGames
from little_spider.strategy.techniques import Technique, opening_technique
from little_spider.words import Phrase, phrase

LEAVE = Offer("leave", phrase("offers.leave"), "table/leave-practice")


class Exercise(Activity, ABC):
    @abstractmethod
    def goal(self, record: Record) -> Goal: ...

    def traps(self, record: Record) -> Iterable[Move]:
        """First moves that are proved to lose."""
        return map(Move.parse, self.entry(record).traps.split()) if self.shipped() else ()

    def introduction(self, record: Record) -> list[Phrase]:
        return []

    def next_offer(self, record: Record) -> Offer:
        data: OfferData = {"activity": self.name}
        return Offer("next", phrase("offers.next"), "new/activity", data, is_main=True)

    def loss_at_sight(self, state: TableState) -> Loss | None:
        """A loss that is known without asking the coach."""
        if not isinstance(game := state.content, Game) or not game.move_count:
            return None
        lost, timeline = set(map(game.positions[0].play, self.traps(state.record))), game.timeline()
        for number in range(1, game.move_count + 1):
            # Only from the start is the move itself proved to be the one that loses.
            if (
                timeline.positions[number] in lost
                and timeline.positions[number - 1] == game.positions[0]
            ):
                return Loss(number - 1, timeline.step(number))
        return None if game.position.is_won or game.position.legal_moves() else Loss(0)

    def better_line(self, state: TableState, loss: Loss) -> Sequence[Step]:
        """A win from the position before the move that lost, if one is known."""
        if not loss.step:
            return ()
        line = steps(state.game.positions[0], self.known_line(state.record))
        before = loss.step.before
        return list(dropwhile(lambda step: step.before != before, line)) or loss.better

    def task(self, state: TableState, loss: Loss | None = None) -> Task:
        record, title = state.record, self.title(state.record)
        if state.outcome == "solved":
            return Task(
                "solved", title, [phrase("tasks.solved" if record.helped else "tasks.unaided")]
            )
        if state.outcome == "lost":
            known = loss or self.loss_at_sight(state) or Loss(0)
            said = [_blame(known), *known.why]
            if technique := self._better_technique(state, known):
                said.append(phrase("tasks.better", technique=technique.title_in_words))
            is_explained = loss or known.why or not self.needs_check(state)
            return Task("failed", title, said, loss=known, needs_check=not is_explained)
        game = state.content if isinstance(state.content, Game) else None
        said = [*self.introduction(record), self.goal(record).in_words(game)]
        return Task("trying", title, said, needs_check=self.needs_check(state))

    def offers(self, state: TableState, task: Task | None) -> list[Offer]:
        assert task
        if task.loss:
            data: OfferData = {"move_count": task.loss.retry_at}
            retry = Offer("retry", phrase("offers.retry"), "table/seek", data, True)
            technique = self._better_technique(state, task.loss)
            return [retry, *([chapter_offer(technique)] if technique else []), LEAVE]
        return [self.next_offer(state.record), LEAVE] if task.state == "solved" else [LEAVE]

    def needs_check(self, state: TableState) -> bool:
        """Whether to ask the coach about the position."""
        return not self.is_known_winnable(state)

    def is_known_winnable(self, state: TableState) -> bool:
        if not isinstance(game := state.content, Game) or not game.move_count:
            return True
        line = tuple(self.known_line(state.record))
        return Win().is_met(game) or game.position in moves_along(game.positions[0], line)

    def is_solved_if_winnable(self, state: TableState) -> bool:
        return isinstance(state.content, Game) and self.goal(state.record).is_met(state.content)

    def is_plainly_solved(self, state: TableState) -> bool:
        needs_proof = isinstance(self.goal(state.record), KeepWin)
        return self.is_solved_if_winnable(state) and not needs_proof

    def after_change(
        self, saved: SavedGames, before: TableState, state: TableState, now: float
    ) -> TableState:
        if state.outcome:
            return state
        record, outcome = state.record, self._outcome_at_sight(state)
        if outcome or _takes_back_one_way(before, state):
            record = self.count(saved, record, outcome or "lost", now)
        return replace(state, record=record, outcome=outcome)

    def count(self, saved: SavedGames, record: Record, outcome: Outcome, now: float) -> Record:
        name = record.task or self.name
        known = next(iter(saved.progress(name)), None)
        progress = replace(known or Progress(id=name, created=now, changed=now), changed=now)
        is_first_try = outcome == "solved" and not record.helped and self.is_fresh(known, now)
        progress = replace(
            progress,
            solved=progress.solved or outcome == "solved",
            first_try=progress.first_try or is_first_try,
        )
        saved.save_progress(self.scheduled(progress, is_first_try=is_first_try))
        return record if outcome == "solved" else record.with_help("retry")

    def is_fresh(self, known: Progress | None, now: float) -> bool:
        """Whether a try counts as the first."""
        return not known

    def scheduled(self, progress: Progress, *, is_first_try: bool) -> Progress:
        """The progress, with when the exercise is to come back."""
        return progress

    def leave(self, saved: SavedGames, state: TableState, now: float) -> None:
        if state.outcome != "solved" and state.record.help == "coach":
            self.count(saved, state.record, "lost", now)

    def _better_technique(self, state: TableState, loss: Loss) -> Technique | None:
        return opening_technique(self.better_line(state, loss))

    def _outcome_at_sight(self, state: TableState) -> Outcome | None:
        is_proved = self.is_solved_if_winnable(state) and self.is_known_winnable(state)
        if is_proved or self.is_plainly_solved(state):
            return "solved"
        return "lost" if self.loss_at_sight(state) else None


def _blame(loss: Loss) -> Phrase:
    if not loss.step:
        return phrase("tasks.lost")
    return phrase("tasks.lost_by", move=move_in_words(loss.step.before, loss.step.move))


def _takes_back_one_way(before: TableState, state: TableState) -> bool:
    if not isinstance(before.content, Game) or not isinstance(state.content, Game):
        return False
    undone = range(state.content.move_count + 1, before.content.move_count + 1)
    timeline = before.content.timeline()
    return any(not timeline.way_back(number) for number in undone)
