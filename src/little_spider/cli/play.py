"""Play at the card table, in a browser. Every move is saved, and the game is there next time."""

from __future__ import annotations

import argparse
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from little_spider.cli.console import note
from little_spider.cli.errors import CommandError
from little_spider.cli.options import add_deal_options
from little_spider.rules import DEFAULT_RULES, deal

if TYPE_CHECKING:
    from little_spider.games import Coaching, Store, Table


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
    folder = (args.data_dir or default_folder()).expanduser()
    try:
        with closing(Store(folder)) as store, closing(Coaching()) as coaching:
            if store.set_aside:
                note(
                    f"The saved games were damaged. They are kept, unchanged, in {store.set_aside}"
                )
            _lay_table(Table(store, LOCAL_PLAYER), args)
            _serve(store, coaching, args)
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


def _serve(store: Store, coaching: Coaching, args: argparse.Namespace) -> None:
    from little_spider.web.house import House
    from little_spider.web.serving import LOOPBACK, address_of, listen, serve
    from little_spider.web.site import Site

    site = Site(args.host, args.public_url)
    try:
        listener = listen(args.host, args.port)
    except (OSError, UnicodeError) as error:
        place = (args.host or LOOPBACK) + (f", port {args.port}" if args.port else "")
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CommandError(f"Cannot listen on {place}: {cause}") from error
    direct = address_of(listener, args.host)
    address = args.public_url or direct
    own_link = f"{address}owner/{site.owner_key}" if site.is_shared else address

    def announce() -> None:
        print(f"Little Spider is at {address}")
        if site.public_url:
            print(f"The reverse proxy should forward to {direct}")
        if site.is_shared:
            _print_qr_code(address)
            print(f"Your own games are at {own_link} (keep this link to yourself)")
        print("Press Ctrl+C to stop. Your game is saved after every move.", flush=True)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(own_link,), daemon=True).start()

    with listener, suppress(KeyboardInterrupt):
        serve(House(store, coaching, site), listener, announce)


def _print_qr_code(address: str) -> None:
    import segno

    # Half blocks make it small enough for any window, where the console has them.
    has_blocks = "▀▄█".encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == "▀▄█"
    segno.make_qr(address).terminal(sys.stdout, border=2, compact=has_blocks)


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
