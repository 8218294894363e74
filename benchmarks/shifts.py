"""How steady and how easily read the table is during winning games. It needs Node."""

import argparse
import json
import subprocess
from itertools import islice
from pathlib import Path

from benchmarks.measuring import print_table
from little_spider.content import catalogue
from little_spider.rules import deal
from little_spider.rules.steps import steps

# The room that each screen leaves for the table, between its bars.
TABLES = {
    "phone, 320 px": (320, 492),
    "phone, 360 px": (360, 492),
    "phone, 390 px": (390, 602),
    "phone sideways": (750, 297),
    "tablet, 820 px": (820, 1010),
    "laptop, 1366 px": (1366, 544),
}


def pile_lengths(number, line):
    start = deal(number)
    positions = [start, *(step.after for step in steps(start, line))]
    return [list(map(len, position.piles)) for position in positions]


def count(size, games):
    question = {"size": dict(zip(("width", "height"), size, strict=True)), "games": games}
    words = ["node", Path(__file__).with_suffix(".js")]
    found = json.loads(subprocess.check_output(words, input=json.dumps(question), text=True))
    return [
        found["shifts"],
        *(f"{found[name]:.0%}" for name in ("still", "plain")),
        *(f"{found[name]:.0f} px" for name in ("usual", "smallest")),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    entries = islice(catalogue("open").items(), parser.parse_args().games)
    games = [pile_lengths(number, entry.line) for number, entry in entries]
    heading = ["screen", "shifts", "wins with no shift", "positions with no staggered card"]
    print_table(
        [*heading, "smallest rank, at the median move", "smallest of all"],
        [[name, *count(size, games)] for name, size in TABLES.items()],
    )


if __name__ == "__main__":
    main()
