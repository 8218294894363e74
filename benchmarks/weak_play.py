"""How many positions along `plain-100`'s games stay undecided, now and in the last release."""

import argparse
import tempfile
from collections import Counter

from benchmarks.measuring import print_table
from benchmarks.release import environments
from benchmarks.solver import FIRST_DEAL, answers_to
from little_spider import deal
from little_spider.players import model, play_game
from little_spider.rules import Move
from little_spider.rules.steps import steps

POSITIONS = 100_000
NEVER = 3600  # seconds


def positions(first, games):
    """Those after each move that cannot be taken back: any other leaves the verdict as it was."""
    for number in range(first, first + games):
        start = deal(number, dealer="careful")
        line = map(Move.parse, play_game(model("plain-100"), start).moves)
        yield from (step.after for step in steps(start, line) if step.is_final)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    boards = list(positions(FIRST_DEAL, parser.parse_args().games))
    with tempfile.TemporaryDirectory() as folder:
        answers = answers_to(boards, environments(folder), NEVER, "quick", positions=POSITIONS)
    rows = []
    for name, theirs in answers.items():
        count = Counter(answer["verdict"] for answer in theirs)
        share = f"{count['unknown']} ({count['unknown'] / count.total():.2%})"
        rows.append((name, count["winnable"], count["unwinnable"], share))
    heading = f"{len(boards):,} positions", "winnable", "unwinnable", f"undecided at {POSITIONS:,}"
    print_table(heading, rows)


if __name__ == "__main__":
    main()
