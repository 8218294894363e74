"""A BOARD on the command line: a deal number, a file of board text, or - for standard input."""

import argparse
import os
import sys
from pathlib import Path

from little_spider.cli.console import note
from little_spider.cli.errors import CommandError
from little_spider.rules import (
    DEFAULT_RULES,
    MAX_BOARD_BYTES,
    BoardError,
    Position,
    deal,
    parse_board,
)
from little_spider.rules.errors import excerpt

BOARD_HELP = "a deal number, a file of board text, or - for standard input"


def read_board(board: str, args: argparse.Namespace) -> Position:
    """The board's position. `args` holds the options of `add_deal_options`."""
    if board.strip().isdigit():
        return deal(board, args.rules or DEFAULT_RULES, args.aces)
    try:
        position = parse_board(_read_typed() if board == "-" else _read_file(board))
    except BoardError as error:
        raise CommandError(f"{board_name(board)}: {error}") from error
    for option, asked, found in (
        ("rules", args.rules, position.rules.name),
        ("aces", args.aces, position.aces or "undecided"),
    ):
        if asked not in (None, found):
            raise CommandError(
                f"{board_name(board)}: This board's {option} are {found}, not {asked}. "
                f"--{option} is for deal numbers; a board's own text decides"
            )
    return position


def board_name(board: str) -> str:
    if board.strip().isdigit():
        return f"Deal {board.strip().lstrip('0')}"
    return "Standard input" if board == "-" else excerpt(board, limit=200)


def _read_file(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BOARD_BYTES + 1)
    except FileNotFoundError:
        cause = "This is neither a deal number nor the name of a file"
    except OSError as error:
        cause = error.strerror or str(error)
    raise CommandError(f"{board_name(name)}: {cause}")


def _read_typed() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        note(f"Type or paste the board, then press {end} on a line of its own.")
    return sys.stdin.buffer.read(MAX_BOARD_BYTES + 1)
