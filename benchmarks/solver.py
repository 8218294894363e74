"""The solver beside the last release and ../shared/baseline.c, on one core."""

import argparse
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median

from benchmarks.line_bound import fewest_moves
from benchmarks.measuring import print_table
from benchmarks.release import RELEASE, environments
from little_spider import deal, solve
from little_spider.rules import replay
from little_spider.solver import warm_up
from little_spider.solver.many import in_order
from tests.playing import STUBBORN_DEAL
from tests.shared import SHARED

# Training uses deals from 10**12 up, and tuning used those from 10**9 to 10**9 + 400_000.
FIRST_DEAL = 2 * 10**9
NOW, BASELINE = "now", "baseline"
LONG, SHORT = 10, 0.1
BASELINE_SECONDS = LINE_SECONDS = 1
BASELINE_POSITIONS = 5_000_000  # what it would choose for one second
USUAL_LINE = 98
# The solvers take turns at this many deals, so that a machine whose speed drifts favours none.
BATCH = 25
WORKER = Path(__file__).with_name("solver_worker.py")


def build_baseline(folder):
    """The baseline's program, if there is one."""
    if not (source := SHARED / "baseline.c").exists():
        print("Skipped the baseline: needs ../shared/baseline.c, which is not in the repository\n")
        return None
    compiler = ["gcc"] if shutil.which("gcc") else [sys.executable, "-m", "ziglang", "cc"]
    program = Path(folder, "baseline")
    subprocess.check_call([*compiler, "-O3", "-march=native", "-o", program, source])
    return program


@contextmanager
def started(words, environment=None):
    """A function from a position to the answer of this program."""

    def ask(position):
        print(position, end="\n\n", file=process.stdin, flush=True)
        answer = json.loads(process.stdout.readline())
        assert replay(position, answer["moves"]).is_won == (answer["verdict"] == "winnable")
        return answer

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(list(map(str, words)), env=environment, **pipes) as process:
        ask(deal(51))  # Compiling is over once this is answered.
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(process.pid, [max(os.sched_getaffinity(0))])
        yield ask


def answers_to(starts, versions, seconds, kind, baseline=None, positions=None):
    """For each solver, its answer to each start."""
    words = [sys.executable, "-P", WORKER, seconds, kind, *filter(None, [positions])]
    with ExitStack() as stack:
        solvers = {name: stack.enter_context(started(words, env)) for name, env in versions.items()}
        if baseline:
            limits = min(seconds, BASELINE_SECONDS), BASELINE_POSITIONS
            solvers[BASELINE] = stack.enter_context(started([baseline, *limits]))
        answers = {name: [] for name in solvers}
        for first in range(0, len(starts), BATCH):
            for name, ask in solvers.items():
                answers[name] += map(ask, starts[first : first + BATCH])
    for start, *given in zip(starts, *answers.values(), strict=True):
        assert not {"winnable", "unwinnable"} <= {answer["verdict"] for answer in given}, start
    return answers


def tally(answers, seconds):
    verdicts = [a["verdict"] if a["seconds"] <= seconds else "unknown" for a in answers]
    won, lost, unknown = map(verdicts.count, ("winnable", "unwinnable", "unknown"))
    return f"{won}, {lost}, {unknown} ({unknown / len(answers):.1%})"


def deciding(title, answers):
    def row(name, cell):
        return name, *(cell(solver, theirs) for solver, theirs in answers.items())

    def at(seconds):
        return row(
            f"won, lost, undecided at {seconds} s",
            lambda name, theirs: (
                "" if name == BASELINE and seconds > BASELINE_SECONDS else tally(theirs, seconds)
            ),
        )

    by_deal = enumerate(zip(*answers.values(), strict=True))
    wins = [n for n, given in by_deal if all(answer["moves"] for answer in given)]

    def typical(name, measure):
        return median(answers[name][n][measure] for n in wins)

    last = list(answers)[-1]
    rows = [
        *map(at, (SHORT, BASELINE_SECONDS, LONG)),
        row(
            f"median time to the first win, in the {len(wins)} that all win",
            lambda name, _: f"{typical(name, 'seconds') * 1000:.2f} ms",
        ),
        row(
            f"the same, against {last}",
            lambda name, _: f"{typical(name, 'seconds') / typical(last, 'seconds'):.2f}",
        ),
        row("median positions to it", lambda name, _: f"{typical(name, 'positions'):,.0f}"),
        row(
            "its median length", lambda name, theirs: median(len(theirs[n]["moves"]) for n in wins)
        ),
    ]
    show([title, *answers], rows)
    left = [FIRST_DEAL + n for n, a in enumerate(answers[NOW]) if a["verdict"] == "unknown"]
    print("Undecided now:", *left or ["none"], end="\n\n", flush=True)


def median_line(answers, seconds):
    """Of the lines that had been found by then. A deal with none counts as the longest."""
    return median(
        min((length for when, length in answer["lines"] if when <= seconds), default=math.inf)
        for answer in answers
    )


def time_to(answers, length):
    moments = sorted(when for answer in answers for when, _ in answer["lines"])
    reached = (f"{when:.3f} s" for when in moments if median_line(answers, when) <= length)
    return next(reached, f"over {LINE_SECONDS} s")


def lines(starts, answers):
    def row(name, measure, *arguments):
        return name, *(measure(theirs, *arguments) for theirs in answers.values())

    bounds = list(map(fewest_moves, starts))

    def excess(theirs):
        pairs = [(len(a["moves"]), b) for a, b in zip(theirs, bounds, strict=True) if a["moves"]]
        assert all(length >= bound for length, bound in pairs)
        moves = median(length - bound for length, bound in pairs)
        return f"{moves} moves, {mean(length / bound - 1 for length, bound in pairs):.0%}"

    def by(theirs, seconds):
        return str(median_line(theirs, seconds)).replace("inf", "none yet")

    lengths = sorted({USUAL_LINE, median_line(answers[RELEASE], LINE_SECONDS)})
    rows = [
        *(row(f"median line at {s} s", by, s) for s in (0.01, SHORT, LINE_SECONDS)),
        *(row(f"time to a median line of {length} moves", time_to, length) for length in lengths),
        row("mean line at the end", lambda theirs: f"{mean(len(a['moves']) for a in theirs):.1f}"),
        row("median lower bound", lambda _: median(bounds)),
        row("over the bound: median, and mean share", excess),
    ]
    show([f"{len(starts)} winnable careful deals", *answers], rows)


def limits(starts):
    def seconds(jobs):
        began = time.perf_counter()
        list(in_order(partial(solve, positions=200_000), starts, jobs, stop=lambda: None))
        return time.perf_counter() - began

    def overrun(limit):
        began = time.perf_counter()
        solve(stubborn, limit)
        return time.perf_counter() - began - limit

    warm_up()
    stubborn = deal(STUBBORN_DEAL)
    one, two = map(median, zip(*((seconds(1), seconds(2)) for _ in range(3)), strict=True))
    longest = max(map(overrun, (0.01, 0.05, 0.1, 0.3, 1, 2)))
    rows = [
        (f"speed of two cores against one, on {len(starts)} deals", f"{one / two:.2f}"),
        ("longest overrun of a time limit", f"{longest * 1000:.0f} ms"),
    ]
    show(["limits", NOW], rows)


def show(heading, rows):
    print_table(heading, rows)
    print(flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="careful deals to decide")
    parser.add_argument("--lines", type=int, default=100, help="of their wins, to shorten")
    parser.add_argument("--classic", type=int, default=500, help="classic deals to decide")
    parser.add_argument("--limits", type=int, default=100, help="deals for two cores against one")
    args = parser.parse_args()
    careful = [deal(FIRST_DEAL + n, dealer="careful") for n in range(args.deals)]
    classic = [deal(FIRST_DEAL + n, "classic") for n in range(args.classic)]
    with tempfile.TemporaryDirectory() as folder:
        versions = environments(folder)
        answers = answers_to(careful, versions, LONG, "quick", build_baseline(folder))
        deciding(f"{len(careful)} careful deals", answers)
        pairs = zip(careful, answers[NOW], strict=True)
        if won := [start for start, answer in pairs if answer["moves"]][: args.lines]:
            lines(won, answers_to(won, versions, LINE_SECONDS, "short"))
        if classic:
            deciding(f"{len(classic)} classic deals", answers_to(classic, versions, LONG, "quick"))
    if args.limits:
        limits(careful[: args.limits])


if __name__ == "__main__":
    main()
