"""Little Spider as a Gymnasium environment. It needs the `gym` extra.

gymnasium.make("little_spider.gym:LittleSpider-v0", rules="classic", render_mode="ansi")
"""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from little_spider.notation import parse_board
from little_spider.players import Observation
from little_spider.rules import DEFAULT_RULES, PACK, Build, Dealing, Position, find_deal, rule_set
from little_spider.rules.dealers import CAREFUL, dealer_named
from little_spider.rules.dealing import ALL_CHOICES, deal_by_hand
from little_spider.rules.deals import pack, read_deal_name
from little_spider.rules.errors import quoted
from little_spider.rules.moves import ALL_MOVES, FOUNDATIONS, PILES
from little_spider.rules.short_deals import short_deal

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'The environment needs Gymnasium. Run pip install ".[gym]" in a copy of the project',
        name=error.name,
    ) from error

__all__ = ["ACTIONS", "LittleSpiderEnv"]

# Each action's notation. The list only ever grows at its end.
ACTIONS = (
    *(str(move) for move in ALL_MOVES if not isinstance(move, Build) or move.source != move.target),
    *ALL_CHOICES,
)
# An observation has a row for each card: its place, and the number of cards beneath it. The places
# are the piles, the foundations, and these.
UNSEEN, IN_HAND = PILES + FOUNDATIONS, PILES + FOUNDATIONS + 1

_ACTION_NUMBERS = {notation: number for number, notation in enumerate(ACTIONS)}
_ROWS = {card: row for row, card in enumerate(PACK)}
_DEALS = 1, 10**18
_OPTIONS = "deal", "cards", "board"

Cards = NDArray[np.int8]
Start = dict[str, int | str]


class LittleSpiderEnv(gymnasium.Env[Cards, int]):
    """The reward is 1 for the move that wins, and otherwise 0. An action that the mask rules out
    changes nothing, but counts as a step. With `dealer=None`, the agent deals by hand. With
    `cards`, each deal is a short one with so many cards to play.

    `shaping` is the agent's discount, such as 0.99. It adds to each reward the discounted change in
    a potential: the share of the cards that have gone home, which is 0 at the start and once the
    game is over. The additions cancel over a game, so the best policy is the same.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012
    seen: Observation  # what a player of `little_spider.players` would be given
    _table: Position | Dealing
    _number: int
    _steps: int
    _to_play: int  # the cards that were not home at the start

    def __init__(
        self,
        rules: str = DEFAULT_RULES,
        dealer: str | None = CAREFUL,
        max_steps: int = 1000,
        render_mode: str | None = None,
        cards: int | None = None,
        shaping: float | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        if not max_steps > 0:
            raise ValueError(f"max_steps must be more than 0, not {max_steps}")
        if shaping is not None and (isinstance(shaping, bool) or not 0 < shaping <= 1):
            raise ValueError(f"shaping is the agent's discount, such as 0.99, not {shaping}")
        if dealer is not None:
            dealer_named(dealer)
        self._rules, self._dealer, self._short = rule_set(rules), dealer, cards
        self._max_steps, self._shaping, self.render_mode = max_steps, shaping, render_mode
        self._begin(self._dealt(1, cards)[0])
        highest = np.tile(np.array([IN_HAND, len(PACK) - 1], np.int8), (len(PACK), 1))
        self.observation_space = gymnasium.spaces.Box(0, highest, dtype=np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Cards, dict[str, Any]]:
        """A random deal, unless the options name a `deal`, its number of `cards`, or a `board`.
        `info["start"]` is the options that give this start again."""
        super().reset(seed=seed)
        given = {name: value for name, value in (options or {}).items() if value is not None}
        if unknown := [name for name in given if name not in _OPTIONS]:
            raise ValueError(f"{quoted(unknown[0])} is not an option. Give deal, cards or board")
        if "board" in given:
            if len(given) > 1:
                raise ValueError("A board is the whole start, so it takes no deal or cards")
            table, start = self._laid_out(given["board"])
        else:
            name = given["deal"] if "deal" in given else int(self.np_random.integers(*_DEALS))
            table, start = self._dealt(name, given.get("cards", self._short))
        self._begin(table)
        return self._cards(), self._info() | {"start": start}

    def step(self, action: int) -> tuple[Cards, float, bool, bool, dict[str, Any]]:
        notation, table = _notation(action), self._table
        is_legal, potential = notation in self.seen.options, self._potential()
        if is_legal:
            history = (*self.seen.history, notation)
            if isinstance(table, Dealing):
                table = deal_by_hand(pack(self._number), table.rules, history)
            else:
                table = table.play(notation)
            self._table, self.seen = table, Observation.of(table, history)
        self._steps += 1
        is_won, is_over = isinstance(table, Position) and table.is_won, not self.seen.options
        is_cut_off = not is_over and self._steps >= self._max_steps
        reward = float(is_won and is_legal)
        if self._shaping:
            reward += self._shaping * self._potential() - potential
        return self._cards(), reward, is_over, is_cut_off, self._info() | {"illegal": not is_legal}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, as sb3-contrib asks for it."""
        mask = np.zeros(len(ACTIONS), np.bool_)
        mask[[_ACTION_NUMBERS[option] for option in self.seen.options]] = True
        return mask

    def render(self) -> Any:
        """Board text, with a question mark for each unseen card."""
        if self.render_mode != "ansi":
            return None
        table, hidden = self._table, " ".join("??" for _ in self.seen.unseen)
        text = str(Position(table.rules, table.foundations, table.piles))
        if self.seen.card:
            return f"{text}\nIn hand: {self.seen.card}"
        return text.replace("Stock: -", f"Stock: {hidden or '-'}")

    def _dealt(self, name: int | str, cards: int | None) -> tuple[Position | Dealing, Start]:
        (number, set_up), rules = read_deal_name(name), self._rules
        is_settled = set_up or rules.has_stock
        if not is_settled and not self._dealer:
            if cards is not None:
                raise ValueError("A short deal has no choices to make, so it needs a dealer")
            self._number = number
            return deal_by_hand(pack(number), rules, ()), {"deal": str(number)}
        found = find_deal(name, rules.name, dealer=None if is_settled else self._dealer)
        name = f"{number}{found.set_up or ''}"
        if cards is None:
            return found.start(), {"deal": name}
        return short_deal(cards, name, rules.name), {"deal": name, "cards": cards}

    def _laid_out(self, board: Position | str | bytes) -> tuple[Position | Dealing, Start]:
        """A board names its own rules. They must agree with any that the environment was given."""
        if not isinstance(board, Position | str | bytes):
            raise ValueError(f"A board is board text or a Position, not {quoted(board)}")
        position = board if isinstance(board, Position) else parse_board(board)
        if self._rules.name not in (DEFAULT_RULES, position.rules.name):
            raise ValueError(f"The board's rules are {position.rules.name}, not {self._rules.name}")
        return position, {"board": str(position)}

    def _begin(self, table: Position | Dealing) -> None:
        self._table, self.seen, self._steps = table, Observation.of(table), 0
        self._to_play = self._cards_left()

    def _cards_left(self) -> int:
        return len(PACK) - sum(map(len, self.seen.foundations))

    def _potential(self) -> float:
        return 1 - self._cards_left() / self._to_play if self.seen.options else 0

    def _cards(self) -> Cards:
        rows = [(UNSEEN, 0)] * len(PACK)
        for place, cards in enumerate(self.seen.piles + self.seen.foundations):
            for height, card in enumerate(cards):
                rows[_ROWS[card]] = place, height
        if self.seen.card:
            rows[_ROWS[self.seen.card]] = IN_HAND, 0
        return np.array(rows, np.int8)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8)}


def _notation(action: int) -> str:
    with suppress(TypeError, IndexError):
        if action >= 0:
            return ACTIONS[action]
    raise ValueError(f"An action is a whole number from 0 to {len(ACTIONS) - 1}, not {action!r}")


gymnasium.register("LittleSpider-v0", entry_point=f"{__name__}:LittleSpiderEnv")
