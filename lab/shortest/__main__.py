"""Prove the shortest wins of the shipped small boards, and measure other lines against them."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from lab.shortest.search import shortest_line
from little_spider import Move, Position, parse_board, solve
from little_spider.content import ladder, puzzles
from little_spider.rules import replay
from little_spider.solver.proved import FILE, digest

USUAL_POSITIONS = 200_000
HEADING = (
    "boards",
    "proved",
    "mean shortest",
    "the stored line is shortest",
    "the solver's line is shortest",
    "its excess",
    "its first win's excess",
)


class Lengths(NamedTuple):
    shortest: int
    stored: int
    usual: int
    first: int


def shipped() -> dict[str, list[tuple[str, list[str]]]]:
    """Each kind of board, with the stored solutions."""
    kinds = {
        "puzzles": [(it.board or "", it.solution) for it in puzzles().values() if it.keep is None]
    }
    for step in (1, 2):
        boards = (it for it in ladder().values() if it.group == str(step))
        kinds[f"ladder, step {step}"] = [(it.board or "", it.solution) for it in boards]
    return kinds


def measured(position: Position, solution: list[str], positions: int) -> Lengths | None:
    stored = tuple(map(Move.parse, solution))
    assert replay(position, stored).is_won
    usual = solve(position, positions=USUAL_POSITIONS).moves or stored
    first = solve(position, positions=USUAL_POSITIONS, shorten=False).moves or stored
    shortest = shortest_line(position, min(stored, usual, key=len), positions)
    return Lengths(*map(len, (shortest, stored, usual, first))) if shortest else None


def summary(kind: str, count: int, proved: list[Lengths]) -> list[str]:
    if not proved:
        return [kind, f"0 of {count}"]
    return [
        kind,
        f"{len(proved)} of {count}",
        f"{mean(it.shortest for it in proved):.1f}",
        f"{mean(it.stored == it.shortest for it in proved):.1%}",
        f"{mean(it.usual == it.shortest for it in proved):.1%}",
        f"{mean(it.usual - it.shortest for it in proved):.2f}",
        f"{mean(it.first - it.shortest for it in proved):.2f}",
    ]


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.shortest", description=__doc__)
    parser.add_argument("--positions", type=int, default=5_000_000, help="for each board")
    parser.add_argument("--boards", type=int, metavar="N", help="at most so many of each kind")
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args(words)
    print_row(HEADING)
    print_row(["---"] * len(HEADING))
    rows = []
    for kind, boards in shipped().items():
        starts = {parse_board(board): line for board, line in boards[: args.boards]}
        tried = {start: measured(start, line, args.positions) for start, line in starts.items()}
        proved = {start: lengths for start, lengths in tried.items() if lengths}
        print_row(summary(kind, len(starts), list(proved.values())))
        rows += [f"{digest(start)}\t{lengths.shortest}\n" for start, lengths in proved.items()]
    args.out.write_text("".join(["board\tmoves\n", *sorted(rows)]), "ascii", newline="\n")


if __name__ == "__main__":
    main()
