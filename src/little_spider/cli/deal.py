"""Print the board of a numbered deal."""

import argparse

from little_spider.cli.options import add_deal_options, deal_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "number", metavar="N", help="a number of 1 to 20 digits, or a name: 51r-HCDS"
    )
    add_deal_options(parser)


def run(args: argparse.Namespace) -> int:
    print(deal_of(args.number, args).start())
    return 0
