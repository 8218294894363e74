"""Who takes part in the findings, and in which games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lab.players.looking import Player
from little_spider.rules import Position, deal
from little_spider.solver.proofs import closing_cards

FINDINGS = Path(__file__).resolve().parents[2] / "docs" / "findings"
RESULTS = FINDINGS / "players.csv.gz"

BOUNDS = (10, 30, 100, 300, 1000, 3000, 10_000)
TIPS_BOUND = 1000

PLAYERS = {
    "random": Player(0),
    "greedy": Player(1, hurries=True, keeps_closing_card=False),
    **{f"plain {bound}": Player(bound) for bound in BOUNDS},
    **{f"trained {bound}": Player(bound, is_trained=True) for bound in BOUNDS},
    "hurries": Player(TIPS_BOUND, hurries=True),
    "stacks anyhow": Player(TIPS_BOUND, stacks_in_reverse=False),
    "ignores closing card": Player(TIPS_BOUND, keeps_closing_card=False),
}


def with_aces_chosen(number: int) -> Position:
    """The deal with the colour that leaves more closing cards; as dealt, if neither does."""
    starts = deal(number), deal(number, aces="red"), deal(number, aces="black")
    return max(starts, key=lambda start: len(closing_cards(start)))


GAMES: dict[str, Callable[[int], Position]] = {
    "open": deal,
    "open, aces chosen": with_aces_chosen,
    "classic": partial(deal, rules="classic"),
}
