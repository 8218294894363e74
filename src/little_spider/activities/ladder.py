"""Short games that lead from a first win to the full game."""

import random
from dataclasses import replace
from urllib.parse import urlencode

from little_spider.activities.activity import Activity, Loss, Task, Wanted, register
from little_spider.content import Entry, ladder
from little_spider.content.steps import ARRANGED, STEPS
from little_spider.games import GameError, Record, TableState
from little_spider.games.record import LADDER
from little_spider.rules import DEFAULT_RULES
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase

# A new board is one of so many, as the most forgiving come first.
CHOICE = 5


@register
class Ladder(Activity):
    name = LADDER

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        """The group is a step. A board that is asked for by name goes on, if it has been begun."""
        if wanted.task is None:
            step, met = wanted.group or "1", saved.met(DEFAULT_RULES)
            names = [it.id for it in ladder().values() if it.group == step]
            new = [name for name in names if name not in met][:CHOICE]
            name = random.choice(new or names or [""])
            return self._fresh(name)
        fresh = self._fresh(wanted.task)
        begun = (
            it for it in (saved.on_table(), *saved.unwon(fresh)) if it and it.task == fresh.task
        )
        return saved.first_playable(begun) or fresh

    def shipped(self) -> dict[str, Entry]:
        return ladder()

    def title(self, record: Record) -> Phrase:
        return phrase("ladder.step", number=self._step(record))

    def kinds(self, record: Record) -> list[Phrase]:
        return [phrase("ladder.arranged")] if self._step(record) in ARRANGED else []

    def link(self, record: Record) -> str:
        return urlencode({self.name: record.task})

    def task(self, state: TableState, loss: Loss | None = None) -> Task:
        game, title = state.game, self.title(state.record)
        if game.position.is_won:
            return Task("solved", title, [])
        step = self._step(state.record)
        said = [phrase(f"ladder.tasks.{step}", count=STEPS[step])]
        return Task("trying", title, [] if game.move_count else said)

    def _fresh(self, name: str) -> Record:
        if name not in ladder():
            raise GameError("not_found", phrase("impossible.no_such_game"))
        record = Record.of_board(ladder()[name].start)
        return replace(record, activity=self.name, task=name)

    def _step(self, record: Record) -> int:
        return int(self.entry(record).group)
