"""List the shipped puzzles: positions in which a tempting move loses."""

import argparse
import json

from little_spider.cli.ladder import add_arguments
from little_spider.content import puzzles
from little_spider.notation import LINE_BREAK

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    for it in puzzles().values():
        fields = {
            "id": it.id,
            "level": it.level,
            "theme": it.group,
            "board": it.board,
            "solution": it.solution,
            "traps": it.traps.split(),
            "keep": it.keep,
        }
        board = (it.board or "").replace("\n", LINE_BREAK)
        line = f"{it.id}  level {it.level}  {it.group:13}  {board}"
        print(json.dumps(fields) if args.json else line)
    return 0
