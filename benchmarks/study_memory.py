"""A study's peak memory as the range grows, and how soon a range of a billion gives a row."""

import argparse
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from little_spider import solver
from little_spider.study import read_rows
from tests.cluster import loopback_cluster
from tests.processes import command, running, wait_until

BASELINE = 1000
BILLION = 10**9


def study(deals, folder, *options):
    words = command("study", "--deals", f"1-{deals}", "--positions", 10, "--out", folder, *options)
    return running(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def peak_mib(deals, *options):
    with TemporaryDirectory() as folder, study(deals, folder, *options) as driver:
        process, peak = psutil.Process(driver.pid), 0
        while driver.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        if driver.returncode:
            raise RuntimeError(f"the study ended with status {driver.returncode}")
        return peak / 2**20


def seconds_to_first_row(deals):
    started = time.perf_counter()
    with TemporaryDirectory() as folder, study(deals, folder):
        wait_until(lambda: any(read_rows(Path(folder))))
        return time.perf_counter() - started


def show(measure, unit, deals, values):
    small, large = values
    cells = f"{small:.3g} {unit} | {large:.3g} {unit} for {deals:,} | {large / small:.2f}"
    print(f"| {measure} | {cells} | about 1 |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    deals = parser.parse_args().deals
    solver.warm_up()
    print(f"| measure | {BASELINE:,} deals | many deals | ratio | target |\n|---|---|---|---|---|")
    show("time to the first row", "s", BILLION, map(seconds_to_first_row, (BASELINE, BILLION)))
    show("peak memory, on this machine", "MiB", deals, map(peak_mib, (BASELINE, deals)))
    with TemporaryDirectory() as scratch, loopback_cluster(scratch) as (scheduler, _):
        peaks = [peak_mib(count, "--scheduler", scheduler) for count in (BASELINE, deals)]
    show("peak memory, driving a cluster", "MiB", deals, peaks)


if __name__ == "__main__":
    main()
