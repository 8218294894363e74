"""How long the command takes from start to exit, beside a Python that does nothing."""

import argparse
import subprocess
import sys
import time
from statistics import median

from tests.processes import command

BARE = "python -c pass"
# Deal 1 is lost at a glance. Deal 51 loads the kernels, and with that budget does little else.
CASES = {
    BARE: ([sys.executable, "-c", "pass"], ""),
    "little-spider deal 1": (command("deal", 1), "0.3 s"),
    "little-spider solve 1": (command("solve", 1), "1.5 s, aim 0.7 s"),
    "little-spider solve 51 --positions 1": (
        command("solve", 51, "--positions", 1),
        "1.5 s, aim 0.7 s",
    ),
}


def seconds(words):
    started = time.perf_counter()
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    rounds = [{name: seconds(words) for name, (words, _) in CASES.items()} for _ in range(runs + 1)]
    # The first round only warms the caches.
    medians = {name: median(times[name] for times in rounds[1:]) for name in CASES}
    print(f"| command | median of {runs} | against bare Python | target |\n|---|---|---|---|")
    for name, (_, target) in CASES.items():
        ratio = medians[name] / medians[BARE]
        print(f"| `{name}` | {medians[name]:.3f} s | {ratio:.1f} times | {target} |")


if __name__ == "__main__":
    main()
