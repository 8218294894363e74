"""List the ladder's boards: short games that lead from a first win to the full game."""

import argparse
import json

from little_spider.content import ladder
from little_spider.notation import LINE_BREAK


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print a line of JSON for each, with its solution"
    )


def run(args: argparse.Namespace) -> int:
    for it in ladder().values():
        fields = {"id": it.id, "step": int(it.group), "board": it.board, "solution": it.solution}
        board = (it.board or "").replace("\n", LINE_BREAK)
        print(json.dumps(fields) if args.json else f"{it.id}  step {it.group}  {board}")
    return 0
