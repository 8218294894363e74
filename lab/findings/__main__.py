"""Make the results behind docs/findings.md, or print its tables and draw its picture."""

import argparse
import sys
from pathlib import Path

from lab.findings.experiments import EXPERIMENTS, GAMES
from lab.findings.kept import FINDINGS, keep, keep_whole_rows, kept
from lab.findings.picture import draw
from lab.findings.tables import tables


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.findings", description=__doc__)
    parser.add_argument(
        "--run",
        type=Path,
        metavar="DIR",
        help="first run the experiments in this folder, or go on with them, and keep their results",
    )
    parser.add_argument(
        "--deals", type=int, default=sys.maxsize, metavar="N", help="at most so many in each"
    )
    parser.add_argument(
        "--out", type=Path, default=FINDINGS, metavar="DIR", help="default: docs/findings"
    )
    parser.add_argument(
        "--only",
        nargs="+",
        choices=EXPERIMENTS,
        metavar="NAME",
        help="run these experiments alone, and take the others' results from docs/findings",
    )
    args = parser.parse_args(words)
    if args.run:
        names = args.only or EXPERIMENTS
        made = {name: EXPERIMENTS[name](args.run / name, args.deals) for name in names}
        known = kept() | made if args.only else made
        keep({name: known[name] for name in EXPERIMENTS}, args.out)
        for game in made.keys() & GAMES:
            keep_whole_rows(game, args.run, args.out)
    results = kept(args.out)
    print(*tables(results), sep="\n\n")
    draw(results, args.out / "players.png")


if __name__ == "__main__":
    main()
