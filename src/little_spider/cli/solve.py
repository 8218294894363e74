"""Find out whether boards can be won, and print the moves that win them."""

import argparse
import json
from contextlib import closing

from little_spider import solver
from little_spider.cli.boards import BOARD_HELP, board_name, read_board
from little_spider.cli.console import note
from little_spider.cli.narration import narrate
from little_spider.cli.options import add_deal_options, add_search_options
from little_spider.cli.progress import Progress, announce_compiling, count_status
from little_spider.rules import Position
from little_spider.solver.proofs import has_no_closing_card
from little_spider.solver.solving import DEFAULT_SECONDS

_SEES_STOCK = "The solver knows the order of the stock, which a player does not."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("boards", metavar="BOARD", nargs="+", help=BOARD_HELP)
    add_deal_options(parser)
    add_search_options(parser, "board", DEFAULT_SECONDS)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each board")


def run(args: argparse.Namespace) -> int:
    # All are read first, so that a slip in the last board does not wait for the others' searches.
    read = {board: read_board(board, args) for board in dict.fromkeys(args.boards)}
    positions = [read[board] for board in args.boards]
    seconds = args.time or (None if args.positions else DEFAULT_SECONDS)
    if args.json and any(position.stock for position in positions):
        note(_SEES_STOCK)
    if not all(map(has_no_closing_card, positions)):  # Those are answered without the kernels.
        solver.warm_up(announce_compiling)
    done = 0

    def status(elapsed: float) -> tuple[float, str]:
        if len(positions) > 1:
            return count_status(done, len(positions), "boards", elapsed)
        limit = f" of at most {seconds:g} s" if seconds else ""
        return elapsed / seconds if seconds else 0, f"Searching: {elapsed:.0f} s{limit}"

    results = solver.solve_many(
        positions, seconds, positions=args.positions, jobs=args.jobs, memory=args.memory
    )
    with Progress(status) as progress, closing(results):
        for board, result in zip(args.boards, results, strict=True):
            text = _as_json(result) if args.json else _as_text(board, read[board], result)
            with progress.hidden():
                print("\n" + text if done and not args.json else text, flush=True)
            done += 1
    return 0


def _as_json(result: solver.Result) -> str:
    return json.dumps(
        {
            "verdict": result.verdict,
            "moves": [str(move) for move in result.moves],
            "positions": result.positions,
            "seconds": round(result.seconds, 6),
        }
    )


def _as_text(board: str, position: Position, result: solver.Result) -> str:
    count = len(result.moves)
    finding = {
        "winnable": f"winnable in {count} move{'s' * (count != 1)}",
        "unwinnable": "unwinnable, however it is played",
        "unknown": "unknown, as the search reached its limit",
    }[result.verdict]
    effort = f"positions searched: {result.positions:,}, in {result.seconds:.2f} s"
    lines = [f"{board_name(board)}: {finding} ({effort})"]
    if result.verdict == "unknown":
        lines.append("More --time, --positions or --memory may settle it.")
    elif position.stock:
        lines.append(_SEES_STOCK)
    if result.moves:
        lines += ["Piles 1 to 4 are the upper row, and 5 to 8 the lower.", ""]
        lines += narrate(position, result.moves)
        lines += ["", "Moves: " + " ".join(map(str, result.moves))]
    return "\n".join(lines)
