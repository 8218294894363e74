"""`play --text`: connects a game to standard input and output."""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from little_spider import terminal
from little_spider.api import Context
from little_spider.api.session import setting
from little_spider.cli.errors import CommandError
from little_spider.rules.errors import quoted
from little_spider.words import Words, languages

MAX_LINE = 64 << 10


def words_for(args: argparse.Namespace, saved: object = "") -> Words:
    """The language that was asked for, or else the saved one, or else the system's."""
    if args.language and args.language not in languages():
        choices = " or ".join(languages())
        raise CommandError(f"There is no language {quoted(args.language)}. Choose {choices}")
    return Words(terminal.choose_language(args.language or saved))


def play_in_terminal(context: Context, args: argparse.Namespace) -> None:
    say = words_for(args, setting(context, "language"))
    four_colours = bool(setting(context, "four_colours"))
    printed = terminal.Printed(
        say, colour=terminal.has_colour(sys.stdout), four_colours=four_colours
    )
    shown = terminal.Spoken(say) if args.spoken else printed
    with suppress(KeyboardInterrupt):
        terminal.Shell(context, shown).run(_typed_lines(say))


def _typed_lines(say: Words) -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while sys.stdin:
        print("> " if sys.stdin.isatty() else "", end="", flush=True)
        line = sys.stdin.readline(MAX_LINE)
        if len(line) == MAX_LINE:
            raise CommandError(say("terminal.long_line", limit=MAX_LINE >> 10))
        if not line:
            print(end="\n" if sys.stdin.isatty() else "")  # The shell's prompt gets its own line.
            return
        yield line
