"""A study at scale: its peak memory as the range grows, how soon a range of a billion gives a row,
and its pace on two cores against one."""

import argparse
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.measuring import print_table
from little_spider import solver
from little_spider.study import read_rows
from tests.cluster import loopback_cluster
from tests.processes import command, running, wait_until

BASELINE = 1000
BILLION = 10**9
AT_A_GLANCE = "--positions", 10
TO_A_VERDICT = "--positions", "200k", "--dealer", "careful"


def study(deals, folder, *options):
    words = command("study", "--deals", f"1-{deals}", "--quick", "--out", folder, *options)
    return running(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def check(driver):
    if driver.wait():
        raise RuntimeError(f"the study ended with status {driver.returncode}")


def peak_mib(deals, *options):
    """Of the command and the processes that it starts, each at its own peak."""
    with TemporaryDirectory() as folder, study(deals, folder, *AT_A_GLANCE, *options) as driver:
        first, peaks = psutil.Process(driver.pid), {}
        while driver.poll() is None:
            with suppress(psutil.Error):
                for process in (first, *first.children()):
                    # A child counts as a copy of its parent until it has started its own program.
                    if process is first or process.cmdline() != first.cmdline():
                        peaks[process] = max(peaks.get(process, 0), process.memory_info().rss)
            time.sleep(0.02)
        check(driver)
        return sum(peaks.values()) / 2**20


def seconds_to_first_row(deals):
    started = time.perf_counter()
    with TemporaryDirectory() as folder, study(deals, folder, *AT_A_GLANCE):
        wait_until(lambda: any(read_rows(Path(folder))))
        return time.perf_counter() - started


def deals_per_second(deals, jobs):
    """Of the whole command, with its start and its report."""
    started = time.perf_counter()
    with TemporaryDirectory() as out, study(deals, out, *TO_A_VERDICT, "--jobs", jobs) as driver:
        check(driver)
        return deals / (time.perf_counter() - started)


def compared(measure, unit, values):
    (first, first_case), (second, second_case) = values
    cells = f"{first:.3g} {unit} {first_case}", f"{second:.3g} {unit} {second_case}"
    return measure, *cells, f"{second / first:.2f}"


def measures(many, careful):
    def by_deals(measure, deals, *options):
        return [(measure(count, *options), f"for {count:,} deals") for count in (BASELINE, deals)]

    yield compared("time to the first row", "s", by_deals(seconds_to_first_row, BILLION))
    yield compared("peak memory, on this machine", "MiB", by_deals(peak_mib, many))
    with TemporaryDirectory() as scratch, loopback_cluster(scratch) as (scheduler, _):
        peaks = by_deals(peak_mib, many, "--scheduler", scheduler)
    yield compared("peak memory, driving a cluster", "MiB", peaks)
    paces = [(deals_per_second(careful, jobs), f"with `--jobs {jobs}`") for jobs in (1, 2)]
    yield compared(f"pace over {careful:,} careful deals", "a second", paces)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50_000, help="for the memory")
    parser.add_argument("--careful", type=int, default=15_000, help="deals for the pace")
    args = parser.parse_args()
    solver.warm_up(shorten=False)
    print_table(["measure", "baseline", "compared", "ratio"], measures(args.deals, args.careful))


if __name__ == "__main__":
    main()
