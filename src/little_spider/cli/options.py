"""Options that several commands share."""

import argparse
import re
from collections.abc import Mapping

from little_spider.rules import (
    DEALERS,
    DEFAULT_RULES,
    RULE_SETS,
    VARIANTS,
    NotationError,
    NumberedDeal,
    find_deal,
    rule_set,
)
from little_spider.rules.errors import quoted
from little_spider.solver.solving import DEFAULT_MEMORY, MIN_MEMORY

_QUANTITY = re.compile(r"(?P<number>(?:\d{1,20}\.?\d*|\.\d+)(?:e[-+]?\d\d?)?) ?(?P<unit>[a-z]*)")
_SECONDS = {"": 1, "s": 1, "ms": 0.001, "min": 60, "h": 3600}
_COUNTS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}
_BYTES = {
    prefix + suffix: 1024**power
    for power, prefix in ((2, "m"), (3, "g"))
    for suffix in ("", "b", "ib")
}
_LARGEST = 2**62
_MAX_JOBS = 1024


def add_deal_options(
    parser: argparse.ArgumentParser, *other_dealers: str, variants: bool = True
) -> None:
    """The rules and the set-up, for a command that takes a deal number."""
    about = f"the rules of a numbered deal (default: {DEFAULT_RULES})"
    if variants:
        switches = ", ".join(f"+{variant}" for variant in VARIANTS)
        about += f": {' or '.join(RULE_SETS)}, followed by any of {switches}"
        parser.add_argument("--rules", type=_rules, help=about)
    else:
        parser.add_argument("--rules", choices=RULE_SETS, help=about)
    parser.add_argument(
        "--aces",
        choices=("red", "black"),
        help="under the open rules, the colour of the aces on the foundations "
        "(default: the first ace or king dealt decides)",
    )
    parser.add_argument(
        "--order",
        metavar="SUITS",
        help="under the open rules, the foundations' suits from the left, such as HCDS "
        "(default: as the base cards turn up)",
    )
    parser.add_argument(
        "--dealer",
        choices=[*DEALERS, *other_dealers],
        help="under the open rules, who chooses the colour and the order during the deal",
    )


def deal_of(name: int | str, args: argparse.Namespace) -> NumberedDeal:
    """The deal with the options of `add_deal_options`."""
    return find_deal(name, args.rules or DEFAULT_RULES, args.aces, args.order, args.dealer)


def add_search_options(
    parser: argparse.ArgumentParser, each: str, default_seconds: float, *, jobs: bool = True
) -> None:
    """The solver's limits. `each` is what the command calls one position to solve."""
    parser.add_argument(
        "--time",
        type=_seconds,
        metavar="S",
        help=f"seconds for each {each} (default: {default_seconds:g}, unless --positions is given)",
    )
    parser.add_argument(
        "--positions",
        type=_positions,
        metavar="N",
        help=f"positions to search for each {each}, such as 200k; without --time, "
        "every run gives the same result",
    )
    if jobs:
        parser.add_argument("--jobs", type=_jobs, metavar="J", help="cores to use (default: all)")
        parser.add_argument(
            "--quick", action="store_true", help="stop at the first win, without shortening it"
        )
    parser.add_argument(
        "--memory",
        type=_memory,
        default=f"{DEFAULT_MEMORY >> 20}M",
        metavar="SIZE",
        help="the most memory that the search may take, such as 500M (default: %(default)s)",
    )


def _rules(text: str) -> str:
    try:
        return rule_set(text).name
    except NotationError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seconds(text: str) -> float:
    return _quantity(text, _SECONDS, "a number of seconds above 0, such as 5 or 0.1", smallest=1e-9)


def _positions(text: str) -> int:
    return round(_quantity(text, _COUNTS, "a number of positions, such as 5000, 200k or 1M"))


def _memory(text: str) -> int:
    wanted = f"a size of {MIN_MEMORY >> 20}M or more, such as 500M or 2G"
    return round(_quantity(text, _BYTES, wanted, smallest=MIN_MEMORY))


def _jobs(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= _MAX_JOBS):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 to {_MAX_JOBS}")
    return int(text)


def _quantity(text: str, units: Mapping[str, float], wanted: str, smallest: float = 1) -> float:
    match = _QUANTITY.fullmatch(text.strip().lower().replace("_", ""))
    value = float(match["number"]) * units.get(match["unit"], 0) if match else 0
    if not smallest <= value <= _LARGEST:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
    return value
