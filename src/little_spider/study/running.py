"""Works through a selection of deals, and skips those whose stored rows can be reused."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import chain, islice

from little_spider.solver.many import in_order
from little_spider.solver.solving import Budget, cores
from little_spider.study.folder import StudyFolder
from little_spider.study.reuse import is_reusable
from little_spider.study.rows import ResultRow, StudySettings
from little_spider.study.subjects import Selection, Subject
from little_spider.study.summary import Tally
from little_spider.study.trials import Trial
from little_spider.study.worker import Workers

_MAX_BATCH = 16

# Gives a row for each subject, in order, and takes the subjects only as it needs them.
Runner = Callable[[Iterable[Subject]], Generator[ResultRow, None, None]]


class Study:
    """One run over a selection. It keeps `reused` stored rows and makes `pending` new ones, of
    which `outdated` replace stored ones. `tally` counts the kept rows, and then each new one."""

    def __init__(self, folder: StudyFolder, selection: Selection, settings: StudySettings) -> None:
        self.folder, self.selection = folder, selection
        self.tally, self.reused, self.outdated = Tally(), 0, 0
        self._settled, self._won = _SubjectSet(), _SubjectSet()

        @cache
        def fingerprint(player: str) -> str:
            with closing(Workers(Trial(settings))) as workers:
                return workers.load(player) if ":" in player else ""

        for row in folder.earlier_rows():
            if row.subject not in selection:
                continue
            if is_reusable(row, settings, fingerprint):
                self.tally.add(row)
                self.reused += 1
                self._settled.add(row.subject)
            else:
                self.outdated += 1
                if row.verdict == "winnable":
                    self._won.add(row.subject)
        self.pending = selection.count - self.reused

    def run(self, runner: Runner) -> Generator[ResultRow, None, None]:
        """Make the rows that are not reused, and yield each once it is stored. If the search for a
        shorter line finds no win at all, the stored win stays, and the tally lacks that deal."""
        self.folder.prepare_to_add()
        with closing(runner(it for it in self.selection if it not in self._settled)) as rows:
            for row in rows:
                if row.verdict != "unknown" or row.subject not in self._won:
                    self.folder.add(row)
                    self.tally.add(row)
                yield row


class _SubjectSet:
    """Subjects, added in order. Consecutive deal numbers take no more memory than one."""

    def __init__(self) -> None:
        # For each player, the numbers at which a run of deals begins and ends, by turns.
        self._edges = defaultdict[str, list[int]](list)
        self._others = set[Subject]()

    def add(self, subject: Subject) -> None:
        edges = self._edges[subject.player]
        if not subject.is_number:
            self._others.add(subject)
        elif edges and edges[-1] == subject.number:
            edges[-1] += 1
        else:
            edges += subject.number, subject.number + 1

    def __contains__(self, subject: Subject) -> bool:
        if subject.is_number:
            return bisect_right(self._edges[subject.player], subject.number) % 2 == 1
        return subject in self._others


def run_here(
    subjects: Iterable[Subject], trial: Trial, jobs: int | None = None
) -> Generator[ResultRow, None, None]:
    """Run the trials on this machine. Each core gets a process and not a thread, because much of
    the work on a quick deal is done in Python."""
    subjects, settings = iter(subjects), trial.settings
    first = list(islice(subjects, 2))
    if first and first[0].player:
        jobs = jobs or cores()
    else:
        budget = Budget.checked(settings.seconds, settings.positions, jobs, settings.memory)
        jobs, trial = budget.jobs, replace(trial, memory=budget.memory)
        if jobs == 1 or len(first) < 2:
            yield from map(trial.run, chain(first, subjects))
            return
    workers, work = Workers(trial), batches(chain(first, subjects), trial, games=1)
    # They are closed a second time for any process that a thread started as the study stopped.
    with closing(workers), closing(in_order(workers.run, work, jobs, workers.close)) as done:
        yield from chain.from_iterable(done)


def batches(subjects: Iterator[Subject], trial: Trial, games: int) -> Iterator[list[Subject]]:
    """Group the subjects for the workers. A player's come `games` at a time. The solver's are
    grouped unless they are shortened, as a first win takes little more time than sending it. The
    first batches are small, so that a short study still uses every core."""
    deals = 1 if trial.settings.shorten else _MAX_BATCH
    for made, first in enumerate(subjects):
        size = games if first.player else min(deals, 1 + made // _MAX_BATCH)
        yield [first, *islice(subjects, size - 1)]
