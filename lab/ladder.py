"""Make the ladder's boards, or measure them.

Thousands of deals are played by a panel of weak models, each with weights of its own, and the half
that is won least drops out, round after round. The short steps are random deals. For the long ones
the pack is loosely sorted first, so that cards which go home late tend to lie low in their piles.
"""

import argparse
import hashlib
import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from lab.entries import write_entries
from lab.games import MEASURING_SEEDS, count_wins, exact, panel, shaken
from lab.lines import easiest_line
from little_spider import solve
from little_spider.content import Entry
from little_spider.content.entries import FOLDER, read_entries
from little_spider.content.steps import ARRANGED, STEPS
from little_spider.players.models import playable_root
from little_spider.rules import Build, Position, closing_cards
from little_spider.rules.cards import suit_from
from little_spider.rules.moves import HOMES, PILES
from little_spider.rules.short_deals import short_deal
from little_spider.strategy import breaks


class Recipe(NamedTuple):
    promised: str  # the model that the step is measured by
    panel: str  # those that choose its boards, by turns
    rounds: int  # each one more doubles the deals to choose from


RECIPES = {
    1: Recipe("plain-10", "plain-10 plain-10 plain-10 plain-10 student-10 plain-10 plain-20", 7),
    2: Recipe("plain-30", "plain-30 plain-30 plain-30 plain-20 student-30 plain-30 plain-50", 7),
    3: Recipe("plain-100", "plain-100 plain-100 plain-100 plain-60 student-60 plain-100", 7),
    4: Recipe("student-100", "student-100 student-60 plain-100 student-100 trained-30", 4),
    5: Recipe("student-100", "student-100 student-100 trained-30 student-100 plain-150", 5),
}
GAMES = 1, 2, 3, 6, 8, 12, 16  # for each deal that is left, round by round
DISORDER = 3  # the standard deviation of an arranged card from its sorted place, in ranks
BOARDS = 100
SPARE = 1.15  # boards for each one that is wanted, as some lines turn out too simple
SET_UPS = 100  # the short deals whose foundations are used
SOLVER_POSITIONS = 10_000
OTHER_MODELS = "plain-30", "plain-100", "student-30", "trained-30"

# Of the cards that lie on another. A random full deal has 83% breaks, and 23% of the same suit.
MIN_BREAKS, MAX_SAME_SUIT = 0.6, 0.4
# Of the cards to play.
MAX_STRAIGHT_HOME, MIN_BUILDS = 0.25, 0.2


def looks_shuffled(position: Position) -> bool:
    pairs = [pair for pile in position.piles for pair in pairwise(pile)]
    same_suit = sum(under.suit == card.suit for under, card in pairs)
    is_mixed = same_suit <= MAX_SAME_SUIT * len(pairs)
    return is_mixed and len(breaks(position)) >= MIN_BREAKS * len(pairs)


def straight_home(position: Position) -> int:
    """How many cards foundation moves alone can play."""
    cards = 0
    while moves := [move for move in HOMES if position.homes(move.source)]:
        position, cards = position.play(moves[0]), cards + 1
    return cards


def dealt_again(position: Position, chance: Random, *, is_arranged: bool) -> Position:
    cards = [card for pile in position.piles for card in pile]
    chance.shuffle(cards)
    if is_arranged:
        order = {it: n for home in position.foundations for n, it in enumerate(suit_from(home[0]))}
        cards.sort(key=lambda card: chance.gauss(-order[card], DISORDER))
    rows = [chance.sample(cards[n : n + PILES], PILES) for n in range(0, len(cards), PILES)]
    return replace(position, piles=tuple(zip(*rows, strict=True)))


def real_games(step: int) -> Iterator[Position]:
    chance, cards = Random(step), STEPS[step]
    for set_up in cycle(short_deal(cards, seed + 1) for seed in range(SET_UPS)):
        start = dealt_again(set_up, chance, is_arranged=step in ARRANGED)
        is_fair = closing_cards(start) and looks_shuffled(start)
        if is_fair and straight_home(start) <= MAX_STRAIGHT_HOME * cards:
            yield start


def most_forgiving(step: int, size: int) -> list[Position]:
    """From the one that was won most."""
    _, names, rounds = RECIPES[step]
    roots = {start: playable_root(start) for start in islice(real_games(step), size << rounds)}
    won, players = Counter(dict.fromkeys(roots, 0)), panel(names)
    for games in GAMES[:rounds]:
        playing = list(islice(players, games))
        won.update({start: count_wins(playing, roots[start]) for start in won})
        won = Counter(dict(won.most_common(len(won) // 2)))
    return list(won)


def make(step: int, size: int) -> list[Entry]:
    def boards() -> Iterator[Entry]:
        for start in most_forgiving(step, math.ceil(size * SPARE)):
            line = easiest_line(start, solve(start, positions=SOLVER_POSITIONS).moves)
            if sum(isinstance(move, Build) for move in line) >= MIN_BUILDS * STEPS[step]:
                name = hashlib.sha256(str(start).encode()).hexdigest()[:8]
                yield Entry(
                    id=name, group=str(step), board=str(start), notation=" ".join(map(str, line))
                )

    return list(islice(boards(), size))


def measure(step: int, boards: Sequence[Entry], games: int) -> str:
    """A row of a table: the promised model, that with other weights, and the models around it."""
    roots = [playable_root(it.start) for it in boards if it.group == str(step)]
    promised, seeds = RECIPES[step].promised, range(MEASURING_SEEDS, MEASURING_SEEDS + games)
    columns = [
        [exact(promised, seed) for seed in seeds],
        *([shaken(name, seed) for seed in seeds] for name in (promised, *OTHER_MODELS)),
    ]
    rates = (sum(count_wins(it, root) for root in roots) / len(roots) / games for it in columns)
    return f"| {step} | `{promised}` | " + " | ".join(f"{rate:.0%}" for rate in rates) + " |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("make", "measure"))
    parser.add_argument("--steps", type=int, nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--boards", type=int, default=BOARDS, help="to make for each step")
    parser.add_argument("--games", type=int, default=5, help="to measure each board by")
    parser.add_argument("--file", type=Path, default=FOLDER / "ladder.tsv")
    args = parser.parse_args(arguments)
    boards = list(read_entries(args.file).values())
    if args.task == "measure":
        print("step", "model", "as shipped", "shaken", *OTHER_MODELS, sep=" | ")
    for step in args.steps:
        if args.task == "measure":
            print(measure(step, boards, args.games), flush=True)
        else:
            boards = [it for it in boards if it.group != str(step)] + make(step, args.boards)
            write_entries(args.file, "lab.ladder make", sorted(boards, key=lambda it: it.group))
            print(f"Step {step} is made, after {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
