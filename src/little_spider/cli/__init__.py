"""The `little-spider` command.

Each command is a thin module here with `add_arguments(parser)` and `run(args) -> int`. Only the
chosen one is imported, and it imports anything heavy inside `run`, so that start-up stays quick.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from little_spider.cli.console import PROGRAM, tolerate_narrow_encodings
from little_spider.cli.errors import exit_status
from little_spider.version import __version__

COMMANDS = {
    "play": "play at the card table (the default)",
    "deal": "print the board of a numbered deal",
    "replay": "play moves on a board and print where they lead",
    "solve": "find out whether boards can be won, and how",
    "analyse": "find out which moves keep the win",
    "lessons": "list the course's exercises",
    "ladder": "list the ladder's short games",
    "puzzles": "list the shipped puzzles",
    "study": "measure the share of deals that can be won, or that a player wins",
}
DEFAULT_COMMAND = "play"
_LISTINGS = "lessons", "ladder", "puzzles"  # One module serves them all.


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    tolerate_narrow_encodings()
    words = list(sys.argv[1:] if arguments is None else arguments)
    return exit_status(lambda: _run(words))


def _run(words: list[str]) -> int:
    if _names_no_command(words):
        words = [DEFAULT_COMMAND, *words]
    name = _overview().parse_args(words[:1]).command
    command = import_module(f"{__name__}.{'listing' if name in _LISTINGS else name}")
    parser = argparse.ArgumentParser(prog=f"{PROGRAM} {name}", description=command.__doc__)
    parser.set_defaults(command=name)
    command.add_arguments(parser)
    # Options may stand between boards or moves, which argparse's own subcommands do not allow.
    status: int = command.run(parser.parse_intermixed_args(words[1:]))
    return status


def _names_no_command(words: list[str]) -> bool:
    if not words or words[0][:1].isdigit():
        return True
    return words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        description="The patience game Little Spider: a card table, a coach and a solver.",
        epilog=f"Run '{PROGRAM} COMMAND --help' for a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
