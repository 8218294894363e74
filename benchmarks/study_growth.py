"""What it costs to add ten deals to a large study, against only reading it, in processor time."""

import argparse
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.measuring import print_table
from little_spider.study import StudyFolder, Subject, read_rows
from tests.processes import command

OPTIONS = "--positions", "200k", "--quick", "--jobs", 1


def seconds(*options):
    before = sum(psutil.Process().cpu_times()[2:4])
    subprocess.run(command("study", *options), check=True, capture_output=True)
    return sum(psutil.Process().cpu_times()[2:4]) - before


def fill(folder, deals):
    """A hundred solved deals, stored over and over under these numbers. Only their size matters."""
    seconds("--deals", "1-100", "--out", folder, *OPTIONS)
    samples = list(read_rows(folder))
    shutil.rmtree(folder)
    with StudyFolder(folder, samples[0].game) as held:
        for number in deals:
            held.add(replace(samples[number % 100], subject=Subject(number, str(number))))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500_000)
    count = parser.parse_args().deals
    with TemporaryDirectory() as scratch:
        fill(folder := Path(scratch, "study"), range(11, count + 11))
        runs = {
            f"reading {count:,} deals": (),
            "adding 10 at the end": ("--deals", f"11-{count + 20}", *OPTIONS),
            "adding 10 at the start": ("--deals", f"1-{count + 20}", *OPTIONS),
        }
        times = {what: seconds("--out", folder, *options) for what, options in runs.items()}
    reading = next(iter(times.values()))
    rows = [(what, f"{time:.1f} s", f"{time / reading:.2f}") for what, time in times.items()]
    print_table(["what", "processor time", "ratio"], rows)


if __name__ == "__main__":
    main()
