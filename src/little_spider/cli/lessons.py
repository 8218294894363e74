"""List the course's exercises that start from a board."""

import argparse
import json

from little_spider.cli.ladder import add_arguments
from little_spider.content import lessons
from little_spider.notation import LINE_BREAK

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    for it in lessons().values():
        if it.board:
            fields = {
                "id": it.id,
                "chapter": it.group,
                "board": it.board,
                "solution": it.solution,
            }
            board = it.board.replace("\n", LINE_BREAK)
            print(json.dumps(fields) if args.json else f"{it.id}  {board}")
    return 0
