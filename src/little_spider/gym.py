"""Little Spider as a Gymnasium environment. It needs the `gym` extra.

gymnasium.make("little_spider.gym:LittleSpider-v0", rules="classic", render_mode="ansi")
"""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from little_spider.players import Observation
from little_spider.rules import DEFAULT_RULES, PACK, Build, Dealing, Position, find_deal, rule_set
from little_spider.rules.dealers import CAREFUL, dealer_named
from little_spider.rules.dealing import ALL_CHOICES, deal_by_hand
from little_spider.rules.deals import pack, read_deal_name
from little_spider.rules.moves import ALL_MOVES, FOUNDATIONS, PILES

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

Cards = NDArray[np.int8]


class LittleSpiderEnv(gymnasium.Env[Cards, int]):
    """The reward is 1 for the move that wins, and otherwise 0. An action that the mask rules out
    changes nothing, but counts as a step. With `dealer=None`, the agent deals by hand."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012
    seen: Observation  # what a player of `little_spider.players` would be given
    _table: Position | Dealing
    _number: int
    _steps: int

    def __init__(
        self,
        rules: str = DEFAULT_RULES,
        dealer: str | None = CAREFUL,
        max_steps: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        if not max_steps > 0:
            raise ValueError(f"max_steps must be more than 0, not {max_steps}")
        self._rules, self._max_steps, self.render_mode = rules, max_steps, render_mode
        self._has_set_up = not rule_set(rules).has_stock
        if dealer is not None:
            dealer_named(dealer)
        self._dealer = dealer if self._has_set_up else None
        self._start(1)
        highest = np.tile(np.array([IN_HAND, len(PACK) - 1], np.int8), (len(PACK), 1))
        self.observation_space = gymnasium.spaces.Box(0, highest, dtype=np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Cards, dict[str, Any]]:
        """A random deal, or the one that `options={"deal": "51r-HCDS"}` names."""
        super().reset(seed=seed)
        name = (options or {}).get("deal")
        self._start(int(self.np_random.integers(*_DEALS)) if name is None else name)
        return self._cards(), self._info()

    def step(self, action: int) -> tuple[Cards, float, bool, bool, dict[str, Any]]:
        notation, table = _notation(action), self._table
        is_legal = notation in self.seen.options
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
        info = self._info() | {"illegal": not is_legal}
        return self._cards(), float(is_won and is_legal), is_over, is_cut_off, info

    def render(self) -> Any:
        """Board text, with a question mark for each unseen card."""
        if self.render_mode != "ansi":
            return None
        table, hidden = self._table, " ".join("??" for _ in self.seen.unseen)
        text = str(Position(table.rules, table.foundations, table.piles))
        if self.seen.card:
            return f"{text}\nIn hand: {self.seen.card}"
        return text.replace("Stock: -", f"Stock: {hidden or '-'}")

    def _start(self, name: int | str) -> None:
        number, set_up = read_deal_name(name)
        if self._has_set_up and not set_up and not self._dealer:
            self._table = deal_by_hand(pack(number), rule_set(self._rules), ())
        else:
            dealer = None if set_up else self._dealer
            self._table = find_deal(name, self._rules, dealer=dealer).start()
        self.seen, self._number, self._steps = Observation.of(self._table), number, 0

    def _cards(self) -> Cards:
        rows = [(UNSEEN, 0)] * len(PACK)
        for place, cards in enumerate(self.seen.piles + self.seen.foundations):
            for height, card in enumerate(cards):
                rows[_ROWS[card]] = place, height
        if self.seen.card:
            rows[_ROWS[self.seen.card]] = IN_HAND, 0
        return np.array(rows, np.int8)

    def _info(self) -> dict[str, Any]:
        mask = np.zeros(len(ACTIONS), np.int8)
        mask[[_ACTION_NUMBERS[option] for option in self.seen.options]] = 1
        return {"action_mask": mask}


def _notation(action: int) -> str:
    with suppress(TypeError, IndexError):
        if action >= 0:
            return ACTIONS[action]
    raise ValueError(f"An action is a whole number from 0 to {len(ACTIONS) - 1}, not {action!r}")


gymnasium.register("LittleSpider-v0", entry_point=f"{__name__}:LittleSpiderEnv")
