"""A dealer that weighs every card seen so far, with weights fitted to the solver's verdicts.

The order of the foundations changes one thing in a game: the suit that each lower pile can play.
So a set-up is scored by the cards that lie in the lower pile of their own foundation.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, permutations
from operator import attrgetter
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from lab.findings.set_ups import dealt_by, with_closing_card
from lab.findings.solving import named, run_study
from little_spider.rules import PACK, Card, Dealing, Position, SetUp
from little_spider.rules.cards import ACE, KING, SUITS, base_of
from little_spider.rules.dealers import careful
from little_spider.rules.dealing import PLACES
from little_spider.rules.position import FIRST_LOWER_PILE, Pile
from little_spider.study import ResultRow, StudySettings

Vector = NDArray[np.float64]

FITTING_DEALS = range(2_000_001, 2_016_001)
FITTING = StudySettings("open", positions=50_000)
ORDERS_PER_DEAL = 3

HEIGHT = 6  # of a pile, as dealt
LAST_TURN = KING - ACE
# For each height in the pile: a card of the suit lies there, and how late it goes home. Last: a
# closing card lies at the bottom.
FEATURES = 2 * HEIGHT + 1
_RIDGE = 2.0
_NEWTON_STEPS = 20


@dataclass(frozen=True)
class WeighingDealer:
    weights: Vector

    def __call__(self, dealing: Dealing) -> str:
        """The base card's place in the best way to fill the free foundations. Like `careful`, it
        leaves an ace or a king at the bottom of a pile, and keeps every closing card."""
        if not dealing.aces:
            return careful(dealing)
        seen = {dealing.card}.union(*dealing.foundations, *dealing.piles)
        unseen = [card for card in PACK if card not in seen]
        lower = dict(zip(PLACES, dealing.piles[FIRST_LOWER_PILE:], strict=True))
        bases = [base_of(suit, dealing.aces) for suit in SUITS]
        waiting = [base for base in bases if (base,) not in dealing.foundations]
        to_piles = [card for card in unseen if card not in bases]
        expected = {
            (place, base): _expected_features(lower[place], base, to_piles)
            for place in dealing.choices
            for base in waiting
        }

        def merit(order: tuple[Card, ...]) -> tuple[int, float]:
            pairs = list(zip(dealing.choices, order, strict=True))
            closing = sum(expected[pair][-1] == 1 for pair in pairs)
            # Rounded, so that equal orders tie on every processor.
            return closing, round(float(sum(expected[pair] @ self.weights for pair in pairs)), 9)

        return dealing.choices[max(permutations(waiting), key=merit).index(dealing.card)]


def fitted(folder: Path, deals: range) -> WeighingDealer:
    """Solve each deal in a few orders that keep a closing card, and learn where they differ."""
    rows = run_study(folder, named(_some_orders(deals)), FITTING)
    differences = np.array(list(_won_less_lost(rows))).reshape(-1, FEATURES)
    return WeighingDealer(logistic_weights(differences))


def logistic_weights(differences: Vector) -> Vector:
    """The weights under which these differences are likeliest to be positive, shrunk a little."""
    weights = np.zeros(differences.shape[1])
    for _ in range(_NEWTON_STEPS):
        miss = 1 / (1 + np.exp(differences @ weights))
        curvature = (differences.T * miss * (1 - miss)) @ differences
        slope = differences.T @ miss - _RIDGE * weights
        weights += np.linalg.solve(curvature + _RIDGE * np.eye(len(weights)), slope)
    return weights


def _some_orders(deals: range) -> Iterator[tuple[int, SetUp]]:
    for number in deals:
        aces = dealt_by(careful, number).aces
        if usable := [set_up for set_up in with_closing_card(number) if set_up.aces == aces]:
            yield from ((number, it) for it in Random(number).sample(usable, ORDERS_PER_DEAL))


def _won_less_lost(rows: Iterable[ResultRow]) -> Iterator[Vector]:
    for _, same_deal in groupby(rows, attrgetter("deal")):
        decided = sorted(
            (r for r in same_deal if r.verdict != "unknown"), key=attrgetter("verdict")
        )
        for lost, won in combinations(decided, 2):
            if lost.verdict != won.verdict:
                yield _features(won.start()) - _features(lost.start())


def _features(start: Position) -> Vector:
    lower = zip(start.piles[FIRST_LOWER_PILE:], start.foundations, strict=True)
    return sum(
        (_expected_features(pile, cards[0], []) for pile, cards in lower), np.zeros(FEATURES)
    )


def _expected_features(pile: Pile, base: Card, to_come: list[Card]) -> Vector:
    """Any of the cards to come is as likely as another to fill a place that is still empty."""
    features = np.zeros(FEATURES)
    for height in range(HEIGHT):
        candidates = pile[height : height + 1] or to_come
        for card in candidates:
            if card.suit == base.suit:
                chance, turn = 1 / len(candidates), abs(card.rank - base.rank)
                if height == 0 and turn == LAST_TURN:
                    features[-1] += chance
                else:
                    features[height] += chance
                    features[HEIGHT + height] += chance * (2 * turn / LAST_TURN - 1)
    return features
