"""What the benchmarks share."""

import time
from itertools import chain
from statistics import quantiles


def milliseconds(action, *arguments, **options):
    began = time.perf_counter()
    action(*arguments, **options)
    return (time.perf_counter() - began) * 1000


def percentile(samples, percent):
    return quantiles(samples, n=100, method="inclusive")[percent - 1]


def print_table(heading, rows):
    for row in chain([heading, ["---"] * len(heading)], rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
