"""The verdict after one random move that cannot be taken back, off a catalogue line."""

import argparse
import random
import time
from collections import Counter
from contextlib import closing
from statistics import median

from benchmarks.measuring import percentile, print_table
from little_spider.coach import Coach, SolverProcess, catalogue
from little_spider.games import patiently
from little_spider.rules import RULE_SETS, deal
from tests.playing import irreversible_moves, trail_of


def detours(rules, rng):
    """Endless pairs of a known line and a trail that has just left it."""
    entries = list(catalogue(rules).items())
    while True:
        number, entry = rng.choice(entries)
        start, played = deal(number, rules), entry.line[: rng.randrange(len(entry.line))]
        here = trail_of(start, played).position
        if others := [m for m in irreversible_moves(here) if m != entry.line[len(played)]]:
            yield entry.line, trail_of(start, [*played, rng.choice(others)])


def measure(solver, rules, count):
    tally, searches = Counter(), []
    for _, (line, trail) in zip(range(count), detours(rules, random.Random(1)), strict=False):
        coach, began = Coach(solver, line), time.perf_counter()
        searched = coach.judge(trail).search
        tally[patiently(lambda c=coach, t=trail: c.judge(t), 600).verdict] += 1
        if searched:
            searches.append((time.perf_counter() - began) * 1000)
    counts = (count - len(searches), tally["winnable"], tally["unwinnable"], tally["unknown"])
    times = (f"{figure:.0f} ms" for figure in (median(searches), percentile(searches, 95)))
    return rules, count, *(f"{part / count:.1%}" for part in counts), *times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300, help="for each rule set")
    count = parser.parse_args().moves
    with closing(SolverProcess()) as solver:
        solver.search(deal(1, "classic"), 0).result.result()  # Compiling is not measured.
        rows = [measure(solver, rules, count) for rules in RULE_SETS]
    verdicts = ["known without a search", "winnable", "lost", "undecided"]
    print_table(["rules", "moves", *verdicts, "median search", "95th percentile"], rows)


if __name__ == "__main__":
    main()
