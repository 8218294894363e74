"""How many positions along the games of `plain-100` the solver leaves undecided."""

import argparse
from collections import Counter

from benchmarks.measuring import print_table
from little_spider import deal, solve
from little_spider.players import model, play_game
from little_spider.rules import Move
from little_spider.rules.steps import steps

FIRST_DEAL = 2 * 10**9  # Tuning used deals from 10**9.
POSITIONS = 100_000


def positions(first, games):
    """Those after each move that cannot be taken back: any other leaves the verdict as it was."""
    for number in range(first, first + games):
        start = deal(number, dealer="careful")
        line = map(Move.parse, play_game(model("plain-100"), start).moves)
        yield from (step.after for step in steps(start, line) if step.is_final)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    boards = positions(FIRST_DEAL, parser.parse_args().games)
    count = Counter(solve(it, positions=POSITIONS, shorten=False).verdict for it in boards)
    share = f"{count['unknown']} ({count['unknown'] / count.total():.1%})"
    heading = "positions", "winnable", "unwinnable", f"undecided at {POSITIONS:,}"
    print_table(heading, [(count.total(), count["winnable"], count["unwinnable"], share)])


if __name__ == "__main__":
    main()
