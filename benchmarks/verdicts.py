"""The verdict after one random move that cannot be taken back, off a catalogue line, and the time
to analyse every move of the position before it."""

import argparse
import random
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.measuring import milliseconds, percentile, print_table
from little_spider.cli.solver_process import SolverProcess
from little_spider.coach import Coach, Level
from little_spider.content import catalogue
from little_spider.rules import RULE_SETS, deal
from tests.playing import irreversible_moves, timeline_of, wait_for

PATIENCE_SECONDS = 600


def detours(rules, rng):
    """Endless pairs of a known line and a timeline that has just left it."""
    entries = list(catalogue(rules).items())
    while True:
        number, entry = rng.choice(entries)
        start, played = deal(number, rules), entry.line[: rng.randrange(len(entry.line))]
        here = timeline_of(start, played).position
        if others := [m for m in irreversible_moves(here) if m != entry.line[len(played)]]:
            yield entry.line, timeline_of(start, [*played, rng.choice(others)])


def spread(times):
    if len(times) < 2:
        return "-", "-"
    return f"{median(times):.1f} ms", f"{percentile(times, 95):.0f} ms"


def verdicts(solver, cases):
    tally, searches = Counter(), []
    for line, timeline in cases:
        ask, began = partial(Coach(solver, line).judge, timeline), time.perf_counter()
        searched = ask().search
        tally[wait_for(ask, PATIENCE_SECONDS).verdict] += 1
        if searched:
            searches.append((time.perf_counter() - began) * 1000)
    counts = (len(cases) - len(searches), tally["winnable"], tally["unwinnable"], tally["unknown"])
    return len(cases), *(f"{part / len(cases):.1%}" for part in counts), *spread(searches)


def analyses(solver, cases):
    tally, times, single = Counter(), [], []
    for line, timeline in cases:
        before, coach = replace(timeline, cursor=timeline.cursor - 1), Coach(solver, line)
        coach.judge(before)
        unaided = partial(Coach(solver).judge, timeline_of(before.position))
        single.append(milliseconds(wait_for, unaided, PATIENCE_SECONDS))
        times.append(milliseconds(wait_for, partial(coach.analyse, before), PATIENCE_SECONDS))
        tally.update(coach.analyse(before).moves.values())
    ratio = f"{median(times) / median(single):.1f} x"
    return tally.total(), f"{tally['unknown'] / tally.total():.1%}", *spread(times), ratio


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300, help="for each rule set")
    count = parser.parse_args().moves
    cases = {rules: list(islice(detours(rules, random.Random(1)), count)) for rules in RULE_SETS}
    with closing(SolverProcess()) as solver:
        solver.search(deal(1, "classic"), Level.QUICK).result.result()  # Starting is not measured.
        shares = ["known without a search", "winnable", "lost", "undecided"]
        print_table(
            ["rules", "moves", *shares, "median search", "95th percentile"],
            [(rules, *verdicts(solver, cases[rules])) for rules in RULE_SETS],
        )
        print()
        times = ["median for a position", "95th percentile", "to one verdict with no line known"]
        print_table(
            ["rules", "moves analysed", "undecided", *times],
            [(rules, *analyses(solver, cases[rules])) for rules in RULE_SETS],
        )


if __name__ == "__main__":
    main()
