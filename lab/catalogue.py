"""Make the catalogue of a rule set: its first winnable deals, with their lines and grades.

A deal's grade comes from how often a model of a player wins it, in games that differ by whim.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

from lab.players import Player, play_game
from little_spider import solve
from little_spider.coach import Grade
from little_spider.coach.catalogue import FOLDER
from little_spider.rules import RULE_SETS, deal

VERSION = 1
GRADER, GAMES = Player(positions=1000), 10
LEAST_WINS: dict[Grade, int] = {"easy": 5, "medium": 2, "hard": 0}
DEALS_AT_A_TIME = 200


def row_of(rules: str, positions: int, number: int) -> str | None:
    """The deal's row, if the solver wins it."""
    start = deal(number, rules)
    result = solve(start, positions=positions)
    if result.verdict != "winnable":
        return None
    wins = sum(bool(play_game(GRADER, start, seed)) for seed in range(GAMES))
    grade = next(grade for grade, least in LEAST_WINS.items() if wins >= least)
    return f"{number}\t{grade}\t{wins}\t{' '.join(map(str, result.moves))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("size", type=int, help="how many deals it holds")
    parser.add_argument("--positions", type=int, default=250_000, help="to search for each deal")
    args = parser.parse_args()
    rows: list[str] = []
    with ProcessPoolExecutor() as pool:
        for first in count(1, DEALS_AT_A_TIME):
            numbers = range(first, first + DEALS_AT_A_TIME)
            rows += filter(None, pool.map(partial(row_of, args.rules, args.positions), numbers))
            print(f"{len(rows)} of {args.size} by deal {numbers[-1]}", flush=True)
            if len(rows) >= args.size:
                break
    heading = [
        f"# Format {VERSION}, made by: python -m lab.catalogue {args.rules} {args.size}",
        f"deal\tgrade\twins of {GAMES}\tmoves",
    ]
    FOLDER.mkdir(exist_ok=True)
    text = "\n".join([*heading, *rows[: args.size], ""])
    (FOLDER / f"{args.rules}.tsv").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
