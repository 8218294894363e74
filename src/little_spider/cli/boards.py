"""A BOARD on the command line: a deal, a file of board text, or - for standard input."""

import argparse
import os
import sys
from pathlib import Path

from little_spider.cli.console import note
from little_spider.cli.errors import CommandError
from little_spider.cli.options import add_deal_options, deal_of
from little_spider.notation import MAX_GAME_BYTES, parse_board
from little_spider.rules import BoardError, NumberedDeal, Position
from little_spider.rules.dealing import set_up_of
from little_spider.rules.deals import looks_like_a_deal, read_order
from little_spider.rules.errors import excerpt


def add_board_options(parser: argparse.ArgumentParser, name: str, nargs: str | None = None) -> None:
    about = "a deal's number or name, a file of board text, or - for standard input"
    parser.add_argument(name, metavar="BOARD", nargs=nargs, help=about)
    add_deal_options(parser)
    parser.add_argument(
        "--piles", choices=("rows", "columns"), help="how a text's piles run, where both would fit"
    )


def read_board(board: str, args: argparse.Namespace) -> Position:
    """The board's position. `args` holds the options of `add_board_options`."""
    if _is_deal(board):
        return deal_of(board, args).start()
    try:
        text = _read_typed() if board == "-" else _read_file(board)
        position = parse_board(text, piles=args.piles)
    except BoardError as error:
        is_either = error.code == "rows_or_columns"
        advice = ", or with --piles rows or --piles columns" if is_either else ""
        raise CommandError(f"{_file_name(board)}: {error}{advice}") from error
    _refuse_contradictions(board, position, args)
    return position


def _refuse_contradictions(board: str, position: Position, args: argparse.Namespace) -> None:
    order = set_up_of(position).order if all(position.foundations) else "undecided"
    for option, asked, fact, found in (
        ("rules", args.rules, "rules are", position.rules.name),
        ("aces", args.aces, "aces are", position.aces or "undecided"),
        ("order", None if args.order is None else read_order(args.order), "order is", order),
        ("dealer", args.dealer, "dealer is", "unknown"),
    ):
        if asked not in (None, found):
            raise CommandError(
                f"{_file_name(board)}: This board's {fact} {found}, not {asked}. "
                f"--{option} is for deal numbers; a board's own text decides"
            )


def numbered_deal(board: str, args: argparse.Namespace) -> NumberedDeal | None:
    return deal_of(board, args) if _is_deal(board) else None


def board_name(board: str, args: argparse.Namespace) -> str:
    deal = numbered_deal(board, args)
    return f"Deal {deal.name}" if deal else _file_name(board)


def _file_name(board: str) -> str:
    return "Standard input" if board == "-" else excerpt(board, limit=200)


def _is_deal(board: str) -> bool:
    """A number is always a deal, but a file that has a deal's name comes first."""
    return board.strip().isdigit() or (looks_like_a_deal(board) and not os.path.exists(board))  # noqa: PTH110


def _read_file(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_GAME_BYTES + 1)
    except FileNotFoundError:
        cause = "This is neither a deal number nor the name of a file"
    except OSError as error:
        cause = error.strerror or str(error)
    raise CommandError(f"{_file_name(name)}: {cause}")


def _read_typed() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        note(f"Type or paste the board, then press {end} on a line of its own.")
    return sys.stdin.buffer.read(MAX_GAME_BYTES + 1)
