"""Find out whether boards can be won, and print the moves that win them."""

import argparse
import json
import threading
from contextlib import closing
from functools import partial

from little_spider import solver
from little_spider.cli.boards import add_board_options, read_board
from little_spider.cli.console import note
from little_spider.cli.narration import SEES_STOCK, narrate
from little_spider.cli.options import add_search_options
from little_spider.cli.progress import announce_compiling, print_beside_progress, with_progress
from little_spider.cli.set_ups import SetUps
from little_spider.rules import DEFAULT_RULES, Position
from little_spider.solver.many import in_order
from little_spider.solver.solving import DEFAULT_SECONDS, Budget

PROOFS = {
    "no_closing_card": "No card is left that could be the last: there is no closing card.",
    "forward_search": "Every way to play on leaves a card that can never go home.",
    "backward_search": "Every way to end the game has been tried, and none leads back here.",
    "relaxed_search": "Every way to play on has been tried under looser rules, and none wins.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser, "boards", nargs="+")
    add_search_options(parser, "board", DEFAULT_SECONDS)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each board")


def run(args: argparse.Namespace) -> int:
    # All boards are read first, so that a typo in the last one is reported before any search.
    read = {word: read_board(word, args) for word in dict.fromkeys(args.boards)}
    if args.json and any(board.position.stock for board in read.values()):
        note(SEES_STOCK)
    if any(SetUps(board.position, board.deal).need_solver() for board in read.values()):
        solver.warm_up(announce_compiling, shorten=not args.quick)
    budget = Budget.checked(args.time, args.positions, args.jobs, args.memory)
    # One board gets all the cores and all the memory, and several boards share them.
    jobs, memory = (1, budget.memory) if args.boards[1:] else (args.jobs, args.memory)
    closed = threading.Event()
    solve = partial(solver.solve, jobs=jobs, memory=memory, stop=closed.is_set)

    def answer(word: str) -> str:
        name, position, deal = read[word]
        set_ups = SetUps(position, deal)
        result = solve(position, args.time, positions=args.positions, shorten=not args.quick)
        if result.verdict == "unwinnable":
            left = budget.seconds - result.seconds, budget.positions - result.positions
            set_ups.search(solve, *left)
        if args.json:
            return _as_json(result, set_ups)
        return _as_text(name, position, result, set_ups)

    with closing(in_order(answer, args.boards, budget.jobs, closed.set)) as answers:
        for n, text in enumerate(with_progress(answers, len(args.boards), "boards")):
            print_beside_progress("\n" + text if n and not args.json else text)
    return 0


def _as_json(result: solver.Result, set_ups: SetUps) -> str:
    return json.dumps(
        {
            "verdict": result.verdict,
            "moves": [str(move) for move in result.moves],
            "positions": result.positions,
            "seconds": round(result.seconds, 6),
            "reason": result.reason,
            **set_ups.as_json(),
        }
    )


def _as_text(name: str, position: Position, result: solver.Result, set_ups: SetUps) -> str:
    count, clause = len(result.moves), set_ups.clause()
    finding = {
        "winnable": f"winnable in {count} move{'s' * (count != 1)}{clause}",
        "unwinnable": f"unwinnable{clause}, however it is played",
        "unknown": f"unknown{clause}, as the search reached its limit",
    }[result.verdict]
    effort = f"positions searched: {result.positions:,}, in {result.seconds:.2f} s"
    lines = [f"{name}: {finding} ({effort})"]
    if position.rules.name != DEFAULT_RULES:
        lines.append(f"Rules: {position.rules.name}")
    if result.reason:
        lines += [PROOFS[result.reason], *set_ups.sentences()]
    if result.verdict == "unknown":
        lines.append("More --time, --positions or --memory may settle it.")
    elif position.stock:
        lines.append(SEES_STOCK)
    if result.moves:
        lines += ["Piles 1 to 4 are the upper row, and 5 to 8 the lower.", ""]
        lines += narrate(position, result.moves)
        lines += ["", "Moves: " + " ".join(map(str, result.moves))]
    return "\n".join(lines)
