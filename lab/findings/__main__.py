"""Make the results behind docs/findings.md, or print its tables and draw its picture."""

import argparse
import sys
from pathlib import Path

from lab.findings.experiments import EXPERIMENTS
from lab.findings.kept import FINDINGS, keep, kept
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
    args = parser.parse_args(words)
    if args.run:
        results = {name: run(args.run / name, args.deals) for name, run in EXPERIMENTS.items()}
        keep(results, args.run, args.out)
    results = kept(args.out)
    print(*tables(results), sep="\n\n")
    draw(results, args.out / "players.png")


if __name__ == "__main__":
    main()
