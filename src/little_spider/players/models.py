"""Models of a player. `solver.kernels.look_ahead` is how they think."""

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from random import Random

from little_spider.players.fair import fair_move
from little_spider.players.fetcher import offered_lines, prospects
from little_spider.players.observation import Observation, Player
from little_spider.rules import Build, Card, Dealing, Move, Position, closing_cards, rule_set
from little_spider.rules.cards import suit_from
from little_spider.rules.dealers import careful
from little_spider.rules.dealing import ALL_CHOICES
from little_spider.rules.errors import quoted
from little_spider.rules.moves import DEAL
from little_spider.rules.steps import Step, home_moves, moved_card, take_back
from little_spider.solver import layout
from little_spider.solver.layout import MAX_RANDOM_MOVES
from little_spider.solver.packing import Root, roots_of, unpack_move
from little_spider.solver.problem import LOOK_AHEAD, Readout, write_message
from little_spider.strategy import PRINCIPLES

MAX_POSITIONS = 1_000_000

# By the names in `layout.COUNTS`, in points: each move of a plan costs one.
Weights = Mapping[str, int]
POINTS_PER_WEIGHT = 3
STUDENT: Weights = {it.name: it.weight * POINTS_PER_WEIGHT for it in PRINCIPLES}
PLAIN: Weights = {"go_home": 2, "breaks": 8, "keep_piles": 12, "reverse": 4}  # round guesses

# A move as a player remembers it: the card, and the pile that it goes to or else `layout.HOME`.
Aim = tuple[Card | None, int]

_NAME = re.compile(
    r"(?:(?P<kind>plain|student|trained)-(?P<positions>[1-9][0-9]{0,6})"
    r"(?P<hurries>-hurries)?(?P<anyhow>-stacks-anyhow)?(?P<careless>-ignores-closing-card)?"
    r"|fetch-(?P<fetches>[12])|(?P<simple>random|greedy))"
    # Each of these endings may come once, in either order.
    r"(?:-seed-(?P<seed>[0-9]{1,9})(?!.*seed)|-slips-(?P<slips>[0-9]{1,9})(?!.*slips))*"
)


@dataclass
class Model:
    """`positions` is how many it looks at before it moves: 0 plays at random, and 1 sees only the
    moves in front of it. Unless it is trained, it judges by its weights. It plays one game at a
    time. After a slip, it avoids that card's move to that pile until a one-way move stands."""

    positions: int
    is_trained: bool = False
    hurries: bool = False
    keeps_closing_card: bool = True
    seed: int = 0
    weights: Weights = field(default_factory=lambda: PLAIN)
    slips_allowed: int = 0
    fetches: int = 0  # If set, it looks so many one-way moves ahead, by what the table can fetch.
    _plan: dict[Position, Move] = field(default_factory=dict, repr=False, compare=False)
    _random_moves: int = field(default=0, repr=False, compare=False)
    _avoided: frozenset[Aim] = field(default=frozenset(), repr=False, compare=False)

    def __call__(self, seen: Observation) -> Move | str | None:
        answer = self._choose(seen)
        if str(answer) not in seen.taken_back:
            return answer
        untried = [option for option in seen.options if option not in seen.taken_back]
        return self._chance(seen).choice(untried) if untried else None

    def _chance(self, seen: Observation) -> Random:
        return Random(f"{self.seed} {seen.piles} {seen.history}")

    def _choose(self, seen: Observation) -> Move | str | None:
        if not self.positions and (seen.card or seen.unseen):
            return self._chance(seen).choice(seen.options)
        if seen.card:
            rules = rule_set(seen.rules)
            return careful(Dealing(rules, seen.foundations, seen.piles, seen.aces, seen.card))
        position = seen.position()
        if position.stock and self.hurries:
            return next(iter(home_moves(position)), DEAL)
        if position.stock:
            return fair_move(position, keep_closing_card=self.keeps_closing_card)
        made = _moves_since_the_deal(seen)
        if seen.taken_back:
            self._plan = {}
            self._avoided |= {aim_of(position, Move.parse(move)) for move in seen.taken_back}
        elif not made:
            self._plan, self._random_moves, self._avoided = {}, 0, frozenset()
        elif self._avoided and not take_back(Move.parse(seen.history[-1]), position):
            self._avoided = frozenset()
        if position not in self._plan and self._random_moves < MAX_RANDOM_MOVES:
            self._plan = self._fetch(position, self._chance(seen)) if self.fetches else {}
            if not self._plan:
                self._look(position, made)
        return self._plan.pop(position, None)

    def play_out(self, root: Root) -> Readout:
        """A whole game without a stock, in the kernels alone: many times as quick as `play_game`.
        With counts for its judgement, it is the same game, cut short once it is surely lost."""
        return self._ask(root, 0, layout.PLAYS_ON)

    def _fetch(self, position: Position, chance: Random) -> dict[Position, Move]:
        def cost(line: list[Step]) -> tuple[float, float]:
            return prospects(line[-1].after, self.fetches - 1), chance.random()

        offered = offered_lines(position)
        lines = (it for it in offered if aim_of(it[-1].before, it[-1].move) not in self._avoided)
        return {step.before: step.move for step in min(lines, key=cost, default=[])}

    def _look(self, position: Position, made: int) -> None:
        if not (root := playable_root(position)):
            return
        answer = self._ask(root, made)
        self._random_moves += answer.outcome == layout.UNDECIDED
        for code in answer.line:
            self._plan[position] = unpack_move(position, root.bases, code)
            position = position.play(self._plan[position])

    def _ask(self, root: Root, made: int, options: int = 0) -> Readout:
        """The number of moves `made` varies the noise."""
        from little_spider.solver import engine

        options |= (
            layout.IS_TRAINED * self.is_trained
            | layout.HURRIES * self.hurries
            | layout.KEEPS_CLOSING_CARD * self.keeps_closing_card
        )
        line = struct.pack(
            f"{len(layout.COUNTS)}b", *(self.weights.get(it, 0) for it in layout.COUNTS)
        )
        if self._avoided:
            cards = (card for base in root.order for card in suit_from(base))
            line += bytes(aim in self._avoided for aim in product(cards, range(layout.TARGETS)))
        numbers = {"position_limit": self.positions, "seed": self.seed, "length": made}
        engine.load([LOOK_AHEAD])
        return Readout.read(
            engine.run(LOOK_AHEAD, write_message([root], line, options=options, **numbers))
        )


def aim_of(position: Position, move: Move) -> Aim:
    return moved_card(position, move), move.target if isinstance(move, Build) else layout.HOME


def playable_root(position: Position) -> Root | None:
    """The position as a model sees it, unless it lacks the closing card that it needs. If no base
    card has been played yet, this settles on a colour."""
    closing, is_spared = set(closing_cards(position)), position.rules.fills_empty_piles
    return next((it for it in roots_of(position) if is_spared or closing - set(it.bases)), None)


def model(name: str) -> Player:
    """A shipped model by its name, such as "trained-1000" or "fetch-1-slips-3"."""
    parts = _NAME.fullmatch(name)
    if not parts or int(parts["positions"] or 0) > MAX_POSITIONS:
        raise ValueError(
            f"{quoted(name)} is not a model. Choose random, greedy, fetch-1, fetch-2, or plain-N, "
            f"student-N or trained-N with 1 to {MAX_POSITIONS:,} positions. Add -seed-K or -slips-K"
        )
    seed, slips = int(parts["seed"] or 0), int(parts["slips"] or 0)
    return replace(_without_endings(parts), seed=seed, slips_allowed=slips)


def _without_endings(parts: re.Match[str]) -> Model:
    if parts["fetches"]:
        return Model(1, weights=STUDENT, fetches=int(parts["fetches"]))
    if parts["simple"] == "random":
        return Model(0)
    if parts["simple"] == "greedy":
        return Model(1, hurries=True, keeps_closing_card=False)
    weights = STUDENT if parts["kind"] == "student" else PLAIN
    return Model(
        int(parts["positions"]),
        is_trained=parts["kind"] == "trained",
        hurries=bool(parts["hurries"]),
        keeps_closing_card=not parts["careless"],
        weights={**weights, "reverse": 0} if parts["anyhow"] else weights,
    )


def _moves_since_the_deal(seen: Observation) -> int:
    endings = (str(DEAL), *ALL_CHOICES)
    since = (n for n, made in enumerate(reversed(seen.history)) if made in endings)
    return next(since, len(seen.history))
