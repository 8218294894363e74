"""`play --text`: connects a game to standard input and output."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from little_spider.cli.errors import CommandError
from little_spider.rules.errors import quoted

if TYPE_CHECKING:
    from little_spider.games import Coaching, Store

LONGEST_LINE = 64 << 10


def play_in_terminal(store: Store, coaching: Coaching, args: argparse.Namespace) -> None:
    from little_spider import terminal
    from little_spider.games import LOCAL_PLAYER, Players, Table

    if args.language and args.language not in (offered := terminal.languages()):
        choices = " or ".join(offered)
        raise CommandError(f"There is no language {quoted(args.language)}. Choose {choices}")
    settings = Players(store).settings(LOCAL_PLAYER)
    say = terminal.Words(terminal.choose_language(args.language or settings.get("language", "")))
    printed = terminal.Printed(
        say, colour=terminal.has_colour(sys.stdout), four_colours=bool(settings.get("four_colours"))
    )
    show = terminal.Spoken(say) if args.spoken else printed
    with suppress(KeyboardInterrupt):
        terminal.Sitting(Table(store, LOCAL_PLAYER), coaching, show).run(_typed_lines())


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
