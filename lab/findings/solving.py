"""Studies that the lab runs. Each is kept in a folder, and goes on where it was stopped."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from little_spider.cli.progress import with_progress
from little_spider.rules import SetUp
from little_spider.study import (
    ResultRow,
    Selection,
    Study,
    StudyFolder,
    StudySettings,
    Subject,
    read_rows,
    run_here,
)
from little_spider.study.running import Runner
from little_spider.study.trials import Trial


def named(set_ups: Iterable[tuple[int, SetUp]]) -> Selection:
    subjects = (Subject(number, f"{number}{set_up}") for number, set_up in set_ups)
    return Selection(others=frozenset(subjects))


def run_study(
    folder: Path, selection: Selection, settings: StudySettings, runner: Runner | None = None
) -> Iterator[ResultRow]:
    """The selection's rows, once those that the folder lacks are made."""
    runner = runner or partial(run_here, trial=Trial(settings), jobs=1)
    with StudyFolder(folder, settings.game(next(iter(selection)))) as held:
        study = Study(held, selection, settings)
        if study.pending:
            deque(with_progress(study.run(runner), study.pending, f"in {folder.name}"), maxlen=0)
    return (row for row in read_rows(folder) if row.subject in selection)
