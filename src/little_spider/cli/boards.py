"""A BOARD on the command line: a deal, a file of board text, or - for standard input."""

import argparse
import os
import sys
from pathlib import Path
from typing import NamedTuple

from little_spider.cli.console import note
from little_spider.cli.errors import CommandError
from little_spider.cli.options import add_deal_options, deal_of
from little_spider.notation import MAX_GAME_BYTES, parse_board
from little_spider.rules import BoardError, NumberedDeal, Position
from little_spider.rules.dealing import set_up_of
from little_spider.rules.deals import looks_like_a_deal, read_order
from little_spider.rules.errors import excerpt


class Board(NamedTuple):
    name: str
    position: Position
    deal: NumberedDeal | None


def add_board_options(parser: argparse.ArgumentParser, name: str, nargs: str | None = None) -> None:
    about = "a deal's number or name, a file of board text, or - for standard input"
    parser.add_argument(name, metavar="BOARD", nargs=nargs, help=about)
    add_deal_options(parser)
    parser.add_argument(
        "--piles", choices=("rows", "columns"), help="how a text's piles run, where both would fit"
    )


def read_board(word: str, args: argparse.Namespace) -> Board:
    """`args` holds the options of `add_board_options`."""
    # A number is always a deal, but a file that has a deal's name comes first.
    if word.strip().isdigit() or (looks_like_a_deal(word) and not os.path.exists(word)):  # noqa: PTH110
        deal = deal_of(word, args)
        return Board(f"Deal {deal.name}", deal.start(), deal)
    name = "Standard input" if word == "-" else excerpt(word, limit=200)
    try:
        position = parse_board(_read_typed() if word == "-" else _read_file(word), piles=args.piles)
    except FileNotFoundError:
        cause = "This is neither a deal number nor the name of a file"
        raise CommandError(f"{name}: {cause}") from None
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror or error}") from error
    except BoardError as error:
        is_either = error.code == "rows_or_columns"
        advice = ", or with --piles rows or --piles columns" if is_either else ""
        raise CommandError(f"{name}: {error}{advice}") from error
    _refuse_contradictions(name, position, args)
    return Board(name, position, None)


def _refuse_contradictions(name: str, position: Position, args: argparse.Namespace) -> None:
    order = set_up_of(position).order if all(position.foundations) else "undecided"
    for option, asked, fact, found in (
        ("rules", args.rules, "rules are", position.rules.name),
        ("aces", args.aces, "aces are", position.aces or "undecided"),
        ("order", None if args.order is None else read_order(args.order), "order is", order),
        ("dealer", args.dealer, "dealer is", "unknown"),
    ):
        if asked not in (None, found):
            raise CommandError(
                f"{name}: This board's {fact} {found}, not {asked}. "
                f"--{option} is for deal numbers; a board's own text decides"
            )


def _read_file(name: str) -> bytes:
    with Path(name).open("rb") as file:
        return file.read(MAX_GAME_BYTES + 1)


def _read_typed() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        note(f"Type or paste the board, then press {end} on a line of its own.")
    return sys.stdin.buffer.read(MAX_GAME_BYTES + 1)
