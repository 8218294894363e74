"""Studies with made-up rows in place of a solver."""

from itertools import islice

from little_spider import solver
from little_spider.study import ResultRow, Selection, Study, StudyFolder, StudySettings, Subject

SMALL = StudySettings("open", positions=100)
LARGE = StudySettings("open", positions=1000)


def made_up(number, settings=SMALL):
    """Odd deals take a large budget to decide."""
    subject = Subject(number, str(number))
    if number % 2 and settings != LARGE:
        return ResultRow(subject, "unknown", (), 100, 0.5, settings, solver.VERSION)
    return ResultRow(subject, "winnable", ("15", "3f2", "d"), 7, 0.25, settings, solver.VERSION)


def study(folder, deals, settings=SMALL, at_most=None, meanwhile=lambda: None):
    """Runs a study, and gives the deals that it solved."""

    def solve(subjects):
        for subject in islice(subjects, at_most):
            yield made_up(subject.number, settings)
        meanwhile()

    selection = Selection((deals,))
    with StudyFolder(folder, settings.game(next(iter(selection)))) as held:
        run = Study(held, selection, settings)
        solved = [row.deal for row in run.run(solve)]
    assert at_most or run.pending == len(solved)
    return solved
