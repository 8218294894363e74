"""For a budget in positions, WebAssembly answers exactly as this machine's own code does."""

import json
import subprocess
from collections import Counter
from itertools import count, islice
from pathlib import Path

import pytest

from little_spider.coach.backend import MEMORY_PER_SEARCH
from little_spider.rules import deal
from little_spider.solver import engine, layout
from little_spider.solver.problem import DECIDING, SHORTENING, SURVEY, Problem, Readout, at_a_glance
from tools.site.kernels import LIBRARIES, kernel_files

DEALS, POSITIONS = 200, 20_000


@pytest.fixture(scope="module")
def searches():
    """Each search's problem, library and message, and the native answer."""
    engine.load(LIBRARIES)
    starts = (deal(n, dealer="careful") if n % 4 else deal(n, "classic") for n in count(7000))
    found = []

    def run(problem, library, message):
        found.append((problem, library, message, Readout.read(engine.run(library, message))))
        return found[-1][-1].outcome

    for n, start in enumerate(islice((it for it in starts if not at_a_glance(it)), DEALS)):
        problem = Problem(start, POSITIONS, MEMORY_PER_SEARCH)
        outcome = run(problem, DECIDING, problem.deciding(seed=n))
        if outcome == layout.WON and n % 5 == 0:
            run(problem, SHORTENING, problem.shortening())
        if outcome not in (layout.WON, layout.UNDECIDED) and not start.stock:
            run(problem, SURVEY, problem.surveying())
    return found


def test_the_searches_are_of_every_kind(searches):
    assert {library for _, library, _, _ in searches} == set(LIBRARIES)
    deciding = [problem.result(answer) for problem, name, _, answer in searches if name == DECIDING]
    verdicts = Counter(result.verdict for result in deciding)
    assert verdicts.total() == DEALS
    assert set(verdicts) == {"winnable", "unwinnable", "unknown"}


def test_verdicts_lines_and_counts_of_positions_equal_the_native_ones(searches, tmp_path):
    for name, contents in kernel_files().items():
        (tmp_path / name).write_bytes(contents)
    done = subprocess.run(
        ["node", Path(__file__).with_name("searching.js"), tmp_path, str(layout.STATE_BYTES)],
        input=json.dumps([[library, message.hex()] for _, library, message, _ in searches]),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    answers = [Readout.read(bytes.fromhex(text)) for text in json.loads(done.stdout)]
    assert answers == [native for *_, native in searches]
