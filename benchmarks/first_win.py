"""The time to a first win on one core, beside the last release and ../shared/baseline.c.

Each run has deals of its own. Only those that every solver wins within a tenth of a second count,
which leaves out the baseline's worst."""

import argparse
import tempfile
from statistics import median

from benchmarks.measuring import print_table
from benchmarks.release import environments
from benchmarks.solver import FIRST_DEAL, SHORT, answers_to, build_baseline
from little_spider import deal, solve


def winnable(numbers):
    starts = (deal(number, dealer="careful") for number in numbers)
    return [start for start in starts if solve(start, positions=100_000, shorten=False).moves]


def rows(run, answers):
    """A ratio is to the last solver, which is the baseline if there is one."""
    by_deal = zip(*answers.values(), strict=True)
    wins = [given for given in by_deal if all(answer["moves"] for answer in given)]
    last = median(given[-1]["seconds"] for given in wins)
    for name, theirs in zip(answers, zip(*wins, strict=True), strict=True):
        seconds = median(answer["seconds"] for answer in theirs)
        positions = median(answer["positions"] for answer in theirs)
        moves = median(len(answer["moves"]) for answer in theirs)
        yield (
            run,
            len(wins),
            name,
            f"{seconds * 1000:.2f}",
            f"{seconds / last:.2f}",
            positions,
            moves,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=800, help="careful deals in each run")
    parser.add_argument("--runs", type=int, default=3)
    args, table = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        versions, baseline = environments(folder), build_baseline(folder)
        for run in range(args.runs):
            first = FIRST_DEAL + run * args.deals
            starts = winnable(range(first, first + args.deals))
            table += rows(run + 1, answers_to(starts, versions, SHORT, "quick", baseline))
    print_table(("run", "wins", "solver", "median ms", "ratio", "positions", "moves"), table)


if __name__ == "__main__":
    main()
