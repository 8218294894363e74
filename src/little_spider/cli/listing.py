"""List the boards that are shipped, one to a line."""

import argparse
import json

from little_spider import content
from little_spider.notation import LINE_BREAK


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print a line of JSON for each, with its solution"
    )


def run(args: argparse.Namespace) -> int:
    for it in getattr(content, args.command)().values():
        if not it.board:  # Some lessons start from a deal.
            continue
        fields = {"board": it.board, "solution": it.solution}
        if args.command == "lessons":
            title, fields = it.id, {"chapter": it.group, **fields}
        elif args.command == "ladder":
            title, fields = f"{it.id}  step {it.group}", {"step": int(it.group), **fields}
        else:
            title = f"{it.id}  level {it.level}  {it.group:13}"
            fields = {"level": it.level, "theme": it.group, **fields}
            fields |= {"traps": it.traps.split(), "keep": it.keep}
        board = it.board.replace("\n", LINE_BREAK)
        print(json.dumps({"id": it.id, **fields}) if args.json else f"{title}  {board}")
    return 0
