"""Fetching: a short way, by moves that can be taken back, until a card can make its move.

Such moves touch only each pile's top run. The run's lowest card stays, since it lies on a break or
on nothing. So the search sees a pile as the ranks of that run, in which one card is marked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from heapq import heappop, heappush
from itertools import count

from little_spider.rules import Build, Card, Home, Move, Position
from little_spider.rules.cards import KING, are_neighbours
from little_spider.rules.moves import BUILDS, FOUNDATIONS, PILES
from little_spider.rules.position import Pile, replay
from little_spider.rules.rule_sets import RuleSet
from little_spider.strategy.facts import breaks_in, movable_cards, ready_cards
from little_spider.strategy.principles import score
from little_spider.words import Phrase, phrase

FOUNDATION = -1  # as a target, in place of a pile
MAX_POSITIONS = 2000
MAX_WAYS = 6  # of equal length, to choose among
EXTRA_POSITIONS = 150  # to look for those, once one is found

EMPTY, MARKED = 0, KING + 1  # These stand among the ranks for a pile's floor, and for the card.
Runs = tuple[bytes, ...]


class Obstacle(StrEnum):
    """Why there is no way. Each has a sentence in the language files, and all but the last are
    proved. "Never" is by moves that can be taken back."""

    NOT_IN_PLAY = auto()  # the card is in no pile, or a stock remains
    NOT_WANTED = auto()
    UNDER_BREAK = auto()  # `other` lies above it, at a break
    COVERED = auto()  # `other` tops its pile, and never has a pile to go to
    NO_PLACE = auto()  # the card itself never has a pile to go to
    ONE_WAY = auto()  # it must change piles to reach its foundation, and could not be moved back
    OUT_OF_REACH = auto()  # it never gets to a pile that reaches its foundation
    NOT_THAT_PILE = auto()  # it can never go to the pile that was asked for
    GAVE_UP = auto()


@dataclass(frozen=True)
class Fetched:
    """After the `way`, the card can make any of `last_moves`, of which the principles like the
    first best. If `way` is None, `obstacle` says why."""

    card: Card
    way: tuple[Move, ...] | None = None
    last_moves: tuple[Move, ...] = ()
    obstacle: Obstacle | None = None
    other: Card | None = None

    def in_words(self) -> Phrase:
        return phrase(f"fetch.obstacles.{self.obstacle}", card=self.card, other=self.other)


def fetchable(position: Position) -> list[Card]:
    """The wanted cards that cannot go up at once, and each pile's highest break if it has no pile
    to go to at once. There need not be a way for them."""
    if position.stock:
        return []
    ready, movable = ready_cards(position), movable_cards(position)
    highest = [card for pile in position.piles for card in breaks_in(position, pile)[-1:]]
    return [
        card
        for pile in position.piles
        for card in pile
        if card not in ready
        and (_foundations(position, card) or (card in highest and card not in movable))
    ]


def fetch(position: Position, card: Card, target: int | None = None) -> Fetched:
    """A way until the card can go to `target`, which is a pile or `FOUNDATION`. Without one, a
    wanted card is for its foundation, and any other card for any pile. So is a wanted card that
    needs a one-way move to a pile first, and has none yet."""
    source = next((n for n, pile in enumerate(position.piles) if card in pile), None)
    if source is None or position.stock:
        return Fetched(card, obstacle=Obstacle.NOT_IN_PLAY)
    if target is None and _foundations(position, card):
        found = fetch(position, card, FOUNDATION)
        if found.obstacle != Obstacle.ONE_WAY or card in movable_cards(position):
            return found
    search = _Search(position, card, source, target)
    if obstacle := search.obstacle():
        return Fetched(card, None, (), *obstacle)
    choices = []
    for way in search.ways():
        end = replay(position, way)
        scores = {move: score(end.play(move)) for move in _last_moves(end, card, target)}
        choices.append((min(scores.values()), way, tuple(sorted(scores, key=scores.__getitem__))))
    if not choices:
        return Fetched(card, obstacle=Obstacle.GAVE_UP if search.gave_up else search.unreached)
    _, way, last_moves = min(choices, key=lambda choice: choice[0])
    return Fetched(card, way, last_moves)


class _Search:
    """A best-first search. `piles` are those that the card must lie in, to go to its foundation,
    or else those that it is to go to."""

    def __init__(self, position: Position, card: Card, source: int, target: int | None) -> None:
        self.pile, self.source, self.card = position.piles[source], source, card
        self.start = tuple(_top_run(position, pile, card) for pile in position.piles)
        self.fits, self.gaps = _tables(position.rules, card.rank)
        self.is_home, self.gave_up = target == FOUNDATION, False
        self.unreached = Obstacle.OUT_OF_REACH if self.is_home else Obstacle.NOT_THAT_PILE
        self.piles: Sequence[int] = range(PILES) if target is None else [target]
        if self.is_home:
            homes = _foundations(position, card)
            self.piles = [n for n in range(PILES) if homes.intersection(position.reached_from(n))]

    def obstacle(self) -> tuple[Obstacle, Card | None] | None:
        """What rules out every way, if that is plain without a search."""
        run, waits = self.start[self.source], dict(self._waits(self.start))
        has_arrived = self.is_home and self.source in self.piles
        if not self.piles:
            return Obstacle.NOT_WANTED, None
        if MARKED not in run:
            return Obstacle.UNDER_BREAK, self.pile[-len(run)]
        if self.source not in waits and run[-1] != MARKED:
            return Obstacle.COVERED, self.pile[-1]
        if has_arrived:
            return None
        if self.is_home and run[0] == MARKED:
            return Obstacle.ONE_WAY, None
        if self.source not in waits:
            return Obstacle.NO_PLACE, None
        is_stuck = run[0] == MARKED and self.piles == [self.source]
        return (self.unreached, None) if is_stuck or waits.keys().isdisjoint(self.piles) else None

    def ways(self) -> Iterator[tuple[Move, ...]]:
        """Ways of one length. Those that change from one pair of piles to another least often come
        first, since they are the easiest to follow."""
        left = self._moves_left(self.start)
        queue: list[tuple[int, int, int, Runs, tuple[Move, ...]]] = [
            (left, 0, left, self.start, ())
        ]
        seen, limit, lengths = {self.start}, MAX_POSITIONS, list[int]()
        while queue and len(seen) < limit and len(lengths) < MAX_WAYS:
            total, changes, left, runs, way = heappop(queue)
            if lengths and total != lengths[0]:
                return
            if not left:
                yield way
                lengths.append(total)
                limit = min(limit, len(seen) + EXTRA_POSITIONS)
                continue
            for move, after in self._moves(runs):
                if after not in seen:
                    seen.add(after)
                    left, is_change = self._moves_left(after), way[-1:] != (move,)
                    entry = len(way) + 1 + left, changes + is_change, left, after, (*way, move)
                    heappush(queue, entry)
        self.gave_up = bool(queue)

    def _moves(self, runs: Runs) -> Iterator[tuple[Move, Runs]]:
        for source, run in enumerate(runs):
            for target, other in enumerate(runs if len(run) > 1 else ()):
                if other[-1] in self.fits[run[-1]]:
                    after = list(runs)
                    after[source], after[target] = run[:-1], other + run[-1:]
                    yield BUILDS[source][target], tuple(after)

    def _moves_left(self, runs: Runs) -> int:
        """Exact if any pile will do, and otherwise an estimate. It is 0 only at the goal."""
        source = next(n for n, run in enumerate(runs) if MARKED in run)
        above = len(runs[source]) - 1 - runs[source].index(MARKED)
        has_arrived = self.is_home and source in self.piles
        if has_arrived and not above:
            return 0
        moves = above + next(wait for pile, wait in self._waits(runs) if pile == source)
        if has_arrived or len(self.piles) == PILES:
            return moves
        # One of those piles must also come to show a card that this one fits on.
        gap = min(
            depth + self.gaps[rank] + (pile == source)
            for pile in self.piles
            for depth, rank in enumerate(reversed(runs[pile]))
        )
        return moves + gap + self.is_home

    def _waits(self, runs: Runs) -> Iterator[tuple[int, int]]:
        """Each pile whose top card can ever get a place, and after how many moves at the least.

        Once a top card has a place, the whole run can follow it, since each card fits on the one
        before. That uncovers one card of the run with each move, which may be the place for
        another pile's top card, and so on. Nothing else brings a new rank to the top. And until
        its top card has a place, no card fits on a pile either, so the other piles never change.
        """
        waits: dict[int, int] = {}
        shown = {run[-1] for run in runs}
        for moves in count():
            for pile, run in enumerate(runs):
                if pile not in waits and not shown.isdisjoint(self.fits[run[-1]]):
                    waits[pile] = moves
                    yield pile, moves
            heights = ((pile, len(runs[pile]) - 2 - moves + wait) for pile, wait in waits.items())
            if not (shown := {runs[pile][height] for pile, height in heights if height >= 0}):
                return


def _top_run(position: Position, pile: Pile, card: Card) -> bytes:
    ranks = bytes(MARKED if other == card else other.rank for other in pile)
    if breaks := breaks_in(position, pile):
        return ranks[pile.index(breaks[-1]) :]
    return bytes([EMPTY]) + ranks if position.rules.fills_empty_piles or not pile else ranks


@cache
def _tables(rules: RuleSet, marked_rank: int) -> tuple[list[set[int]], list[int]]:
    """For each rank: the ranks that it fits on, and how many cards must be built on it before the
    marked card fits there."""
    ranks = [EMPTY, *range(1, KING + 1), marked_rank]

    def fit(rank: int, other: int) -> bool:
        if EMPTY in (rank, other):
            return rules.fills_empty_piles and rank != other
        return are_neighbours(Card(rank, "C"), Card(other, "C"), rules.wraps)

    def gap(rank: int) -> int:
        apart = abs(rank - marked_rank)
        return 0 if fit(rank, marked_rank) else max(1, min(apart, KING - apart) - 1)

    fits = [{n for n, other in enumerate(ranks) if fit(rank, other)} for rank in ranks]
    return fits, list(map(gap, ranks))


def _foundations(position: Position, card: Card) -> set[int]:
    return {foundation for foundation in range(FOUNDATIONS) if position.takes(foundation, card)}


def _last_moves(position: Position, card: Card, target: int | None) -> Iterator[Move]:
    for move in position.legal_moves():
        if isinstance(move, Build | Home) and position.piles[move.source][-1] == card:
            to = move.target if isinstance(move, Build) else FOUNDATION
            if to == target or (target is None and to != FOUNDATION):
                yield move
