"""How far a model that plays by the principles gets from a position: its games, as kernel tasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from little_spider.players.models import STUDENT, Model, playable_root
from little_spider.rules import Position
from little_spider.solver import layout
from little_spider.solver.task import Answer

GAMES = 12


@dataclass(frozen=True)
class Trials:
    """`progress` is the share of the cards left that go home, on average: 1 if it always wins."""

    progress: float = 0.0


def trial_messages(position: Position, positions: int) -> list[bytes]:
    """For a position without a stock. The model looks at so many `positions` before it moves."""
    root = playable_root(position)
    models = (Model(positions, seed=seed, weights=STUDENT) for seed in range(GAMES))
    return [model.message(root, 0, layout.PLAYS_ON) for model in models] if root else []


def trials_of(position: Position, games: Sequence[Answer]) -> Trials:
    sent = [sum(code % 16 == layout.HOME for code in game.line) for game in games]
    return Trials(fmean(sent) / sum(map(len, position.piles))) if sent else Trials()
