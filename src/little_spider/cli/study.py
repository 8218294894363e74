"""Measure the share of deals that can be won, or that a player wins."""

import argparse
import logging
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from little_spider import solver
from little_spider.cli import study_output
from little_spider.cli.console import note
from little_spider.cli.errors import ILLEGAL_MOVE, INTERRUPTED, CommandError
from little_spider.cli.options import add_deal_options, add_search_options, deal_of
from little_spider.cli.progress import announce_compiling, with_progress
from little_spider.cli.study_output import Heading
from little_spider.rules import DEFAULT_RULES, BoardError, IllegalMoveError, NotationError
from little_spider.rules.dealers import CAREFUL
from little_spider.rules.deals import read_order
from little_spider.study import (
    ResultRow,
    Selection,
    Study,
    StudyError,
    StudyFolder,
    StudySettings,
    Subject,
    Tally,
    read_rows,
    run_here,
    winnable,
)
from little_spider.study.rows import WON
from little_spider.study.running import Runner
from little_spider.study.trials import Trial, load_player
from little_spider.study.verifying import FalseRowError, verify

DEFAULT_SECONDS = 1
GAME_SECONDS = 30
WINNABLE_POSITIONS = 1_000_000
REPORT = "report.png"
_LONG_STUDY_DEALS = 1000

Rows = Callable[[], Iterator[ResultRow]]
Results = tuple[Heading, Rows, Tally]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_mutually_exclusive_group()
    subjects.add_argument(
        "--deals",
        metavar="DEALS",
        help="a range such as 1-1000, a list such as 7,51r-HCDS, or a file with such a list; "
        "numbers are dealt carefully, unless --dealer or the results in --out say otherwise. "
        "Leave it out to sum up what --out holds",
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
    parser.add_argument(
        "--winnable",
        action="store_true",
        help="solve the games that a player lost, and give the share of winnable deals that it "
        f"won. --positions is then for each of them (default: {WINNABLE_POSITIONS:,})",
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    parser.add_argument(
        "--verify", action="store_true", help="check the stored wins and losses by the plain rules"
    )
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def run(args: argparse.Namespace) -> int:
    if args.against and (not args.player or args.against == args.player):
        raise CommandError("--against goes with --player, and names another player")
    if args.player and (args.quick or (args.positions and not args.winnable)):
        raise CommandError("--positions and --quick are for the solver, and not for a player")
    if args.winnable and not args.player and (args.deals or args.boards):
        raise CommandError("--winnable goes with --player")
    players = list(filter(None, (args.player, args.against)))
    try:
        selection = _selection(args)
        if not selection and not args.out:
            raise CommandError("Say which deals to study, such as --deals 1-1000")
        with nullcontext(args.out) if args.out else TemporaryDirectory() as place:
            folder = Path(place)
            if selection:
                selection = replace(selection, players=(*players,) or ("",))
                heading, rows, tally = _study(folder, selection, args)
            else:
                heading, rows, tally = _look_back(folder, players, args)
            losses = _judge_losses(folder, rows, args) if args.winnable else None
            if selection and args.out:
                _report(tally, heading.title, folder)
            if args.verify:
                _verify(folder)
            study_output.show(heading, tally, players, losses, as_json=args.json)
    except StudyError as error:
        raise CommandError(str(error)) from error
    except KeyboardInterrupt:
        if args.out:
            raise CommandError("Stopped. Run the same command to go on", INTERRUPTED) from None
        raise
    for player, summary in tally.each.items():
        if summary.faults and not summary.verdicts[WON]:
            raise CommandError(f"{player} has faults, and won no game", ILLEGAL_MOVE)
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
    if args.deals and not re.fullmatch(r"\d+(-\d+)?", args.deals):
        note(f"Deals read: {selection.count:,}.")
    return selection


def _settings(args: argparse.Namespace) -> StudySettings:
    usual = GAME_SECONDS if args.player else None if args.positions else DEFAULT_SECONDS
    order = None if args.order is None else read_order(args.order)
    budget = args.time or usual, None if args.player else args.positions, args.memory
    # Without --out nobody would see the lines, so no time goes to shortening them.
    shorten = bool(args.out) and not args.quick and not args.player
    rules = args.rules or DEFAULT_RULES
    return StudySettings(rules, args.aces, *budget, order, args.dealer, shorten)


def _with_dealer(asked: StudySettings, first: Subject, folder: Path) -> StudySettings:
    """Unless an option says how to deal, a folder goes on as it began. A new study is dealt by the
    careful dealer, or by the player if it has one."""
    if asked.aces or asked.order or asked.dealer or not asked.dealer_name(first):
        return asked
    stored = next(read_rows(folder), None)
    if stored and stored.settings.rules == asked.rules:
        old = stored.settings
        return replace(asked, aces=old.aces, order=old.order, dealer=old.dealer)
    return asked if first.player else replace(asked, dealer=CAREFUL)


def _study(folder: Path, selection: Selection, args: argparse.Namespace) -> Results:
    first = next(iter(selection))
    if first.board and (args.rules or args.aces or args.order or args.dealer):
        raise CommandError(
            "A board's own text gives its rules and set-up, so it takes no such option"
        )
    # Refuse options that do not go together, before any file is made.
    for subject in (first, *selection.others):
        if not subject.board:
            deal_of(subject.name, args)
    settings = _with_dealer(_settings(args), first, folder)
    for name in selection.players:
        if name and ":" not in name and not args.scheduler:
            load_player(name)
    if not args.out and selection.count > _LONG_STUDY_DEALS:
        note("Without --out, the results are not kept and the study cannot be resumed.")
    study = _complete(folder, selection, Trial(settings), args)
    if study.reused or study.outdated:
        note(_about_reuse(study))

    def rows() -> Iterator[ResultRow]:
        return (row for row in read_rows(folder) if row.subject in selection)

    # The tally pairs only rows that come one after the other, which a reused and a new one do not.
    is_unpaired = args.against and 2 * study.tally.pairs.total() != selection.count
    is_short = sum(it.deals for it in study.tally.each.values()) != selection.count
    tally = Tally(rows()) if is_unpaired or is_short else study.tally
    return Heading.of(_name_of(selection), settings, first, tally), rows, tally


def _complete(folder: Path, selection: Selection, trial: Trial, args: argparse.Namespace) -> Study:
    """Makes the rows that the folder lacks, and shows each player's first traceback at once."""
    first, shown = next(iter(selection)), set()
    with StudyFolder(folder, trial.settings.game(first)) as held:
        study = Study(held, selection, trial.settings)
        if not study.pending:
            return study
        with closing(study.run(_runner(trial, bool(first.player), args))) as made:
            for row in with_progress(made, study.pending, "games" if first.player else "deals"):
                if row.traceback and row.subject.player not in shown:
                    shown.add(row.subject.player)
                    note(f"{row.subject}, {row.subject.player}:\n{row.traceback.rstrip()}")
    return study


def _about_reuse(study: Study) -> str:
    new = f"{study.pending:,}" if study.pending else "none"
    stored, made = (
        ("games", "Games played") if study.selection.players[0] else ("results", "Deals solved")
    )
    said = f"Stored {stored} reused: {study.reused:,}. {made} now: {new}."
    if study.outdated:
        said += (
            f" Of those, {study.outdated:,} replace {stored} of another program or other limits."
        )
    return said


def _judge_losses(folder: Path, games: Rows, args: argparse.Namespace) -> study_output.Losses:
    if not (first := next(games(), None)) or not first.subject.player:
        raise CommandError(f"--winnable is for a player's games, and {folder} holds none")
    lost = winnable.lost_starts(games())
    if lost.count:
        positions = args.positions or WINNABLE_POSITIONS
        settings = StudySettings(first.settings.rules, positions=positions, memory=args.memory)
        _complete(folder / winnable.FOLDER, lost, Trial(settings), args)
    return winnable.count_losses(games(), read_rows(folder / winnable.FOLDER))


def _report(tally: Tally, title: str, folder: Path) -> None:
    if of_solver := tally.each.get(""):
        from little_spider.study.report import draw_report

        draw_report(of_solver, title, folder / REPORT)
    note(f"The results {'and a report ' if of_solver else ''}are in {folder}")


def _name_of(selection: Selection) -> str:
    if len(selection.ranges) == 1 and not selection.others:
        return f"Deals {selection.ranges[0][0]} to {selection.ranges[0][-1]}"
    return f"A list of {selection.count // len(selection.players):,}"


def _runner(trial: Trial, is_for_players: bool, args: argparse.Namespace) -> Runner:
    if not args.scheduler:
        if not is_for_players:
            solver.warm_up(announce_compiling, shorten=trial.settings.shorten)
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


def _look_back(folder: Path, players: list[str], args: argparse.Namespace) -> Results:
    first = next(read_rows(folder), None)
    if not first:
        raise CommandError(f"{folder} holds no results. Add --deals, such as --deals 1-1000")
    asked, stored = _settings(args), first.settings
    options = [name for name in ("rules", "aces", "order", "dealer") if getattr(args, name)]
    as_asked = replace(stored, **{name: getattr(asked, name) for name in options})
    if as_asked.game(first.subject) != first.game:
        raise CommandError(f"{folder} holds another study ({first.game})")

    def rows() -> Iterator[ResultRow]:
        return (row for row in read_rows(folder) if not players or row.subject.player in players)

    tally = Tally(rows())
    for player, summary in tally.each.items():
        if len(summary.fingerprints) > 1:
            raise CommandError(
                f"The games of {player} in {folder} were played by more than one program. "
                f"Give --player {player} and --deals, to play the outdated ones again"
            )
    return Heading.of("All stored deals", stored, first.subject, tally), rows, tally


def _verify(folder: Path) -> None:
    claims, failures = Counter[str | None](), 0
    for row in with_progress(read_rows(folder), sum(1 for _ in read_rows(folder)), "rows"):
        try:
            claims[verify(row)] += 1
        except (FalseRowError, IllegalMoveError, NotationError, BoardError) as error:
            note(f"{row.subject}: {error}")
            failures += 1
    if failures:
        raise CommandError(f"Stored results that are false: {failures:,}", ILLEGAL_MOVE)
    note(f"Every stored win replays to a won game: {claims['win']:,}.")
    if claims["loss"] or claims["unchecked loss"]:
        note(
            f"Losses that the plain rules confirm: {claims['loss']:,}. "
            f"Losses that they could not check: {claims['unchecked loss']:,}."
        )
