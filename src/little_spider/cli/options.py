"""Options that several commands share."""

import argparse

from little_spider.rules import DEFAULT_RULES, RULE_SETS


def add_deal_options(parser: argparse.ArgumentParser) -> None:
    """`--rules` and `--aces`, for a command that takes a deal number."""
    parser.add_argument(
        "--rules",
        choices=RULE_SETS,
        help=f"the rules of a numbered deal (default: {DEFAULT_RULES})",
    )
    parser.add_argument(
        "--aces",
        choices=("red", "black"),
        help="under the open rules, the colour of the aces on the foundations "
        "(default: the first ace or king dealt decides)",
    )
