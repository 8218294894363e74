"""Print the board of a numbered deal."""

import argparse

from little_spider.cli.options import add_deal_options
from little_spider.rules import DEFAULT_RULES, deal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", metavar="N", help="the deal number: 1 to 20 digits, not 0")
    add_deal_options(parser)


def run(args: argparse.Namespace) -> int:
    print(deal(args.number, args.rules or DEFAULT_RULES, args.aces))
    return 0
