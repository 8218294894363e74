"""How steady and how easily read the table is during a learner's games. It needs Node."""

import argparse
import json
import subprocess
from pathlib import Path

from benchmarks.measuring import print_table
from little_spider.players import model, play_game
from little_spider.rules import deal
from little_spider.rules.steps import steps
from little_spider.strategy.facts import breaks, wanted_cards

# The room that each screen leaves for the table, between its bars.
TABLES = {
    "phone, 320 px": (320, 492),
    "phone, 390 px": (390, 602),
    "phone sideways": (750, 297),
    "tablet, 820 px": (820, 1010),
    "laptop, 1366 px": (1366, 544),
}


def key_cards(position):
    """For each card of each pile, whether it ends a run or is wanted."""
    broken, wanted = set(breaks(position)), set(wanted_cards(position))
    return [
        [
            not n or card in wanted or not broken.isdisjoint(pile[n : n + 2])
            for n, card in enumerate(pile)
        ]
        for pile in position.piles
    ]


def game_of(player, number):
    played = play_game(player, number)
    start = deal(f"{number}{played.set_up}")
    return [key_cards(start), *(key_cards(step.after) for step in steps(start, played.moves))]


def count(size, games):
    question = {"size": dict(zip(("width", "height"), size, strict=True)), "games": games}
    words = ["node", Path(__file__).with_suffix(".js")]
    found = json.loads(subprocess.check_output(words, input=json.dumps(question), text=True))
    return [
        f"{100 * found['shifts']:.1f}",
        f"{found['straight']:.1%}",
        *(f"{found[name]:.0f} px" for name in ("usual", "smallest")),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    player = model("student-100")
    games = [game_of(player, number) for number in range(1, parser.parse_args().games + 1)]
    heading = ["screen", "shifts in 100 moves", "positions with every pile straight"]
    print_table(
        [*heading, "smallest rank, at the median move", "smallest of all"],
        [[name, *count(size, games)] for name, size in TABLES.items()],
    )


if __name__ == "__main__":
    main()
