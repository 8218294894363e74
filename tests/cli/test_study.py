"""The study command with the real solver. Budgets are in positions, so that runs repeat."""

import json
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest
from matplotlib.image import imread

from little_spider import deal, solve
from little_spider.study import StudyFolder, read_rows, wilson_interval
from little_spider.study.verifying import verify
from tests.cluster import loopback_cluster
from tests.processes import PATIENCE_SECONDS, command, running, wait_until
from tests.sampling import by_effort
from tests.shared import ROOT

RELEASED = ROOT / "tests" / "released" / "c9badad"
LATER_RELEASES = ROOT / "tests" / "study"


@pytest.fixture(autouse=True)
def no_report(request, monkeypatch):
    """Drawing takes longer than most of these studies."""
    if "report" not in request.node.name:
        monkeypatch.setattr("little_spider.study.report.draw_report", lambda *_: None)


def study(deals, positions, folder, *more):
    options = "--out", folder, "--json", "--jobs", 1, *more
    return ["study", "--deals", deals, "--positions", positions, *options]


def untimed(folder):
    return [replace(row, seconds=0) for row in read_rows(folder)]


def count_rows(folder):
    return sum(1 for _ in read_rows(folder))


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_the_summary_counts_the_solvers_verdicts(run, tmp_path, rules):
    outcome = run(*study("20-29", 20_000, tmp_path, "--rules", rules))
    dealer = "careful" if rules == "open" else None
    results = [solve(deal(n, rules, dealer=dealer), positions=20_000) for n in range(20, 30)]
    verdicts = [result.verdict for result in results]
    won, lost, unknown = map(verdicts.count, ("winnable", "unwinnable", "unknown"))
    assert outcome.json == {
        "deals": 10,
        "winnable": won,
        "unwinnable": lost,
        "unknown": unknown,
        "interval": list(wilson_interval(won, 10, unknown)),
        "dealer": dealer,
    }
    lines = [tuple(map(str, result.moves)) for result in results]
    assert [row.moves for row in read_rows(tmp_path)] == lines


def test_by_default_more_than_half_the_deals_can_be_won(run, tmp_path):
    assert run(*study("1-100", "50k", tmp_path, "--quick")).json["interval"][0] > 0.5


@pytest.mark.parametrize(
    ("options", "title", "dealer"),
    [
        ("1-2", "open rules with the careful dealer", "careful"),
        ("1-2 --dealer plain", "open rules with the plain dealer", "plain"),
        ("1-2 --aces red", "open rules with red aces and the plain dealer", "plain"),
        ("1-2 --aces red --order HCDS", "open rules with red aces and the order HCDS", None),
        ("1-2 --rules classic", "classic rules", None),
        ("1r-HCDS", "open rules with the set-ups in their names", None),
        ("1,1r-HCDS", "open rules with the careful dealer where no set-up is named", "careful"),
    ],
)
def test_every_result_names_its_dealer_and_a_folder_keeps_it(run, tmp_path, options, title, dealer):
    budget = "--positions", 1, "--jobs", 1, "--out", tmp_path
    for words in (["--deals", *options.split()], []):
        assert run("study", *words, *budget).out.splitlines()[0].endswith(f", {title}")
    assert run("study", *budget, "--json").json["dealer"] == dealer
    if options.startswith("1-2") and "classic" not in options:
        assert run("study", "--deals", "1-3", *budget).out.startswith(f"Deals 1 to 3, {title}\n")


@pytest.mark.parametrize(
    "options",
    [
        {"dealer": "plain"},
        {"aces": "black"},
        {"aces": "red", "order": "SDCH"},
        {"dealer": "careful"},
    ],
    ids=str,
)
def test_each_row_records_the_set_up_that_was_solved(run, tmp_path, options):
    words = [f"--{name}={value}" for name, value in options.items()]
    run("study", "--deals", "1-9", "--positions", 10, "--jobs", 1, "--out", tmp_path, *words)
    starts = [deal(number, **options) for number in range(1, 10)]
    assert [deal(f"{row.deal}{row.set_up}") for row in read_rows(tmp_path)] == starts
    assert [row.start() for row in read_rows(tmp_path)] == starts


def test_a_list_of_deal_names_is_studied_and_extended(run, tmp_path):
    names, out = ["1", "1b-HCDS", "1r-SDCH", "51", "51r-HCDS"], tmp_path / "out"
    assert run(*study("51r-hcds,1", "20k", out, "--quick")).json["deals"] == 2
    (path := tmp_path / "deals.txt").write_text("\n".join(reversed(names)))
    assert run(*study(path, "20k", out, "--quick", "--verify")).json["deals"] == 5
    starts = [deal(name, dealer="careful" if name.isdigit() else None) for name in names]
    verdicts = [solve(start, positions=20_000, shorten=False).verdict for start in starts]
    assert [row.start() for row in read_rows(out)] == starts
    assert [row.subject.name for row in read_rows(out)] == names
    assert [row.verdict for row in read_rows(out)] == verdicts


def test_a_folder_of_boards_is_studied_and_a_changed_board_is_solved_again(run, tmp_path):
    boards = {" first": deal(51), "=1+1.txt": deal(25), "blå, '2';.txt": deal(2, "classic")}
    for name, board in boards.items():
        (tmp_path / name).write_text(str(board))
    out = tmp_path / "out"
    words = "study", "--boards", tmp_path, "--out", out, "--positions", "50k", "--quick"
    assert run(*words, "--verify", "--json").json["winnable"] == 2
    before = list(read_rows(out))
    assert {row.start() for row in before} == set(boards.values())
    assert ",=1+1" not in (out / "results.csv").read_text(encoding="utf-8")
    (tmp_path / "=1+1.txt").write_text(str(deal(51)))
    assert run(*words, "--verify", "--json").json["winnable"] == 3
    assert [row.subject.name for row in read_rows(out) if row not in before] == ["=1+1.txt"]


@pytest.mark.parametrize(
    ("name", "options"),
    [("study", ""), ("study-red-aces", "--aces red"), ("study-classic", "--rules classic")],
)
def test_a_study_of_the_first_release_opens_whole_and_extends(run, tmp_path, name, options):
    folder = shutil.copytree(RELEASED / name, tmp_path / name)
    written = (folder / "results.csv").read_text()
    answer = json.loads((RELEASED / "answers.json").read_text(encoding="utf-8"))[name]
    dealer = None if "classic" in name else "plain"
    assert run("study", "--out", folder, "--verify", "--json").json == answer | {"dealer": dealer}
    assert (folder / "results.csv").read_text() == written
    before = list(read_rows(folder))
    lines = [line.rpartition(",")[2] for line in written.splitlines()[1:]]
    assert [" ".join(row.moves) for row in before] == lines
    deals = f"{before[0].deal}-{before[-1].deal + 3}"
    more = run(*study(deals, "50k", folder, "--quick", "--verify", *options.split())).json
    assert (more["deals"], more["unknown"]) == (answer["deals"] + 3, 0)
    assert {row for row in before if row.verdict != "unknown"} < set(read_rows(folder))


@pytest.mark.parametrize(
    ("name", "more", "dealer"),
    [
        ("f201ad4/careful", "--deals 9 --positions 3k --quick", "careful"),
        ("f201ad4/names", "--deals 2 --positions 3k --quick", "plain"),
        ("f201ad4/players", "--deals 7 --player greedy", "player"),
        ("a2760e0/careful", "--deals 9 --positions 3k", "careful"),
        ("a2760e0/plain", "--deals 1-7,51 --positions 20k --quick", "plain"),
        ("a2760e0/players", "--deals 1-5 --player greedy --winnable", "player"),
        ("a2760e0/own", "", "player"),
    ],
)
def test_a_study_of_a_later_release_opens_whole_and_extends(run, tmp_path, name, more, dealer):
    def holds(now, then):
        is_nested = isinstance(then, dict)
        return all(holds(now[key], then[key]) for key in then) if is_nested else now == then

    folder = shutil.copytree(LATER_RELEASES / name, tmp_path / name)
    answer = json.loads((LATER_RELEASES / f"{name}.json").read_bytes())
    asked = ["--player", "trained-100", "--against", "greedy"] * ("against" in answer)
    asked += ["--winnable"] * (name == "a2760e0/players")
    figures = run("study", "--out", folder, "--verify", "--json", *asked).json
    assert holds(figures, answer | {"dealer": dealer})
    before = set(read_rows(folder))
    if more:
        assert (
            run("study", "--out", folder, "--verify", "--json", *more.split()).json["dealer"]
            == dealer
        )
        assert before < set(read_rows(folder))


def test_a_variant_is_one_study_in_any_order_of_its_switches(run, tmp_path):
    run(*study("1-3", "5k", tmp_path, "--rules", "open+fill+no-wrap", "--quick"))
    run(*study("1-4", "5k", tmp_path, "--rules", "open+no-wrap+fill", "--quick", "--verify"))
    starts = [deal(number, "open+no-wrap+fill", dealer="careful") for number in range(1, 5)]
    assert [row.start() for row in read_rows(tmp_path)] == starts
    assert "cannot be mixed" in run(*study("5", "5k", tmp_path)).err


def test_lines_are_shortened_only_where_they_are_kept_and_asked_for(run, tmp_path, monkeypatch):
    def noting(*given, shorten, **options):
        asked.append(shorten)
        return solve(*given, shorten=shorten, **options)

    asked = []
    monkeypatch.setattr("little_spider.solver.solve", noting)
    run("study", "--deals", "2")
    assert asked == [False]
    lengths = []
    for more in (["--quick"], [], [], ["--quick"]):
        run(*study("2", "100k", tmp_path, *more))
        lengths += [len(row.moves) for row in read_rows(tmp_path)]
    assert asked == [False, False, True]
    assert lengths[0] > lengths[1] == lengths[2] == lengths[3]


def test_the_summary_is_of_the_range_asked_for_or_else_of_the_whole_folder(run, tmp_path):
    run(*study("20-29", 10, tmp_path))
    assert run(*study("25", 10, tmp_path)).json["deals"] == 1
    assert run("study", "--out", tmp_path, "--json").json["deals"] == 10


def test_without_a_folder_nothing_is_left_behind(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = run("study", "--deals", "25-25", "--dealer", "plain").out.splitlines()
    assert lines[0] == "Deals 25 to 25, open rules with the plain dealer"
    assert lines[2].split() == ["unwinnable", "1", "100.0%"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("deals", ["25", "46-55"], ids=["no win", "wins"])
def test_a_report_is_drawn(run, tmp_path, deals):
    run(*study(deals, "100k", tmp_path, "--quick"))
    assert imread(tmp_path / "report.png").std() > 0.05


def test_verify_passes_true_wins_and_names_a_false_one(run, tmp_path):
    assert (
        run(*study("51", "5M", tmp_path, "--dealer", "plain", "--verify", "--quick")).json[
            "winnable"
        ]
        == 1
    )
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
        ("--out new --deals 1-5 --dealer careful --aces red", "dealer"),
        ("--out new --deals 1,51r-HCDS --dealer careful", "dealer"),
        ("--out new --deals 1-5 --order HHHH", "HHHH"),
        ("--out new --deals missing.txt", "missing.txt"),
        ("--out new --deals " + "x" * 300, "not a deal number"),
        ("--out new --boards missing", "missing"),
        ("--out new --boards .", "nothing to study"),
        ("--out new --deals 1-5 --player clever", "not a model"),
        ("--out new --deals 1-5 --against greedy", "goes with --player"),
        ("--out new --deals 1-5 --player greedy --quick", "for the solver"),
        ("--out new --deals 1-5 --winnable", "goes with --player"),
        ("--out new --deals 1-10,000", "without a thousands separator: 1-10000"),
        (
            "--out new --deals 1-2,500",
            'Write 1-2500 if it has a thousands separator, or "1-2, 500"',
        ),
        ("--out old --winnable", "holds none"),
        ("--out old --deals 1-5 --player greedy", "cannot be mixed"),
        ("--out old --player greedy", "no stored games"),
        ("--out old --dealer plain", "the careful dealer"),
        ("--out old --deals 1-5 --dealer plain", "cannot be mixed"),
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


def test_verify_says_how_many_losses_it_could_not_check(run, tmp_path):
    notes = run(
        *study(
            by_effort("1-15", "1-40"),
            "100k",
            tmp_path,
            "--dealer",
            "careful",
            "--quick",
            "--verify",
        )
    ).err
    claims = list(map(verify, read_rows(tmp_path)))
    assert f"confirm: {claims.count('loss')}." in notes
    assert f"could not check: {claims.count('unchecked loss')}." in notes


def test_a_missing_extra_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "little_spider.study.cluster", raising=False)
    outcome = run(*study("1-2", 10, tmp_path, "--scheduler", "127.0.0.1:8786"))
    assert outcome.status == 2
    assert "[cluster]" in outcome.err


def test_a_killed_study_of_a_billion_deals_resumes_as_if_nothing_had_happened(run, tmp_path):
    killed, whole = tmp_path / "killed", tmp_path / "whole"
    with running(command(*study("1-1000000000", 2000, killed, "--jobs", 2))):
        wait_until(lambda: count_rows(killed) >= 10)
    before = list(read_rows(killed))
    deals = f"1-{len(before) + 10}"
    assert run(*study(deals, 2000, killed)).json == run(*study(deals, 2000, whole)).json
    assert untimed(killed) == untimed(whole)
    assert list(read_rows(killed))[: len(before)] == before


def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(run, tmp_path, monkeypatch):
    here, there = tmp_path / "here", tmp_path / "there"
    deals, positions = "1-60", 2000
    run(*study(deals, positions, here))
    add, killed = StudyFolder.add, []

    def add_and_kill(folder, row):
        add(folder, row)
        if row.deal == 20:
            workers[0].kill()
            killed.append(count_rows(there))

    monkeypatch.setattr(StudyFolder, "add", add_and_kill)
    with loopback_cluster(tmp_path) as (scheduler, workers):
        assert run(*study(deals, positions, there, "--scheduler", scheduler)).status == 0
    assert killed == [20]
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
