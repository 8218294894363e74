"""How long the command takes from start to exit, beside the last release."""

import argparse
import subprocess
import sys
import tempfile
import time
from statistics import median

from benchmarks.measuring import print_table
from benchmarks.release import environments
from tests.processes import command

QUICK = command("solve", 51, "--quick")
CASES = {
    "`python -c pass`": [sys.executable, "-c", "pass"],
    "`import little_spider`": [sys.executable, "-c", "import little_spider"],
    "`little-spider deal 1`": command("deal", 1),
    "`little-spider solve 1`, lost at a glance": command("solve", 1),
    "`little-spider solve 51 --quick`": QUICK,
}


def seconds(words, environment):
    began = time.perf_counter()
    done = subprocess.run(words, env=environment, check=True, capture_output=True)
    assert words is not QUICK or b"winnable in" in done.stdout
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        versions = environments(folder)

        def once(words):
            return [seconds(words, environment) for environment in versions.values()]

        def typical(words):
            return list(map(median, zip(*(once(words) for _ in range(runs)), strict=True)))

        first = once(QUICK)
        times = {name: typical(words) for name, words in CASES.items()}
    times["the same, the first time (one run)"] = first
    print_table(
        [f"median of {runs}", *versions, "ratio"],
        [(name, f"{a:.3f} s", f"{b:.3f} s", f"{a / b:.2f}") for name, (a, b) in times.items()],
    )


if __name__ == "__main__":
    main()
