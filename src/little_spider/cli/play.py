"""Play in a browser or in this terminal. Every move is saved, and the game is there next time."""

import argparse
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from little_spider.api import ApiError, Context, call
from little_spider.cli.console import note
from little_spider.cli.errors import CommandError
from little_spider.cli.options import add_deal_options
from little_spider.cli.play_in_text import play_in_terminal, words_for
from little_spider.cli.serving import serve_table
from little_spider.cli.solver_process import SolverProcess
from little_spider.games import BY_HAND, GameError, Record
from little_spider.games.errors import sentences_of
from little_spider.rules import DEFAULT_RULES, NotationError
from little_spider.storage import LOCAL_PLAYER, GameStore, default_folder
from little_spider.table import Coaching
from little_spider.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "number",
        metavar="N",
        nargs="?",
        help="a deal's number or name (default: the game as you left it)",
    )
    add_deal_options(parser, BY_HAND, variants=False)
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
    in_terminal = args.text or args.spoken
    if in_terminal and (args.host or args.public_url or args.port is not None):
        raise CommandError("A game in the terminal takes no --host, --port or --public-url")
    if args.language and not in_terminal:
        raise CommandError("--language goes with --text. The page has it under Settings")
    say = words_for(args) if in_terminal else Words()
    _refuse_impossible_deal(args, say)
    folder = (args.data_dir or default_folder()).expanduser()
    try:
        with (
            _ending_as_on_ctrl_c(),
            closing(GameStore(folder)) as store,
            closing(Coaching(SolverProcess())) as coaching,
        ):
            if store.set_aside:
                note(say("notices.database_set_aside", count=store.salvaged, file=store.set_aside))
            context = Context(store, coaching, LOCAL_PLAYER)
            _lay_table(context, args)
            (play_in_terminal if in_terminal else serve_table)(context, args)
    except (GameError, ApiError) as error:
        cause = say.tell(*(error.view if isinstance(error, ApiError) else error).sentences)
        raise CommandError(f"{folder}: {cause} {say('terminal.other_folder')}") from error
    return 0


def _refuse_impossible_deal(args: argparse.Namespace, say: Words) -> None:
    """Before any folder is made."""
    name = args.number or 1
    try:
        Record.of_deal(name, args.rules or DEFAULT_RULES, args.aces, args.order, args.dealer)
    except NotationError as error:
        raise CommandError(say.tell(*sentences_of(error))) from error


@contextmanager
def _ending_as_on_ctrl_c() -> Iterator[None]:
    """Being told to end, or losing the terminal, then also closes the database in good order."""
    is_main = threading.current_thread() is threading.main_thread()
    endings = (it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP", "SIGBREAK"))
    with ExitStack() as afterwards:
        for ending in endings:
            # A signal that is ignored, as under nohup, stays so.
            if is_main and signal.getsignal(ending) == signal.SIG_DFL:
                signal.signal(ending, signal.default_int_handler)
                afterwards.callback(signal.signal, ending, signal.SIG_DFL)
        yield


def _lay_table(context: Context, args: argparse.Namespace) -> None:
    set_up = {"aces": args.aces, "order": args.order, "dealer": args.dealer}
    wanted = {"rules": args.rules or DEFAULT_RULES, **set_up}
    if args.number:
        call(context, "POST", "new/deal", {"deal": args.number.strip(), "resume": True, **wanted})
    elif any(set_up.values()):
        call(context, "POST", "new/random", wanted)
    elif args.rules and call(context, "GET", "table")["game"]["rules"] != args.rules:
        call(context, "POST", "new/random", {"grade": "easy", **wanted})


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
