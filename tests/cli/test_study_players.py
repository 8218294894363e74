"""The study command with players: the shipped models, and a user's own."""

import json
import subprocess
from dataclasses import replace

import psutil
import pytest

from little_spider import deal, solve
from little_spider.players import model, play_game
from little_spider.study import paired_interval, read_rows, wilson_interval
from tests.cluster import loopback_cluster
from tests.processes import command, running, wait_until
from tests.sampling import by_effort

MODULE = """
import os, sys, time
from pathlib import Path
from little_spider.players import model

good = model("trained-100")
not_a_function = 3

def logs(seen):
    if not seen.history:
        print("a new game", sys.stdin.read())
        with open("games.log", "a") as log:
            print("game", file=log)
    return good(seen)

def raises(seen):
    raise RuntimeError('a "bug",\\nin two lines')

def typo(seen):
    return seen.optoins[0]

def deals_anyhow(seen):
    return seen.options[0] if seen.card else None

def cheats(seen):
    object.__setattr__(seen, "options", ("11",))
    return "11"

def never_ends(seen):
    if seen.history:
        return seen.history[-1][::-1]
    table = seen.position()
    return next(m for m in seen.options if m[::-1] in map(str, table.play(m).legal_moves()))

def crashes(seen):
    os._exit(1)

def hangs(seen):
    Path("hanging").write_text(str(os.getpid()))
    time.sleep(1000)

def crashes_on_some(seen):
    return crashes(seen) if seen.piles[0][0].colour == "red" and not seen.history else good(seen)
"""


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MODULE)
    (tmp_path / "broken.py").write_text("\nplay = plya")
    monkeypatch.chdir(tmp_path)


def study(deals, player, *more, out="out"):
    return ["study", "--deals", deals, "--player", player, "--out", out, "--jobs", 1, *more]


def games(player, starts, rules="open"):
    return [play_game(model(player), start, rules) for start in starts]


def careful(numbers):
    return [deal(number, dealer="careful") for number in numbers]


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_a_model_wins_in_a_study_what_it_wins_alone(run, tmp_path, rules):
    outcome = run(*study("1-10", "trained-100", "--rules", rules, "--verify", "--json"))
    alone = games("trained-100", range(1, 11), rules)
    won = sum(game.won for game in alone)
    assert 0 < won < 10
    interval = list(wilson_interval(won, 10))
    figures = {"deals": 10, "won": won, "interval": interval, "faults": 0}
    assert outcome.json == figures | {"dealer": "player" if rules == "open" else None}
    assert [(row.moves, row.set_up, row.reason) for row in read_rows(tmp_path / "out")] == [
        (game.moves, str(game.set_up or ""), game.reason or "") for game in alone
    ]


def test_a_users_player_may_print_and_read_and_never_plays_a_deal_twice(run, tmp_path):
    run(*study("2-4", "mine:logs"))
    outcome = run(*study("1-6", "mine:logs", "--json"))
    assert outcome.json["won"] == sum(game.won for game in games("trained-100", range(1, 7)))
    assert "reused: 3. Games played now: 3." in outcome.err
    assert "reused: 6. Games played now: none." in run(*study("1-6", "mine:logs")).err
    assert (tmp_path / "games.log").read_text() == "game\n" * 6


GIVES_UP_LATE = """
import helper
def choose(seen):
    return seen.options[0] if len(seen.history) < helper.turns() else None
"""


def test_a_player_that_has_changed_plays_again_and_is_never_mixed_with_the_old(run, tmp_path):
    def lengths(deals):
        run(*study(deals, "late:choose", "--dealer", "careful"))
        return [len(row.moves) for row in read_rows(tmp_path / "out")]

    (tmp_path / "late.py").write_text(GIVES_UP_LATE)
    (tmp_path / "helper.py").write_text("def turns(): return 1")
    assert lengths("2-3") == [1, 1]
    (tmp_path / "helper.py").write_text("def turns(): return 2")
    assert lengths("2") == [2, 1]
    assert "more than one program" in run("study", "--out", "out").err
    assert lengths("2-3") == [2, 2]
    assert run("study", "--out", "out", "--json").json["deals"] == 2


def test_a_models_slips_are_in_its_rows_and_its_summary(run, tmp_path):
    figures = run(*study("2-3", "student-30-slips-3", "--verify", "--json")).json
    alone = games("student-30-slips-3", range(2, 4))
    assert [row.slips for row in read_rows(tmp_path / "out")] == [it.slips for it in alone]
    slips = sorted(it.slips for it in alone if it.won)
    assert figures["wins_by_slips"] == [slips.count(n) for n in range(slips[-1] + 1)]


@pytest.mark.parametrize(
    ("player", "options", "reason"),
    [
        ("raises", "", 'raised RuntimeError: a "bug",?in two lines'),
        ("cheats", "", "illegal move: 11"),
        ("never_ends", "--time 1h", "never ended: stopped after 5000 moves"),
        ("crashes", "", "ended its process"),
        ("hangs", "--time 0.1", "never ended: stopped after 0.1 s"),
    ],
)
def test_a_faulty_player_loses_the_game_and_the_study_goes_on(
    run, tmp_path, player, options, reason
):
    outcome = run(*study("1,2", f"mine:{player}", "--dealer", "plain", *options.split()))
    assert outcome.status == 1
    assert f"fault of the player's: 2. The first is Deal 1: {reason}" in outcome.out
    assert f"2 lost: {reason.partition(':')[0]}" in outcome.out
    assert [(row.verdict, row.reason) for row in read_rows(tmp_path / "out")] == [
        ("lost", reason)
    ] * 2


def test_a_typo_shows_its_traceback_once_in_each_run_and_is_a_failure(run):
    first, again = (run(*study("1-3", "mine:typo", "--json")) for _ in range(2))
    assert first.err.count("Traceback") == again.err.count("Traceback") == 1
    assert "in typo\n    return seen.optoins[0]" in first.err
    for outcome in (first, again):
        assert (outcome.status, json.loads(outcome.out)["faults"]) == (1, 3)


def test_a_crash_costs_only_its_own_game(run, tmp_path):
    assert run(*study("1-4", "mine:crashes_on_some", "--dealer", "careful")).status == 0
    starts = careful(range(1, 5))
    expected = [
        "ended its process" if start.piles[0][0].colour == "red" else game.reason or ""
        for start, game in zip(starts, games("trained-100", starts), strict=True)
    ]
    assert "" in expected[expected.index("ended its process") :]
    assert [row.reason for row in read_rows(tmp_path / "out")] == expected


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("missing:play", "No module named 'missing'"),
        ("mine:missing", "no attribute 'missing'"),
        ("mine:not_a_function", "not a function"),
        ("broken:play", "on line 2 of"),
        ("./mine.py:good", "not module:callable"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_named_and_loses_nothing(run, tmp_path, player, cause):
    outcome = run(*study("1-3", player))
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert list(read_rows(tmp_path / "out")) == []


def test_a_player_that_hangs_does_not_outlive_a_killed_study(tmp_path):
    sign = tmp_path / "hanging"
    with running(command(*study("1", "mine:hangs", "--time", "1h"))):
        player = psutil.Process(int(wait_until(lambda: sign.exists() and sign.read_text())))

    def has_ended():
        try:
            return player.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended)


def test_two_players_are_compared_on_the_same_deals(run):
    options = "--against", "trained-100", "--dealer", "careful"
    figures = run(*study("1-10", "trained-10", *options, "--json")).json
    first, second = (
        {n for n, game in enumerate(games(player, careful(range(1, 11)))) if game.won}
        for player in ("trained-10", "trained-100")
    )
    assert len(first) < len(second)
    assert (figures["won"], figures["against"]["won"]) == (len(first), len(second))
    assert figures["difference"] == (len(first) - len(second)) / 10
    interval = paired_interval(len(first - second), len(second - first), 10)
    assert figures["difference_interval"] == list(interval)
    words = f"trained-10 less trained-100 is {100 * figures['difference']:+.1f} points"
    assert words in run("study", "--out", "out").out
    assert figures["dealt_differently"] == 0


def test_a_comparison_with_stored_games_says_how_many_were_dealt_differently(run):
    run(*study("1-6", "trained-10"))
    outcome = run(*study("1-6", "trained-10", "--against", "mine:deals_anyhow"))
    count = sum(start != deal(number) for number, start in enumerate(careful(range(1, 7)), 1))
    assert "On the same 6 deals" in outcome.out
    assert f"They dealt {count} of these differently" in outcome.out


@pytest.mark.parametrize("rules", by_effort(["open+no-wrap"], ["open", "open+no-wrap"]))
def test_the_share_of_winnable_deals_leaves_out_those_that_nobody_could_win(run, rules):
    words = study("1-12", "trained-10", "--rules", rules, "--winnable", "--positions", "30k")
    figures = run(*words, "--verify", "--json").json
    starts = [deal(number, rules, dealer="careful") for number in range(1, 13)]
    verdicts = [
        "winnable" if game.won else solve(start, positions=30_000, shorten=False).verdict
        for start, game in zip(starts, games("trained-10", starts), strict=True)
    ]
    known, unknown, won = verdicts.count("winnable"), verdicts.count("unknown"), figures["won"]
    assert won < known < 12
    interval = [wilson_interval(won, known + unknown)[0], wilson_interval(won, known)[1]]
    expected = {"deals": known, "won": won, "unknown": unknown, "interval": interval}
    assert figures["winnable"] == expected
    assert f"it won {won} of {known}" in run(*words).out


def test_players_with_no_deal_in_common_are_not_compared(run):
    run(*study("1", "mine:raises"))
    run(*study("2", "mine:cheats"))
    assert run("study", "--out", "out").out.endswith("They played no deal in common.\n")


def test_players_on_a_cluster_give_the_rows_of_a_local_run(run, tmp_path):
    words = "1-2", "mine:crashes_on_some", "--against", "greedy", "--dealer", "careful"
    local = run(*study(*words, out="here"))
    with loopback_cluster(tmp_path, workers=1, stdout=subprocess.DEVNULL) as (scheduler, _):
        assert run(*study(*words, "--scheduler", scheduler, out="there")).out == local.out
        unknown = run(*study("1", "missing:play", "--scheduler", scheduler))
    here, there = (
        [replace(row, seconds=0) for row in read_rows(tmp_path / name)]
        for name in ("here", "there")
    )
    assert (len(there), there) == (4, here)
    assert (unknown.status, "cannot be loaded" in unknown.err) == (2, True)
