"""What is on a player's table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from little_spider.games.errors import impossible
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import Dealing
from little_spider.rules.finish import finishing_moves
from little_spider.words import Phrase

# How a try at an exercise has ended. "lost" holds until the player goes back, and "solved" for as
# long as the exercise is on the table.
Outcome = Literal["lost", "solved"]


@dataclass(frozen=True)
class TableState:
    """`waiting` is the game that was set aside for this one. At a win, `credit` says what it counts
    towards, and just after it `moments` say what makes it special."""

    revision: int
    record: Record
    content: Game | Dealing
    outcome: Outcome | None = None
    waiting: Record | None = None
    is_visit: bool = False  # The game was opened to be looked at, and has not been played since.
    solved: frozenset[str] = frozenset()  # During an exercise, the ids of all that are solved.
    needs_rules: bool = False  # The player came by a friend's link, and has not learnt them.
    credit: Sequence[Phrase] = ()
    moments: Sequence[Phrase] = ()

    @property
    def game(self) -> Game:
        """Raises GameError until the last card is dealt."""
        if isinstance(self.content, Dealing):
            raise impossible("dealing")
        return self.content

    @property
    def is_at_stake(self) -> bool:
        """Whether to give the game up would be to lose it."""
        record, game = self.record, self.content
        is_undecided = record.played and not record.is_finished and not record.is_dead
        return is_undecided and isinstance(game, Game) and not finishing_moves(game.position)

    @property
    def can_take_back(self) -> bool:
        """Whether undo takes back a choice of the deal, as it does until the first move."""
        return bool(self.record.choices) and not self.record.actions and not self.is_looking_ahead

    @property
    def is_looking_ahead(self) -> bool:
        return self.record.mark is not None

    @property
    def can_look_ahead(self) -> bool:
        is_over = isinstance(self.content, Dealing) or self.content.position.is_won or self.outcome
        return not is_over and not self.is_looking_ahead
