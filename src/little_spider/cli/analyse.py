"""Find out which of a board's legal moves keep the win, and which lose it."""

import argparse
import json
import math

from little_spider.cli.boards import add_board_options, board_name, read_board
from little_spider.cli.console import note
from little_spider.cli.narration import SEES_STOCK, in_words
from little_spider.cli.options import add_search_options
from little_spider.cli.progress import announce_compiling
from little_spider.coach import Coach, Level, Timeline, wait_for
from little_spider.coach.backend import EFFORTS
from little_spider.coach.local_backend import LocalBackend
from little_spider.solver import warm_up
from little_spider.solver.solving import DEFAULT_SECONDS
from little_spider.solver.task import NO_LIMIT, at_a_glance
from little_spider.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser, "board")
    add_search_options(parser, "move", DEFAULT_SECONDS, jobs=False)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    position = read_board(args.board, args)
    if not at_a_glance(position):
        warm_up(announce_compiling, shorten=False)
    seconds = args.time or (math.inf if args.positions else DEFAULT_SECONDS)
    long = EFFORTS[Level.LONG]._replace(positions=args.positions or NO_LIMIT)
    quick = long._replace(positions=min(long.positions, EFFORTS[Level.QUICK].positions))
    coach = Coach(LocalBackend({Level.QUICK: quick, Level.LONG: long}, args.memory, seconds))
    found = wait_for(lambda: coach.analyse(Timeline((position,), (), 0)), math.inf)
    if args.json:
        if position.stock:
            note(SEES_STOCK)
        moves = {str(move): verdict for move, verdict in found.moves.items()}
        print(json.dumps({"verdict": found.verdict, "moves": moves}))
        return 0
    say = Words()
    print(f"{board_name(args.board, args)}: {found.verdict}")
    for move, verdict in found.moves.items():
        print(f"  {move!s:5}{say(f'analysis.{verdict}'):15}{in_words(position, move)}")
    if not found.moves:
        print("The game is won." if position.is_won else "No move is left.")
    if "unknown" in (found.verdict, *found.moves.values()):
        print("More --time, --positions or --memory may settle what is undecided.")
    if position.stock:
        print(SEES_STOCK)
    return 0
