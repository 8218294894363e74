"""What an exercise asks for. Any play that meets the goal passes."""

from dataclasses import dataclass
from functools import lru_cache

from little_spider.games import Game
from little_spider.rules import Card, Move, Position, has_no_closing_card
from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import steps
from little_spider.strategy.ways import is_met
from little_spider.words import Phrase, phrase


@dataclass(frozen=True)
class Win:
    """It is met once only "Finish" is left."""

    def is_met(self, game: Game) -> bool:
        return game.position.is_won or bool(finishing_moves(game.position))

    def in_words(self, game: Game | None) -> Phrase:
        return phrase("goals.win")


@dataclass(frozen=True)
class SendUp:
    """Play this card to its foundation, or with None every card."""

    card: Card | None

    def is_met(self, game: Game) -> bool:
        return is_met(game.position, self.card)

    def in_words(self, game: Game | None) -> Phrase:
        return phrase("goals.home" if self.card else "goals.win", card=self.card)


@dataclass(frozen=True)
class KeepWin:
    """Make so many one-way moves. It counts only if the game can then still be won."""

    moves: int

    def is_met(self, game: Game) -> bool:
        return not self.left(game) or Win().is_met(game)

    def left(self, game: Game) -> int:
        made = map(game.timeline().step, range(1, game.move_count + 1))
        return max(0, self.moves - sum(step.is_final for step in made))

    def in_words(self, game: Game | None) -> Phrase:
        left = self.left(game) if game else self.moves
        return phrase("goals.keep_win", count=left) if left else phrase("goals.checking")


@dataclass(frozen=True)
class ClosingCard:
    """Deal by hand so that the game has a closing card."""

    def is_met(self, game: Game) -> bool:
        return not has_no_closing_card(game.positions[0])

    def in_words(self, game: Game | None) -> Phrase:
        return phrase("goals.closing_card")


Goal = Win | SendUp | KeepWin | ClosingCard


@lru_cache(maxsize=8)
def moves_along(start: Position, line: tuple[Move, ...]) -> dict[Position, Move]:
    """The line's next move from each of its positions."""
    return {step.before: step.move for step in steps(start, line)}
