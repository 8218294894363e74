"""Measure the share of deals that can be won, or that a player wins."""

import argparse
import logging
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from little_spider import solver
from little_spider.cli import study_output
from little_spider.cli.console import note
from little_spider.cli.errors import ILLEGAL_MOVE, INTERRUPTED, CommandError
from little_spider.cli.options import add_deal_options, add_search_options
from little_spider.cli.progress import announce_compiling, with_progress
from little_spider.rules import DEFAULT_RULES, NotationError
from little_spider.rules.deals import read_order
from little_spider.study import (
    ResultRow,
    Selection,
    Study,
    StudyError,
    StudyFolder,
    StudySettings,
    Summary,
    Verification,
    read_rows,
    run_here,
    summarise,
)
from little_spider.study.running import Runner
from little_spider.study.trials import Trial, load_player

DEFAULT_SECONDS = 1
GAME_SECONDS = 30
REPORT = "report.png"
_LONG_STUDY_DEALS = 1000

Rows = Callable[[], Iterator[ResultRow]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_mutually_exclusive_group()
    subjects.add_argument(
        "--deals",
        metavar="DEALS",
        help="a range such as 1-1000, a list such as 7,51r-HCDS, or a file with such a list; "
        "leave it out to sum up what --out holds",
    )
    subjects.add_argument("--boards", type=Path, metavar="DIR", help="a folder of board files")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="a folder for the results and the report; a study that is there already goes on",
    )
    add_deal_options(parser)
    add_search_options(parser, "deal", DEFAULT_SECONDS)
    parser.add_argument(
        "--player",
        metavar="NAME",
        help="let this player play the deals: a model such as trained-1000, or module:callable. "
        f"--time is then for each game (default: {GAME_SECONDS})",
    )
    parser.add_argument("--against", metavar="NAME", help="a second player, on the same deals")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    parser.add_argument(
        "--verify", action="store_true", help="check the stored wins and losses by the plain rules"
    )
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def run(args: argparse.Namespace) -> int:
    if args.against and (not args.player or args.against == args.player):
        raise CommandError("--against goes with --player, and names another player")
    if args.player and (args.positions or args.quick):
        raise CommandError("--positions and --quick are for the solver, and not for a player")
    players = list(filter(None, (args.player, args.against)))
    try:
        selection = _selection(args)
        if not selection and not args.out:
            raise CommandError("Say which deals to study, such as --deals 1-1000")
        with _folder(args.out) as folder:
            if selection:
                title, rows = _study(folder, replace(selection, players=(*players,) or ("",)), args)
            else:
                title, rows = _look_back(folder, args)
            summary = summarise(rows())
            if selection and args.out:
                _report(summary, title, folder)
            if args.verify:
                _verify(folder)
            study_output.show(title, summary, rows, players, as_json=args.json)
    except StudyError as error:
        raise CommandError(str(error)) from error
    except KeyboardInterrupt:
        if args.out:
            raise CommandError("Stopped. Run the same command to go on", INTERRUPTED) from None
        raise
    return 0


def _selection(args: argparse.Namespace) -> Selection | None:
    if args.boards:
        selection = Selection.of_boards(args.boards)
    elif args.deals is None:
        return None
    else:
        try:
            selection = Selection.of_deals(args.deals)
        except NotationError as error:
            if not os.path.exists(path := Path(args.deals)):  # noqa: PTH110 (it may be too long)
                raise CommandError(
                    f"--deals takes a range such as 1-1000, or a list. {error}"
                ) from None
            selection = Selection.of_boards(path) if path.is_dir() else Selection.of_list(path)
    if not selection.count:
        raise CommandError(f"There is nothing to study in {str(args.boards or args.deals)!r}")
    return selection


@contextmanager
def _folder(out: Path | None) -> Iterator[Path]:
    if out:
        yield out
    else:
        with TemporaryDirectory(prefix="little-spider-") as scratch:
            yield Path(scratch)


def _settings(args: argparse.Namespace) -> StudySettings:
    usual = GAME_SECONDS if args.player else None if args.positions else DEFAULT_SECONDS
    order = None if args.order is None else read_order(args.order)
    budget = args.time or usual, args.positions, args.memory
    return StudySettings(args.rules or DEFAULT_RULES, args.aces, *budget, order, args.dealer)


def _study(folder: Path, selection: Selection, args: argparse.Namespace) -> tuple[str, Rows]:
    settings, first = _settings(args), next(iter(selection))
    if first.board and (args.rules or args.aces or args.order or args.dealer):
        raise CommandError(
            "A board's own text gives its rules and set-up, so it takes no such option"
        )
    # Refuse options that do not go together, before any file is made.
    for subject in (first, *selection.others):
        settings.start(subject)
    for name in selection.players:
        if name and ":" not in name and not args.scheduler:
            load_player(name)
    if not args.out and selection.count > _LONG_STUDY_DEALS:
        note("Without --out, the results are not kept and the study cannot be resumed.")
    with StudyFolder(folder, settings.game(first)) as held:
        study = Study(held, selection, settings)
        if pending := study.count_pending():
            with closing(study.run(_runner(Trial(settings, not args.quick), args))) as made:
                deque(with_progress(made, pending, "games" if args.player else "deals"), maxlen=0)

    def rows() -> Iterator[ResultRow]:
        return (row for row in read_rows(folder) if row.subject in selection)

    title = f"{_name_of(selection)}, {settings.game(first).removesuffix(', for players')}"
    return title, rows


def _report(summary: Summary, title: str, folder: Path) -> None:
    if not summary.players:
        from little_spider.study.report import draw_report

        draw_report(summary, title, folder / REPORT)
    note(f"The results {'' if summary.players else 'and a report '}are in {folder}")


def _name_of(selection: Selection) -> str:
    if len(selection.ranges) == 1 and not selection.others:
        return f"Deals {selection.ranges[0][0]} to {selection.ranges[0][-1]}"
    return f"A list of {selection.count // len(selection.players):,}"


def _runner(trial: Trial, args: argparse.Namespace) -> Runner:
    if not args.scheduler:
        if not args.player:
            solver.warm_up(announce_compiling, shorten=trial.shorten)
        return partial(run_here, trial=trial, jobs=args.jobs)
    try:
        from little_spider.study.cluster import run_on_cluster
    except ModuleNotFoundError as error:
        advice = 'Run pip install ".[cluster]" in a copy of the project'
        raise CommandError(f"--scheduler needs Dask. {advice}") from error
    # Dask logs tracebacks for failures that the study reports in words of its own.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    return partial(run_on_cluster, trial=trial, scheduler=args.scheduler)


def _look_back(folder: Path, args: argparse.Namespace) -> tuple[str, Rows]:
    first = next(read_rows(folder), None)
    if not first:
        raise CommandError(f"{folder} holds no results. Add --deals, such as --deals 1-1000")
    asked, stored = _settings(args), first.settings
    options = [name for name in ("rules", "aces", "order", "dealer") if getattr(args, name)]
    as_asked = replace(stored, **{name: getattr(asked, name) for name in options})
    if as_asked.game(first.subject) != first.game:
        raise CommandError(f"{folder} holds another study ({first.game})")
    return f"All stored deals, {first.game.removesuffix(', for players')}", partial(
        read_rows, folder
    )


def _verify(folder: Path) -> None:
    checked, failures = Verification(), 0
    rows = with_progress(read_rows(folder), sum(1 for _ in read_rows(folder)), "rows")
    for fault in checked.faults(rows):
        note(fault)
        failures += 1
    if failures:
        raise CommandError(f"Stored results that are false: {failures:,}", ILLEGAL_MOVE)
    note(f"Every stored win replays to a won game: {checked.wins:,}.")
    if checked.losses or checked.unchecked_losses:
        note(
            f"Losses that the plain rules confirm: {checked.losses:,}. "
            f"Losses that they could not check: {checked.unchecked_losses:,}."
        )
