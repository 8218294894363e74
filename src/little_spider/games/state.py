"""What is on a player's table."""

from dataclasses import dataclass
from typing import Literal

from little_spider.games.errors import impossible
from little_spider.games.game import Game
from little_spider.games.record import Record
from little_spider.rules import Dealing

# What the player has been told: that the game is lost, which holds until they go back, or that its
# task is solved, which holds for as long as it is on the table.
Outcome = Literal["lost", "solved"]


@dataclass(frozen=True)
class TableState:
    """`waiting` is the game that was set aside for this one."""

    revision: int
    record: Record
    content: Game | Dealing
    outcome: Outcome | None = None
    waiting: Record | None = None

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

    @property
    def is_known_lost(self) -> bool:
        """Whether the player has been told so, or can see that no move is left."""
        if isinstance(self.content, Dealing) or self.content.position.is_won:
            return False
        return self.outcome == "lost" or not self.content.position.legal_moves()
