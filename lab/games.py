"""Quick games by the models, for tuning them and for screening deals."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, cycle
from random import Random
from typing import cast

from little_spider.players import model
from little_spider.players.fair import fair_move
from little_spider.players.models import STUDENT, Model, playable_root
from little_spider.rules import Position
from little_spider.solver.layout import WON
from little_spider.solver.packing import Root

SHAKE = 0.3  # the spread of the logarithm of the factor that a weight is multiplied by
# Fixed here, so that a new order of the principles changes no grade and no board.
_SHAKING_ORDER = (
    *("clean_piles", "no_hurry", "free_wanted", "reverse", "keep_exits"),
    *("straight_runs", "keep_moves", "go_home", "keep_piles", "own_suit"),
)

# Ranges that share no seed, so that nothing is measured by what chose it.
CHOOSING_SEEDS, MEASURING_SEEDS = 1_000_000, 0


def exact(name: str, seed: int = 0) -> Model:
    return replace(cast(Model, model(name)), seed=seed)


def shaken(name: str, seed: int) -> Model:
    """A model like the named one, with other weights and other noise."""
    chance, player = Random(seed), exact(name, seed)
    names = _SHAKING_ORDER if player.weights is STUDENT else player.weights
    weights = {it: round(player.weights[it] * chance.lognormvariate(0, SHAKE)) for it in names}
    return replace(player, weights=weights)


def panel(names: str) -> Iterator[Model]:
    """The players that choose boards: the named models in turn, without end, each newly shaken."""
    return map(shaken, cycle(names.split()), count(CHOOSING_SEEDS))


def after_the_stock(position: Position) -> Root | None:
    """The position once the stock is out. All models play alike up to there."""
    while position.stock:
        position = position.play(fair_move(position))
    return playable_root(position)


def wins(player: Model, root: Root | None) -> bool:
    return root is not None and player.play_out(root).outcome == WON


def count_wins(players: Iterable[Model], root: Root | None) -> int:
    return sum(wins(player, root) for player in players)
