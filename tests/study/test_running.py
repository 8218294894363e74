from dataclasses import replace
from itertools import islice

import psutil
import pytest

from little_spider.study import Selection, StudyError, StudySettings, run_here
from little_spider.study.running import batches
from little_spider.study.trials import Trial
from tests.sampling import by_effort

QUICK = Trial(StudySettings("open", positions=20_000))


def sizes(trial, deals=1000):
    return [len(batch) for batch in batches(iter(Selection.of_deals(f"1-{deals}")), trial, 1)]


def test_only_quick_deals_travel_together_and_only_in_a_long_study():
    assert max(sizes(QUICK)) > 1
    assert set(sizes(QUICK, deals=10)) == {1}
    assert set(sizes(Trial(StudySettings("open", seconds=1, shorten=True)))) == {1}


def test_two_cores_give_the_rows_of_one():
    last = by_effort(40, 100)
    deals = Selection.of_deals(f"1-{last}")
    one, two = ([replace(row, seconds=0) for row in run_here(deals, QUICK, n)] for n in (1, 2))
    assert [row.deal for row in two] == list(range(1, last + 1))
    assert two == one


def test_a_search_that_is_killed_stops_the_study_and_leaves_no_process():
    others = set(psutil.Process().children())
    rows = run_here(Selection.of_deals("1-1000000000"), QUICK, jobs=2)
    assert len(list(islice(rows, 5))) == 5
    workers = set(psutil.Process().children()) - others
    next(iter(workers)).kill()
    with pytest.raises(StudyError, match="was killed"):
        list(rows)
    assert not any(worker.is_running() for worker in workers)
