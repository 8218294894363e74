"""Find out whether boards can be won, and print the moves that win them."""

import argparse
import json
from contextlib import closing

from little_spider import solver
from little_spider.cli.boards import add_board_options, board_name, read_board
from little_spider.cli.console import note
from little_spider.cli.narration import SEES_STOCK, narrate
from little_spider.cli.options import add_search_options
from little_spider.cli.progress import announce_compiling, print_beside_progress, with_progress
from little_spider.rules import Position
from little_spider.solver.many import solve_many
from little_spider.solver.solving import DEFAULT_SECONDS
from little_spider.solver.task import at_a_glance

PROOFS = {
    "no_closing_card": "No card is left that could be the last: there is no closing card.",
    "forward_search": "Every position that play can reach has been tried.",
    "backward_search": "Every way to end the game has been tried, and none leads back here.",
    "relaxed_search": "Every way to play on has been tried under looser rules, and none wins.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser, "boards", nargs="+")
    add_search_options(parser, "board", DEFAULT_SECONDS)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each board")


def run(args: argparse.Namespace) -> int:
    # All boards are read first, so that a typo in the last one is reported before any search.
    read = {board: read_board(board, args) for board in dict.fromkeys(args.boards)}
    positions = [read[board] for board in args.boards]
    seconds = args.time or (None if args.positions else DEFAULT_SECONDS)
    if args.json and any(position.stock for position in positions):
        note(SEES_STOCK)
    if not all(map(at_a_glance, positions)):
        solver.warm_up(announce_compiling, shorten=not args.quick)
    limits = {"positions": args.positions, "jobs": args.jobs, "memory": args.memory}
    with closing(solve_many(positions, seconds, **limits, shorten=not args.quick)) as results:
        for n, result in enumerate(with_progress(results, len(positions), "boards")):
            if args.json:
                print_beside_progress(_as_json(result))
            else:
                text = _as_text(board_name(args.boards[n], args), positions[n], result)
                print_beside_progress("\n" + text if n else text)
    return 0


def _as_json(result: solver.Result) -> str:
    return json.dumps(
        {
            "verdict": result.verdict,
            "moves": [str(move) for move in result.moves],
            "positions": result.positions,
            "seconds": round(result.seconds, 6),
            "reason": result.reason,
        }
    )


def _as_text(name: str, position: Position, result: solver.Result) -> str:
    count = len(result.moves)
    finding = {
        "winnable": f"winnable in {count} move{'s' * (count != 1)}",
        "unwinnable": "unwinnable, however it is played",
        "unknown": "unknown, as the search reached its limit",
    }[result.verdict]
    effort = f"positions searched: {result.positions:,}, in {result.seconds:.2f} s"
    lines = [f"{name}: {finding} ({effort})"]
    if result.reason:
        lines.append(PROOFS[result.reason])
    if result.verdict == "unknown":
        lines.append("More --time, --positions or --memory may settle it.")
    elif position.stock:
        lines.append(SEES_STOCK)
    if result.moves:
        lines += ["Piles 1 to 4 are the upper row, and 5 to 8 the lower.", ""]
        lines += narrate(position, result.moves)
        lines += ["", "Moves: " + " ".join(map(str, result.moves))]
    return "\n".join(lines)
