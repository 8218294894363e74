"""Each experiment, by name: which deals it takes, and how it comes to a result for each."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lab.findings.dealer import FITTING_DEALS, fitted
from lab.findings.set_ups import best_of_all, careful_of_colour, careful_of_order, dealt_by
from lab.findings.solving import named, run_study
from little_spider.rules.dealing import Dealer
from little_spider.solver.problem import NO_CLOSING_CARD
from little_spider.study import ResultRow, Selection, StudySettings
from little_spider.study.rows import WON

Results = dict[int, str]  # by deal: a verdict, a player's result, DEAD, or a win's slips in digits
DEAD = "dead"  # unwinnable for want of a closing card

# No deal from here to 2,000,000 played a part in training, tuning or fitting.
FIRST_DEAL = 1_000_001
SET_UP_DEALS = 5000
MODEL_DEALS = 2000
BEST_MODEL_DEALS = 10_000

OPEN = StudySettings("open", positions=2_000_000)
CAREFUL = replace(OPEN, dealer="careful")
# A hard deal is hard in most of its set-ups, so each gets less.
EVERY_SET_UP = StudySettings("open", positions=200_000)
CLASSIC = StudySettings("classic", positions=1_000_000)
GAMES = {"careful": (CAREFUL, 10_000), "plain": (OPEN, 100_000), "classic": (CLASSIC, 30_000)}
MILLION = "million"  # the careful deals' long study, which has a command of its own
# Each variant, with the game that it is compared with.
VARIANTS = {
    "open+free-lower-row": "careful",
    "open+no-wrap": "careful",
    "open+fill": "careful",
    "classic+free-lower-row": "classic",
    "classic+fill": "classic",
}
VARIANT_DEALS, VARIANT_POSITIONS = 1000, 200_000
DEALERS = {"colour-only": careful_of_colour, "order-only": careful_of_order}

BOUNDS = {"plain": (30, 100, 300, 1000), "trained": (30, 100, 300, 1000, 3000)}
BEST_MODEL = "trained-3000"
USUAL_MODEL = "plain-1000"
HABITS = "hurries", "stacks-anyhow", "ignores-closing-card"
BY_SKILL = "random", "greedy", *(f"{kind}-{n}" for kind in BOUNDS for n in BOUNDS[kind])
# A game goes the same way whatever the allowance, until that is used up. So one game with the
# largest allowance gives the result with each of the smaller ones.
LOOKS, SLIPS, SLIP_DEALS = (10, 30, 100, 300, 1000, 3000), (0, 1, 2, 3, 5, 10), 600
STUDENTS = {positions: f"student-{positions}-slips-{SLIPS[-1]}" for positions in LOOKS}
MODELS = {
    "careful": (*BY_SKILL, *(f"{USUAL_MODEL}-{habit}" for habit in HABITS), *STUDENTS.values()),
    "classic": ("trained-100", BEST_MODEL),
}


def deals(count: int) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + count)


def solved(game: str, folder: Path, at_most: int) -> Results:
    settings, count = GAMES[game]
    return results_of(run_study(folder, Selection((deals(min(count, at_most)),)), settings))


def varied(rules: str, folder: Path, at_most: int) -> Results:
    settings = replace(GAMES[VARIANTS[rules]][0], rules=rules, positions=VARIANT_POSITIONS)
    return results_of(run_study(folder, Selection((deals(min(VARIANT_DEALS, at_most)),)), settings))


def dealt(dealer: Dealer, folder: Path, at_most: int) -> Results:
    set_ups = ((number, dealt_by(dealer, number)) for number in deals(min(SET_UP_DEALS, at_most)))
    return results_of(run_study(folder, named(set_ups), OPEN))


def weighed(folder: Path, at_most: int) -> Results:
    return dealt(fitted(folder.with_name("fitting"), FITTING_DEALS[:at_most]), folder, at_most)


def with_hindsight(folder: Path, at_most: int) -> Results:
    careful = solved("careful", folder.with_name("careful"), min(SET_UP_DEALS, at_most))
    return best_of_all(folder, careful, EVERY_SET_UP)


def played(game: str, model: str, folder: Path, at_most: int) -> Results:
    count = BEST_MODEL_DEALS if (game, model) == ("careful", BEST_MODEL) else MODEL_DEALS
    count = SLIP_DEALS if model in STUDENTS.values() else count
    selection = Selection((deals(min(count, at_most)),), players=(model,))
    # A model's thinking is bounded in positions, so it needs no clock.
    return results_of(run_study(folder, selection, replace(GAMES[game][0], positions=None)))


def results_of(rows: Iterable[ResultRow]) -> Results:
    return {row.deal: _result(row) for row in rows}


def _result(row: ResultRow) -> str:
    if row.verdict == WON and row.slips:
        return str(row.slips)
    return DEAD if row.reason == NO_CLOSING_CARD else row.verdict


EXPERIMENTS: dict[str, Callable[[Path, int], Results]] = {
    **{game: partial(solved, game) for game in GAMES},
    **{name: partial(dealt, dealer) for name, dealer in DEALERS.items()},
    "weighing": weighed,
    "best-of-48": with_hindsight,
    **{
        f"{game}-{model}": partial(played, game, model)
        for game, models in MODELS.items()
        for model in models
    },
    **{rules: partial(varied, rules) for rules in VARIANTS},
}
