"""The solver beside ../shared/baseline.c, with one core for each deal."""

import argparse
import json
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from benchmarks.measuring import print_table
from little_spider import deal, solve
from little_spider.solver import solve_many, warm_up
from tests.playing import STUBBORN_DEAL
from tests.shared import SHARED

FIRST_DEAL = 200_001  # No deal from here on played a part in training or tuning.
CORES = 2


def baseline_lines(program, starts, seconds):
    """The length of each line that the baseline finds, or 0."""

    def run(share):
        boards = "\n".join(map(str, share)) + "\n"
        printed = subprocess.check_output([program, str(seconds)], input=boards, text=True)
        return [len(json.loads(line)["moves"]) for line in printed.splitlines()]

    size = -(-len(starts) // CORES)
    with ThreadPoolExecutor(CORES) as pool:
        shares = pool.map(run, (starts[n : n + size] for n in range(0, len(starts), size)))
        return [length for share in shares for length in share]


def against_baseline(program, starts):
    longest = [result.verdict for result in solve_many(starts, 10, jobs=CORES)]
    ceiling = len(starts) - longest.count("unwinnable")
    for seconds, target in ((0.1, "2, aim 5"), (1, "3, aim 6")):
        theirs = baseline_lines(program, starts, seconds)
        ours = [len(result.moves) for result in solve_many(starts, seconds, jobs=CORES)]
        won, base = sum(map(bool, ours)), sum(map(bool, theirs))
        yield f"deals won at {seconds} s", won, base, f"{won / base:.2f}", target
    yield (
        "deals not proved lost, which no solver can exceed",
        ceiling,
        "",
        f"{ceiling / base:.2f}",
        "",
    )
    both = [pair for pair in zip(ours, theirs, strict=True) if all(pair)]
    mine, other = map(median, zip(*both, strict=True))
    yield "median line at 1 s, where both win", mine, other, f"{mine / other:.2f}", "0.7, aim 0.5"
    decided = 1 - longest.count("unknown") / len(starts)
    yield "deals decided at 10 s", f"{decided:.1%}", "", "", "70%, aim 95%"


def two_cores(starts):
    def seconds(jobs):
        began = time.perf_counter()
        list(solve_many(starts, positions=1_000_000, jobs=jobs))
        return time.perf_counter() - began

    # Taking turns keeps a machine whose speed drifts from favouring either.
    one, two = map(median, zip(*((seconds(1), seconds(2)) for _ in range(3)), strict=True))
    yield (
        "all deals on two cores, against itself on one",
        f"{two:.1f} s",
        f"{one:.1f} s",
        f"{one / two:.2f}",
        "1.8, aim 1.95",
    )


def stopping():
    start = deal(STUBBORN_DEAL)
    overruns = []
    for seconds in (0.05, 0.1, 0.3, 1, 2, 4, 10):
        began = time.perf_counter()
        solve(start, seconds)
        overruns.append(time.perf_counter() - began - seconds)
    yield "longest overrun of a time limit", f"{max(overruns) * 1000:.0f} ms", "", "", "50 ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    starts = [deal(FIRST_DEAL + n) for n in range(parser.parse_args().deals)]
    if not (source := SHARED / "baseline.c").exists():
        raise SystemExit("Skipped: needs ../shared/baseline.c, which is not in the repository")
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        subprocess.check_call(["cc", "-O3", "-march=native", "-o", program, source])
        rows = [*against_baseline(program, starts), *two_cores(starts), *stopping()]
    print_table(["measure", "solver", "baseline", "ratio", "target"], rows)


if __name__ == "__main__":
    main()
