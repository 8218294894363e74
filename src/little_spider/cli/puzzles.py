"""List the shipped puzzles: positions in which a tempting move loses."""

import argparse
import json

from little_spider.coach.puzzles import puzzles
from little_spider.rules.reader import LINE_BREAK


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print a line of JSON for each, with its solution"
    )


def run(args: argparse.Namespace) -> int:
    for puzzle in puzzles().values():
        board = puzzle.board.replace("\n", LINE_BREAK)
        line = f"{puzzle.id}  level {puzzle.level}  {puzzle.theme:13}  {board}"
        print(json.dumps(puzzle._asdict()) if args.json else line)
    return 0
