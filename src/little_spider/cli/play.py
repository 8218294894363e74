"""Play in a browser or in this terminal. Every move is saved, and the game is there next time."""

from __future__ import annotations

import argparse
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from little_spider.cli.console import note
from little_spider.cli.errors import CommandError
from little_spider.cli.options import add_deal_options
from little_spider.cli.serving import serve_table
from little_spider.cli.sitting import play_in_terminal
from little_spider.rules import DEFAULT_RULES, deal

if TYPE_CHECKING:
    from little_spider.games import Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "number", metavar="N", nargs="?", help="a deal to play (default: the game as you left it)"
    )
    add_deal_options(parser)
    parser.add_argument(
        "--port",
        metavar="P",
        type=_port,
        help="the port to listen on, or 0 for any (default: 8052, or a free one if that is busy)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--data-dir",
        metavar="D",
        type=Path,
        help="the folder for saved games (default: this system's folder for application data)",
    )
    parser.add_argument("--text", action="store_true", help="play in this terminal")
    parser.add_argument(
        "--spoken", action="store_true", help="as --text, but in words that suit a screen reader"
    )
    parser.add_argument(
        "--language",
        metavar="CODE",
        help="the language in the terminal, such as en or nb "
        "(default: the one chosen at the table, or else the system's)",
    )
    parser.add_argument(
        "--host",
        metavar="ADDRESS",
        help="share the table on this address, or on all with 0.0.0.0; "
        "each browser is then a player of its own",
    )
    parser.add_argument(
        "--public-url",
        metavar="URL",
        type=_public_url,
        help="share the table behind a reverse proxy, which players reach at this address",
    )


def run(args: argparse.Namespace) -> int:
    from little_spider.games import LOCAL_PLAYER, Coaching, GameError, Store, Table, default_folder

    if args.number or args.aces:
        deal(args.number or 1, args.rules or DEFAULT_RULES, args.aces)  # Refuse before any work.
    in_terminal = args.text or args.spoken
    if in_terminal and (args.host or args.public_url or args.port is not None):
        raise CommandError("A game in the terminal takes no --host, --port or --public-url")
    if args.language and not in_terminal:
        raise CommandError("--language goes with --text. The page has it under Settings")
    folder = (args.data_dir or default_folder()).expanduser()
    try:
        with closing(Store(folder)) as store, closing(Coaching()) as coaching:
            if store.set_aside:
                note(
                    f"The saved games were damaged. They are kept, unchanged, in {store.set_aside}"
                )
            _lay_table(Table(store, LOCAL_PLAYER), args)
            (play_in_terminal if in_terminal else serve_table)(store, coaching, args)
    except GameError as error:
        raise CommandError(f"{folder}: {error}. --data-dir chooses another folder") from error
    return 0


def _lay_table(table: Table, args: argparse.Namespace) -> None:
    rules = args.rules or DEFAULT_RULES
    if args.number:
        table.new_deal(args.number, rules, args.aces, resume=True)
    elif args.aces:
        table.new_random(rules, None, args.aces)
    elif args.rules and table.look().record.rules != rules:
        table.new_random(rules, "easy")


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 1 << 16):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        if url.scheme in ("http", "https") and url.hostname and not (url.query or url.fragment):
            return text.rstrip("/") + "/"
    raise argparse.ArgumentTypeError("write it as players would: https://cards.example.org/")
