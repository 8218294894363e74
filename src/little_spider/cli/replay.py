"""Play moves on a board, and print the position that they lead to."""

import argparse
import json

from little_spider.cli.boards import add_board_options, read_board
from little_spider.cli.errors import ILLEGAL_MOVE, CommandError
from little_spider.rules import IllegalMoveError, Move, Position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser, "board")
    parser.add_argument(
        "moves",
        metavar="MOVE",
        nargs="*",
        default=[],
        help="15 is pile 1 onto pile 5, 3f is pile 3 to its foundation, and d deals",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    position = read_board(args.board, args).position
    moves = [Move.parse(word) for word in " ".join(args.moves).replace(",", " ").split()]
    for number, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            message = f"Move {number} ({move}) is illegal. {error}"
            raise CommandError(message, ILLEGAL_MOVE) from error
    print(_as_json(position) if args.json else _as_text(position))
    return 0


def _as_json(position: Position) -> str:
    legal_moves = [str(move) for move in position.legal_moves()]
    return json.dumps({"board": str(position), "won": position.is_won, "legal_moves": legal_moves})


def _as_text(position: Position) -> str:
    """Board text and a remark that the reader passes over, so that it can be piped on."""
    if moves := position.legal_moves():
        remark = "Legal moves: " + " ".join(map(str, moves))
    else:
        remark = "The game is won." if position.is_won else "No move is left."
    return f"{position}\n\n{remark}"
