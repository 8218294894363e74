"""Tune the principles' weights, price each principle, measure the techniques, or
draw the manual's pictures."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from lab.strategy.evidence import evidence
from lab.strategy.pictures import draw_all
from lab.strategy.weighing import prices, tune
from little_spider.strategy import PRINCIPLES

NAMES = [principle.name for principle in PRINCIPLES]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", required=True)
    tasks.add_parser("tune").add_argument("pairs", type=int, help="of games")
    pricing = tasks.add_parser("price")
    pricing.add_argument("deals", type=int)
    pricing.add_argument("--only", nargs="+", choices=NAMES, default=NAMES)
    measuring = tasks.add_parser("techniques")
    measuring.add_argument("lines", type=int, help="of graded deals")
    measuring.add_argument("boards", type=int, help="small boards that can be won")
    tasks.add_parser("draw").add_argument("--out", type=Path, default=Path("docs/strategy"))
    args = parser.parse_args(arguments)
    if args.task == "tune":
        for name, weight in tune(args.pairs).items():
            print(f"{name} {weight:.1f}")
    elif args.task == "price":
        for row in prices(args.only, args.deals):
            print(row, flush=True)
    elif args.task == "techniques":
        for row in evidence(args.lines, args.boards):
            print(row, flush=True)
    else:
        draw_all(args.out)


if __name__ == "__main__":
    main()
