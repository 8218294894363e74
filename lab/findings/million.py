"""Settle the share of careful deals that can be won to a tenth of a point, from a million of them.

It can be stopped, and goes on where it was. The deals that stay undecided get a hundred times the
positions. What is kept is a letter for each deal, in order, as in the findings' outcomes.
"""

import argparse
import lzma
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from lab.findings.experiments import CAREFUL, Results, deals, results_of
from lab.findings.kept import FINDINGS, LETTERS
from lab.findings.solving import run_study
from little_spider.solver.solving import cores
from little_spider.study import Selection, run_here, wilson_interval
from little_spider.study.trials import Trial

RETRY_FACTOR = 100


def solved(folder: Path, ranges: tuple[range, ...], positions: int, jobs: int) -> Results:
    settings = replace(CAREFUL, positions=positions)
    runner = partial(run_here, trial=Trial(settings, shorten=False), jobs=jobs)
    return results_of(run_study(folder, Selection(ranges), settings, runner))


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.findings.million", description=__doc__)
    parser.add_argument("--run", type=Path, required=True, metavar="DIR", help="for the studies")
    parser.add_argument("--deals", type=int, default=1_000_000)
    parser.add_argument("--positions", type=int, default=CAREFUL.positions, help="at first")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=FINDINGS / "million.txt.xz")
    args = parser.parse_args(words)
    numbers = deals(args.deals)
    results = solved(args.run / "first", (numbers,), args.positions, args.jobs)
    if undecided := tuple(range(n, n + 1) for n in numbers if results[n] == "unknown"):
        results |= solved(args.run / "retry", undecided, args.positions * RETRY_FACTOR, args.jobs)
    args.out.write_bytes(lzma.compress("".join(LETTERS[results[n]] for n in numbers).encode()))
    count = Counter(results.values())
    low, high = wilson_interval(count["winnable"], len(numbers))
    print(f"winnable: {count['winnable'] / len(numbers):.2%} ± {50 * (high - low):.2f}")
    print(f"undecided: {len(undecided)} at first, and {count['unknown']} at the second try")


if __name__ == "__main__":
    main()
