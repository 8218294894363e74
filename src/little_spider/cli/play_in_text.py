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

LONGEST_LINE = 64 << 10


def play_in_terminal(context: Context, args: argparse.Namespace) -> None:
    if args.language and args.language not in languages():
        choices = " or ".join(languages())
        raise CommandError(f"There is no language {quoted(args.language)}. Choose {choices}")
    say = Words(terminal.choose_language(args.language or setting(context, "language")))
    four_colours = bool(setting(context, "four_colours"))
    printed = terminal.Printed(
        say, colour=terminal.has_colour(sys.stdout), four_colours=four_colours
    )
    with suppress(KeyboardInterrupt):
        terminal.Shell(context, terminal.Spoken(say) if args.spoken else printed).run(
            _typed_lines()
        )


def _typed_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while sys.stdin:
        print("> " if sys.stdin.isatty() else "", end="", flush=True)
        line = sys.stdin.readline(LONGEST_LINE)
        if len(line) == LONGEST_LINE:
            raise CommandError(
                f"A line of input is too long: the limit is {LONGEST_LINE >> 10} KiB"
            )
        if not line:
            return
        yield line
