"""Make the catalogue of a rule set: its first winnable deals, with their lines and grades.

A deal's grade comes from how often a model of a player wins it, in games with different seeds.
The dates of the daily deals depend on which deals a catalogue holds, so one that exists is never
made again. Only its lines can be renewed.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, pairwise
from pathlib import Path

from little_spider import solve
from little_spider.coach import Grade
from little_spider.coach.catalogue import FOLDER
from little_spider.coach.ordering import goal_by_goal
from little_spider.players import play_game
from little_spider.players.models import Model
from little_spider.rules import RULE_SETS, Deal, Move, Position, deal

VERSION = 1
GRADER_POSITIONS, GAMES = 1000, 10
MIN_WINS: dict[Grade, int] = {"easy": 5, "medium": 2, "hard": 0}
DEALS_AT_A_TIME = 200
RENEWED = "# Lines renewed by:"


def gestures(line: Sequence[Move]) -> int:
    """A run of cards from one pile to one place is a single gesture at the table."""
    return len(line) - sum(move == last != Deal() for last, move in pairwise(line))


def easiest_line(start: Position, *lines: Sequence[Move]) -> str:
    ordered = [goal_by_goal(start, line) for line in lines if line]
    return " ".join(map(str, min(ordered, key=lambda line: (gestures(line), len(line)))))


def row_of(rules: str, positions: int, number: int) -> str | None:
    """The deal's row, if the solver wins it."""
    start = deal(number, rules)
    result = solve(start, positions=positions)
    if result.verdict != "winnable":
        return None
    wins = sum(play_game(Model(GRADER_POSITIONS, seed=seed), start).won for seed in range(GAMES))
    grade = next(grade for grade, needed in MIN_WINS.items() if wins >= needed)
    return f"{number}\t{grade}\t{wins}\t{easiest_line(start, result.moves)}"


def renewed_row(rules: str, positions: int, row: str) -> str:
    number, grade, wins, moves = row.split("\t")
    start, known = deal(number, rules), list(map(Move.parse, moves.split()))
    line = easiest_line(start, known, solve(start, positions=positions).moves)
    return "\t".join([number, grade, wins, line])


def made(rules: str, size: int, positions: int, pool: ProcessPoolExecutor) -> list[str]:
    rows: list[str] = []
    for first in count(1, DEALS_AT_A_TIME):
        numbers = range(first, first + DEALS_AT_A_TIME)
        rows += filter(None, pool.map(partial(row_of, rules, positions), numbers))
        print(f"{len(rows)} of {size} by deal {numbers[-1]}", flush=True)
        if len(rows) >= size:
            break
    command = f"python -m lab.catalogue {rules} {size} --positions {positions}"
    columns = f"deal\tgrade\twins of {GAMES}\tmoves"
    return [f"# Format {VERSION}, made by: {command}", columns, *rows[:size]]


def renewed(rules: str, lines: list[str], positions: int, pool: ProcessPoolExecutor) -> list[str]:
    notes = [line for line in lines if line.startswith("#") and not line.startswith(RENEWED)]
    columns, *rows = (line for line in lines if not line.startswith("#"))
    command = f"python -m lab.catalogue {rules} --renew-lines --positions {positions}"
    rows = list(pool.map(partial(renewed_row, rules, positions), rows))
    return [*notes, f"{RENEWED} {command}", columns, *rows]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("size", type=int, nargs="?", help="how many deals it holds")
    task.add_argument("--renew-lines", action="store_true", help="keep the deals and the grades")
    parser.add_argument("--positions", type=int, default=250_000, help="to search for each deal")
    parser.add_argument("--file", type=Path, help="instead of the one that is shipped")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    args = parser.parse_args(arguments)
    path = args.file or FOLDER / f"{args.rules}.tsv"
    if args.renew_lines and not path.exists():
        parser.error(f"there is no {path} to renew")
    if not args.renew_lines and path.exists():
        parser.error(f"{path} exists: use --renew-lines, or name another --file")
    with ProcessPoolExecutor(args.jobs) as pool:
        if args.renew_lines:
            old = path.read_text(encoding="utf-8").splitlines()
            lines = renewed(args.rules, old, args.positions, pool)
        else:
            lines = made(args.rules, args.size, args.positions, pool)
    path.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
