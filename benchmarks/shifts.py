"""How often the cards' places shift during a game, with today's layout and with the release's.
It needs Node, and the repository's history."""

import argparse
import json
import subprocess
import tarfile
import tempfile
from io import BytesIO
from itertools import islice
from pathlib import Path

from benchmarks.measuring import print_table
from little_spider.coach.catalogue import catalogue
from little_spider.rules import deal
from little_spider.rules.steps import steps

ROOT = Path(__file__).parents[1]
TODAY = ROOT / "src/little_spider/page/layout"
RELEASE = "c9badad:src/little_spider/web/static/layout"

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


def unpack_release(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        for file in files:
            (folder / file.name).write_bytes(files.extractfile(file).read())
    (folder / "package.json").write_text('{"type": "module"}', encoding="utf-8")


def count(layout, size, games):
    question = {"size": dict(zip(("width", "height"), size, strict=True)), "games": games}
    words = ["node", Path(__file__).with_suffix(".js"), layout]
    return json.loads(subprocess.check_output(words, input=json.dumps(question), text=True))


def compare(release, size, games):
    before, now = count(release, size, games), count(TODAY, size, games)
    return [
        before["shifts"],
        now["shifts"],
        f"{now['shifts'] / max(before['shifts'], 1):.3f}",
        f"{now['still'] / len(games):.0%}",
        *(f"{now[name]:.0f} px ({before[name]:.0f})" for name in ("usual", "smallest")),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    entries = islice(catalogue("open").items(), parser.parse_args().games)
    games = [pile_lengths(number, entry.line) for number, entry in entries]
    heading = ["screen", "release", "today", "ratio", "games with none"]
    with tempfile.TemporaryDirectory() as folder:
        unpack_release(Path(folder))
        print_table(
            [*heading, "median of the smallest index (release)", "smallest of all (release)"],
            [[name, *compare(folder, size, games)] for name, size in TABLES.items()],
        )


if __name__ == "__main__":
    main()
