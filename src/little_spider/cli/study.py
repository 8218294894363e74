"""Solve a range of deals, and report the share that can be won."""

import argparse
import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from little_spider import solver
from little_spider.cli.console import note
from little_spider.cli.errors import ILLEGAL_MOVE, INTERRUPTED, CommandError
from little_spider.cli.options import add_deal_options, add_search_options
from little_spider.cli.progress import Progress, announce_compiling, count_status
from little_spider.rules import DEFAULT_RULES, NotationError, deal_number
from little_spider.rules.errors import quoted
from little_spider.study import (
    Settings,
    Store,
    Study,
    StudyError,
    Summary,
    false_wins,
    read_rows,
    solve_here,
    summarise,
)
from little_spider.study.running import Solver

DEFAULT_SECONDS = 1
REPORT = "report.png"
_LONG_STUDY_DEALS = 1000
_VERDICTS = get_args(solver.Verdict)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deals",
        type=_deal_range,
        metavar="FIRST-LAST",
        help="the deals to solve, such as 1-1000; leave it out to sum up what --out holds",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="a folder for the results and the report; a study that is there already goes on",
    )
    add_deal_options(parser)
    add_search_options(parser, "deal", DEFAULT_SECONDS)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="solve on this Dask cluster")
    parser.add_argument("--verify", action="store_true", help="replay every stored win")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def run(args: argparse.Namespace) -> int:
    if not args.deals and not args.out:
        raise CommandError("Say which deals to study, such as --deals 1-1000")
    try:
        with _folder(args.out) as folder:
            title, summary = _study(folder, args) if args.deals else _look_back(folder, args)
            if args.verify:
                _verify(folder)
    except StudyError as error:
        raise CommandError(str(error)) from error
    except KeyboardInterrupt:
        if args.out:
            raise CommandError("Stopped. Run the same command to go on", INTERRUPTED) from None
        raise
    print(_as_json(summary) if args.json else _as_text(title, summary))
    return 0


def _deal_range(text: str) -> range:
    try:
        ends = [deal_number(end) for end in re.split(r"-|\.\.|\N{EN DASH}", text, maxsplit=1)]
    except NotationError as error:
        raise argparse.ArgumentTypeError(f"write a range such as 1-1000. {error}") from None
    if ends[0] > ends[-1]:
        raise argparse.ArgumentTypeError(f"{quoted(text)} ends before it starts")
    return range(ends[0], ends[-1] + 1)


@contextmanager
def _folder(out: Path | None) -> Iterator[Path]:
    if out:
        yield out
    else:
        with TemporaryDirectory(prefix="little-spider-") as scratch:
            yield Path(scratch)


def _study(folder: Path, args: argparse.Namespace) -> tuple[str, Summary]:
    deals: range = args.deals
    seconds = args.time or (None if args.positions else DEFAULT_SECONDS)
    settings = Settings(
        args.rules or DEFAULT_RULES, args.aces, seconds, args.positions, args.memory
    )
    settings.start(deals[0])  # Refuses options that do not go together, before any file is made.
    if not args.out and deals[_LONG_STUDY_DEALS:]:
        note("Without --out, the results are not kept and the study cannot be resumed.")
    with Store(folder, settings) as store:
        study = Study(store, deals, settings)
        if pending := study.count_pending():
            solve = _solver(args)
            with Progress(lambda elapsed: count_status(study.done, pending, "deals", elapsed)):
                study.run(solve)
    title = f"Deals {deals[0]} to {deals[-1]}, {settings.game}"
    summary = summarise(row for row in read_rows(folder) if row.deal in deals)
    if args.out:
        from little_spider.study.report import draw_report

        draw_report(summary, title, folder / REPORT)
        note(f"The results and a report are in {folder}")
    return title, summary


def _solver(args: argparse.Namespace) -> Solver:
    if not args.scheduler:
        solver.warm_up(announce_compiling)
        return partial(solve_here, jobs=args.jobs)
    try:
        from little_spider.study.cluster import solve_on_cluster
    except ModuleNotFoundError as error:
        advice = 'Run pip install ".[cluster]" in a copy of the project'
        raise CommandError(f"--scheduler needs Dask. {advice}") from error
    # Dask logs tracebacks for failures that the study reports in words of its own.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    return partial(solve_on_cluster, scheduler=args.scheduler)


def _look_back(folder: Path, args: argparse.Namespace) -> tuple[str, Summary]:
    first = next(read_rows(folder), None)
    if not first:
        raise CommandError(f"{folder} holds no results. Add --deals, such as --deals 1-1000")
    stored = first.settings
    if args.rules not in (None, stored.rules) or args.aces not in (None, stored.aces):
        raise CommandError(f"{folder} holds only results under the {stored.game}")
    return f"All stored deals, {stored.game}", summarise(read_rows(folder))


def _verify(folder: Path) -> None:
    failures = 0
    for number, reason in false_wins(read_rows(folder)):
        note(f"Deal {number}: {reason}")
        failures += 1
    if failures:
        raise CommandError(f"Stored wins that do not replay: {failures:,}", ILLEGAL_MOVE)
    note("Every stored win replays to a won game.")


def _as_json(summary: Summary) -> str:
    counts = {verdict: summary.verdicts[verdict] for verdict in _VERDICTS}
    return json.dumps({"deals": summary.deals, **counts, "interval": summary.interval})


def _as_text(title: str, summary: Summary) -> str:
    lines = [title]
    for verdict in _VERDICTS:
        count = summary.verdicts[verdict]
        lines.append(f"  {verdict:10} {count:9,} {count / summary.deals:7.1%}")
    low, high = summary.interval
    lines.append(f"Between {low:.1%} and {high:.1%} of all deals can be won, with 95% confidence.")
    if summary.verdicts["unknown"]:
        lines.append("The lower end counts the unknown deals as lost, and the upper end as won.")
    lines.append(f"The search took {summary.seconds / summary.deals:.3g} s for each deal.")
    return "\n".join(lines)
