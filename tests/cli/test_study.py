"""The study command with the real solver. Budgets are in positions, so that runs repeat."""

import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest
from matplotlib.image import imread

from little_spider import deal, solve
from little_spider.study import read_rows, wilson_interval
from tests.cluster import loopback_cluster
from tests.processes import PATIENCE_SECONDS, command, running, wait_until


def study(deals, positions, folder, *more):
    return ["study", "--deals", deals, "--positions", positions, "--out", folder, "--json", *more]


def untimed(folder):
    return [replace(row, seconds=0) for row in read_rows(folder)]


def count_rows(folder):
    return sum(1 for _ in read_rows(folder))


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_the_summary_counts_the_solvers_verdicts(run, tmp_path, rules):
    outcome = run(*study("20-39", 20_000, tmp_path, "--rules", rules))
    results = [solve(deal(number, rules), positions=20_000) for number in range(20, 40)]
    verdicts = [result.verdict for result in results]
    won, lost, unknown = map(verdicts.count, ("winnable", "unwinnable", "unknown"))
    assert outcome.json == {
        "deals": 20,
        "winnable": won,
        "unwinnable": lost,
        "unknown": unknown,
        "interval": list(wilson_interval(won, 20, unknown)),
    }
    lines = [tuple(map(str, result.moves)) for result in results]
    assert [row.moves for row in read_rows(tmp_path)] == lines


def test_the_summary_is_of_the_range_asked_for_or_else_of_the_whole_folder(run, tmp_path):
    run(*study("20-29", 10, tmp_path))
    assert run(*study("25", 10, tmp_path)).json["deals"] == 1
    assert run("study", "--out", tmp_path, "--json").json["deals"] == 10


def test_without_a_folder_nothing_is_left_behind(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = run("study", "--deals", "25-25").out.splitlines()
    assert lines[0] == "Deals 25 to 25, open rules"
    assert lines[2].split() == ["unwinnable", "1", "100.0%"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("deals", ["25", "46-55"], ids=["no win", "wins"])
def test_a_report_is_drawn(run, tmp_path, deals):
    run(*study(deals, "100k", tmp_path))
    assert imread(tmp_path / "report.png").std() > 0.05


def test_verify_passes_true_wins_and_names_a_false_one(run, tmp_path):
    assert run(*study("51", "5M", tmp_path, "--verify")).json["winnable"] == 1
    path = tmp_path / "results.csv"
    true = path.read_text().rstrip()
    for false in (true[:-3], true + " 1f", true[:-2] + "xx", true.replace(",51,", ",52,", 1)):
        path.write_text(false + "\n")
        outcome = run("study", "--out", tmp_path, "--verify")
        assert outcome.status == 1
        assert outcome.err.startswith("Deal 5")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "Say which deals"),
        ("--out new", "holds no results"),
        ("--out new --deals 0-5", "not a deal number"),
        ("--out new --deals 1-", "not a deal number"),
        ("--out new --deals 9-5", "ends before it starts"),
        ("--out new --deals 1-5 --rules classic --aces red", "cannot be chosen"),
        ("--out old --deals 1-5 --rules classic", "cannot be mixed"),
        ("--out old --rules classic", "open rules"),
        ("--out old/results.csv --deals 1-5", "is a file"),
        ("--out old --deals 1-5 --scheduler nonsense://", "No Dask scheduler"),
    ],
)
def test_a_study_that_cannot_run_says_why(run, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old").mkdir()
    if "old" in options:
        run(*study("25", 10, "old"))
    outcome = run("study", *options.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert not (tmp_path / "new").exists()


def test_a_missing_extra_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "little_spider.study.cluster", raising=False)
    outcome = run(*study("1-2", 10, tmp_path, "--scheduler", "127.0.0.1:8786"))
    assert outcome.status == 2
    assert "[cluster]" in outcome.err


def test_a_killed_study_of_a_billion_deals_resumes_as_if_nothing_had_happened(run, tmp_path):
    killed, whole = tmp_path / "killed", tmp_path / "whole"
    with running(command(*study("1-1000000000", 2000, killed))):
        wait_until(lambda: count_rows(killed) >= 10)
    before = list(read_rows(killed))
    deals = f"1-{len(before) + 10}"
    assert run(*study(deals, 2000, killed)).json == run(*study(deals, 2000, whole)).json
    assert untimed(killed) == untimed(whole)
    assert list(read_rows(killed))[: len(before)] == before


def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(run, tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    deals, positions = "1-150", 20_000
    run(*study(deals, positions, here))
    with loopback_cluster(tmp_path) as (scheduler, workers):
        words = command(*study(deals, positions, there, "--scheduler", scheduler))
        with running(words, stdout=subprocess.DEVNULL) as driver:
            wait_until(lambda: count_rows(there) >= 20)
            workers[0].kill()
            assert count_rows(there) < 150
            assert driver.wait(PATIENCE_SECONDS) == 0
    assert untimed(there) == untimed(here)


def test_a_study_whose_scheduler_goes_away_says_so_and_keeps_its_rows(tmp_path):
    with ExitStack() as stack:
        with loopback_cluster(tmp_path, workers=1) as (scheduler, _):
            words = command(*study("1-1000000000", 10, tmp_path, "--scheduler", scheduler))
            driver = stack.enter_context(running(words, stderr=subprocess.PIPE, text=True))
            rows = wait_until(lambda: count_rows(tmp_path))
        _, errors = driver.communicate(timeout=PATIENCE_SECONDS)
    assert driver.returncode == 2
    assert "is gone" in errors
    assert "Traceback" not in errors
    assert count_rows(tmp_path) >= rows


def test_a_worker_without_the_package_is_named_instead_of_waited_for(run, tmp_path):
    (tmp_path / "little_spider.py").write_text("raise ImportError('not here')")
    with loopback_cluster(tmp_path, workers=1, cwd=tmp_path) as (scheduler, _):
        outcome = run(*study("1-5", 10, tmp_path / "out", "--scheduler", scheduler))
    assert outcome.status == 2
    assert "Install little-spider" in outcome.err
