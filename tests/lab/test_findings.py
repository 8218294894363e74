import lzma
import re
from collections import Counter

import pytest
from matplotlib.image import imread

from lab.findings import million
from lab.findings.__main__ import main
from lab.findings.experiments import (
    DEAD,
    EXPERIMENTS,
    GAMES,
    MILLION,
    MODELS,
    SET_UP_DEALS,
    SLIP_DEALS,
    STUDENTS,
    VARIANT_DEALS,
    VARIANTS,
    deals,
)
from lab.findings.kept import FINDINGS, LETTERS, WHOLE_ROWS, kept
from lab.findings.set_ups import ceiling
from lab.findings.tables import gain, one_half, share, student, tables, wins
from little_spider.rules import replay
from little_spider.study import paired_interval, read_rows, run_here, wilson_interval
from tests.sampling import by_effort
from tests.shared import ROOT

PAGE = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def results():
    return kept()


def test_the_page_has_the_tables_that_the_kept_results_give_and_no_other(results):
    assert re.findall(r"^\|.*(?:\n\|.*)*", PAGE, re.MULTILINE) == tables(results)


def test_the_figures_in_the_pages_text_are_those_of_the_kept_results(results):
    def won(name, among=None):
        return len(wins(results[name], among)) / len(among or results[name])

    best, careful = results["best-of-48"], Counter(results[MILLION].values())
    usual, weighed = wins(results["careful"], best), wins(results["weighing"])
    gap = won("best-of-48") - won("careful", best)
    _, most = paired_interval(len(weighed - usual), len(usual - weighed), len(best))
    text = " ".join(PAGE.split())
    for words in (
        f"{won(MILLION):.1%} of deals can be won",
        f"wins {won('careful-trained-3000'):.1%} without",
        f"only {won('plain'):.1%} can be won",
        f"{careful['winnable'] / (careful.total() - careful[DEAD]):.0%} of those deals",
        f"closes {(won('weighing') - won('careful', best)) / gap:.0%} of the gap",
        f"at most {most / gap:.0%}",
        f"leaves any undecided: {Counter(results['weighing'].values())['unknown']},",
        f"classic deals, {won('classic', results['classic-trained-3000']):.1%} can be won",
        f"half at about {float(f'{one_half(results, 0):.2g}'):,.0f} positions",
        f"three slips at about {float(f'{one_half(results, 3):.2g}'):,.0f}.",
        f"the student {SLIP_DEALS},",
    ):
        assert words in text
    assert [name for name in results if "unknown" in results[name].values()] == ["weighing"]
    assert max(won("careful-random"), won("careful-greedy")) < 0.001
    assert won("careful-plain-1000") < won("careful-trained-100")
    for tip in ("hurries", "stacks-anyhow"):
        assert won("careful-plain-1000") > 2 * won(f"careful-plain-1000-{tip}")


def test_every_experiment_is_kept_in_full(results):
    assert list(results) == [*EXPERIMENTS, MILLION]
    assert len(results[MILLION]) == 1_000_000
    assert all(list(outcomes) == list(deals(len(outcomes))) for outcomes in results.values())
    assert [len(results[game]) for game in GAMES] == [count for _, count in GAMES.values()]
    assert len(results["best-of-48"]) == len(results["weighing"]) == SET_UP_DEALS
    students = {f"careful-{name}" for name in STUDENTS.values()}
    assert {len(results[name]) for name in students} == {SLIP_DEALS}
    assert min(len(results[name]) for name in results.keys() - students - set(VARIANTS)) == 2000
    assert {len(results[name]) for name in VARIANTS} == {VARIANT_DEALS}


def test_what_is_kept_stays_small():
    assert sum(path.stat().st_size for path in FINDINGS.rglob("*") if path.is_file()) < 2_000_000


@pytest.mark.parametrize("game", GAMES)
def test_every_stored_win_replays(results, game):
    rows = list(read_rows(FINDINGS / game))
    assert len(rows) == WHOLE_ROWS >= 2000
    won = [row for row in rows if row.moves]
    assert {row.deal for row in won} == wins(results[game], deals(WHOLE_ROWS))
    assert all(replay(row.start(), row.moves).is_won for row in won[:: by_effort(20, 1)])


def test_no_model_won_a_deal_that_the_solver_proved_lost(results):
    for game, models in MODELS.items():
        for model in models:
            games = results[f"{game}-{model}"]
            verdicts = {results[game][number] for number in games if games[number] != "lost"}
            assert verdicts <= {"winnable", "unknown"}


@pytest.mark.parametrize("dealer", ["plain", "order-only", "colour-only", "careful", "weighing"])
def test_no_dealer_wins_a_deal_that_is_lost_in_every_set_up(results, dealer):
    best = results["best-of-48"]
    assert "unwinnable" not in {best[number] for number in wins(results[dealer], best)}


@pytest.mark.parametrize(("rules", "game"), VARIANTS.items())
def test_no_deal_is_won_under_the_stricter_rules_and_lost_under_the_freer(results, rules, game):
    stricter, freer = (rules, game) if "no-wrap" in rules else (game, rules)
    won = wins(results[stricter], results[rules])
    assert {results[freer][number] for number in won} <= {"winnable", "unknown"}


def test_the_long_study_retries_what_is_undecided_and_goes_on_where_it_stopped(
    results, tmp_path, capsys
):
    words = ["--run", str(tmp_path), "--positions", "300", "--out", str(tmp_path)]
    for count in (2, 5):
        million.main([*words, "--deals", str(count)])
    letters = lzma.decompress((tmp_path / "million.txt.xz").read_bytes()).decode()
    assert letters == "".join(LETTERS[results[MILLION][number]] for number in deals(5))
    assert re.search(r"undecided: [1-9] at first, and 0 at", capsys.readouterr().out)


def test_the_careful_dealer_has_a_closing_card_as_often_as_the_ceiling_allows(results):
    count = Counter(results[MILLION].values())
    low, high = wilson_interval(count.total() - count[DEAD], count.total())
    assert low < ceiling() < high


def test_the_commands_make_the_kept_results_again(results, tmp_path, capsys, monkeypatch):
    def in_this_process(subjects, trial, jobs):
        """Each model would otherwise start a process for its two games."""
        yield from map(trial.run, subjects)

    monkeypatch.setattr("lab.findings.solving.run_here", by_effort(in_this_process, run_here))
    main(["--run", str(tmp_path / "runs"), "--deals", "2", "--out", str(tmp_path)])
    again = kept(tmp_path)
    assert capsys.readouterr().out.strip() == "\n\n".join(tables(again))
    assert imread(tmp_path / "players.png").std() > 0.05
    del again["weighing"]  # It was fitted to two deals.
    assert again == {name: {n: results[name][n] for n in deals(2)} for name in again}


def test_a_win_counts_where_its_slips_are_allowed_and_one_half_is_interpolated():
    games = {
        f"careful-{name}": {1: "won", 2: "3", 3: "10", 4: "lost"} for name in STUDENTS.values()
    }
    games[f"careful-{STUDENTS[10]}"] = {1: "won", 2: "lost", 3: "lost", 4: "lost"}
    assert [len(wins(student(games, 30, slips))) for slips in (0, 2, 3, 10)] == [1, 1, 2, 3]
    assert one_half(games, 2) is None
    assert one_half(games, 10) == pytest.approx((10 * 30) ** 0.5)


def test_a_share_has_half_the_width_of_its_interval():
    # Wilson's interval for 50 of 100 is from 40.4% to 59.6%.
    assert share({n: "won" if n % 2 else "lost" for n in range(100)}) == "50.0% ±9.6"


def test_a_gain_is_measured_on_the_same_deals():
    # With one more of each kind, 2 and 1 of 6 differ: a standard error of 28.1 points.
    first = {1: "won", 2: "won", 3: "lost", 4: "lost", 5: "won"}
    second = {1: "lost", 2: "won", 3: "lost", 4: "lost"}
    assert gain(first, second) == "+25.0 ±55.0"
    assert gain(second, first) == "\N{MINUS SIGN}25.0 ±55.0"
