"""`play` in a browser: starts the server, and says where it is."""

import argparse
import sys
import threading
import webbrowser
from contextlib import suppress

from little_spider.api import Context
from little_spider.cli.errors import CommandError
from little_spider.terminal import has_colour


def serve_table(context: Context, args: argparse.Namespace) -> None:
    from little_spider.terminal.qr_code import qr_code
    from little_spider.web.serving import LOOPBACK, address_of, listen, serve
    from little_spider.web.site import Site
    from little_spider.web.state import ServerState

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
            print(qr_code(address, sys.stdout.encoding, colour=has_colour(sys.stdout)))
            print(f"Your own games are at {own_link} (keep this link to yourself)")
        print("Press Ctrl+C to stop. Your game is saved after every move.", flush=True)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(own_link,), daemon=True).start()

    with listener, suppress(KeyboardInterrupt):
        serve(ServerState(context.store, context.coaching, site), listener, announce)
