"""The manual's examples do what they show, and its links lead somewhere.

Every `pycon` block runs as a doctest. In a `console` block, the `little-spider` commands other
than `play` run and must print what is shown. `...` stands for any text. Commands that take long
belong in `sh` blocks, which are not run.
"""

import doctest
import re
import shlex

import pytest

from tests.shared import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PROGRAM = r"(?:little-spider|python3? play\.py) "
EXAMPLE = re.compile(
    rf"^\$ ({PROGRAM}(?:deal|replay|solve|analyse|puzzles|study).*)\n((?:(?!\$ ).*\n)*)", re.M
)


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def console_examples(page):
    return [example for block in blocks(page, "console") for example in EXAMPLE.findall(block)]


def pages_with(examples):
    return pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda it: it.name)


def output_of(pipeline, run):
    """What the last command prints, with its errors after its results."""
    piped = ""
    for step in pipeline.split(" | "):
        done = run(*shlex.split(re.sub(PROGRAM, "", step), comments=True), stdin=piped)
        piped = done.out
    return done.out + (done.err if done.status else "")


@pages_with(lambda page: blocks(page, "pycon"))
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert outcome.attempted
    assert not outcome.failed


@pages_with(console_examples)
def test_console_examples(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for pipeline, shown in console_examples(page):
        printed = output_of(pipeline, run)
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{pipeline}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\(([\w./-]*)#([^)\s]+)\)", page.read_text(encoding="utf-8"))
    lost = [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))]
    assert lost == []
