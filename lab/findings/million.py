"""Settle the share of careful deals that can be won to a tenth of a point, from a million of them.

It can be stopped, and goes on where it was. The deals that stay undecided get a hundred times the
positions. What is kept is a letter for each deal, in order, as in the findings' outcomes.
"""

import argparse
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from lab.findings.experiments import CAREFUL, Results, deals, results_of
from lab.findings.kept import FINDINGS, keep_million
from lab.findings.solving import run_study
from little_spider.solver.solving import DEFAULT_MEMORY, cores
from little_spider.study import Selection, StudySettings, run_here
from little_spider.study.trials import Trial

POSITIONS, RETRY_FACTOR = 500_000, 100
# Never reached, but a search with no time limit would keep to less memory than a long proof needs.
RETRY_SECONDS = 24 * 60 * 60


def solved(folder: Path, ranges: tuple[range, ...], settings: StudySettings, jobs: int) -> Results:
    settings = replace(settings, memory=jobs * DEFAULT_MEMORY)
    runner = partial(run_here, trial=Trial(settings), jobs=jobs)
    return results_of(run_study(folder, Selection(ranges), settings, runner))


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.findings.million", description=__doc__)
    parser.add_argument("--run", type=Path, required=True, metavar="DIR", help="for the studies")
    parser.add_argument("--deals", type=int, default=1_000_000)
    parser.add_argument("--positions", type=int, default=POSITIONS, help="at first")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=FINDINGS, metavar="DIR")
    args = parser.parse_args(words)
    numbers, first = deals(args.deals), replace(CAREFUL, positions=args.positions)
    results = solved(args.run / "first", (numbers,), first, args.jobs)
    if undecided := tuple(range(n, n + 1) for n in numbers if results[n] == "unknown"):
        retry = replace(CAREFUL, positions=args.positions * RETRY_FACTOR, seconds=RETRY_SECONDS)
        results |= solved(args.run / "retry", undecided, retry, args.jobs)
    keep_million(results, args.out)
    left = Counter(results.values())["unknown"]
    print(f"undecided: {len(undecided)} at first, and {left} at the second try")


if __name__ == "__main__":
    main()
