"""Find out which of a board's legal moves keep the win, and which lose it."""

import argparse
import json
from functools import partial

from little_spider.cli.boards import add_board_options, read_board
from little_spider.cli.console import note
from little_spider.cli.narration import SEES_STOCK, in_words
from little_spider.cli.options import add_search_options
from little_spider.cli.progress import announce_compiling
from little_spider.cli.set_ups import SetUps
from little_spider.rules import Move, Position
from little_spider.solver import Verdict, analyse, solve, warm_up
from little_spider.solver.solving import DEFAULT_SECONDS, Budget
from little_spider.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser, "board")
    add_search_options(parser, "move", DEFAULT_SECONDS, jobs=False)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    name, position, deal = read_board(args.board, args)
    set_ups = SetUps(position, deal)
    if set_ups.need_solver():
        warm_up(announce_compiling, shorten=False)
    moves = analyse(position, args.time, positions=args.positions, memory=args.memory)
    overall = _verdict_of(position, moves)
    if overall == "unwinnable":
        budget = Budget.checked(args.time, args.positions, 1, args.memory)
        set_ups.search(partial(solve, jobs=1, memory=args.memory), budget.seconds, budget.positions)
    if args.json:
        if position.stock:
            note(SEES_STOCK)
        print(json.dumps({"verdict": overall, "moves": moves, **set_ups.as_json()}))
        return 0
    say = Words()
    print(f"{name}: {overall}{set_ups.clause()}")
    for move, verdict in moves.items():
        print(f"  {move:5}{say(f'analysis.{verdict}'):15}{in_words(position, Move.parse(move))}")
    if not moves:
        print("The game is won." if position.is_won else "No move is left.")
    for sentence in set_ups.sentences():
        print(sentence)
    if "unknown" in moves.values():
        print("More --time, --positions or --memory may settle what is undecided.")
    if position.stock:
        print(SEES_STOCK)
    return 0


def _verdict_of(position: Position, moves: dict[str, Verdict]) -> Verdict:
    if position.is_won or "winnable" in moves.values():
        return "winnable"
    return "unknown" if "unknown" in moves.values() else "unwinnable"
