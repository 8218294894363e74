"""List the shipped puzzles: positions in which a tempting move loses."""

import argparse
import json

from little_spider.cli.ladder import add_arguments
from little_spider.coach.puzzles import puzzles
from little_spider.notation import LINE_BREAK

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    for puzzle in puzzles().values():
        board = puzzle.board.replace("\n", LINE_BREAK)
        line = f"{puzzle.id}  level {puzzle.level}  {puzzle.theme:13}  {board}"
        print(json.dumps(puzzle._asdict()) if args.json else line)
    return 0
