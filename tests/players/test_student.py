"""The kernels' counts are the principles, and a model's quick game is its real one."""

from dataclasses import replace

import pytest

from little_spider import deal
from little_spider.players import Observation, model, play_game
from little_spider.players.models import PLAIN, STUDENT, Model, playable_root
from little_spider.rules import has_no_closing_card
from little_spider.rules.steps import legal_steps
from little_spider.solver import layout
from little_spider.solver.packing import unpack_line
from little_spider.strategy import PRINCIPLES, breaks
from little_spider.strategy.principles import FEW_CARDS
from tests.sampling import by_effort

COUNTS = {it.name: it.count for it in PRINCIPLES} | {"breaks": lambda it: len(breaks(it))}
BEYOND_NOISE = 4


@pytest.fixture(scope="module")
def choices():
    """Positions from all stages of real games, each with those that its one-way moves lead to."""
    found = []
    for rules in ("open", "classic", "open+no-wrap", "open+fill+free-lower-row"):
        for number in (2, 12, 37, 51):
            position = deal(number, rules)
            for n, made in enumerate(play_game(model("student-30"), position).moves):
                position = position.play(made)
                if n % by_effort(7, 3) or position.stock or not all(position.foundations):
                    continue
                after = {it.move: it.after for it in legal_steps(position) if it.is_final}
                after = {move: it for move, it in after.items() if not has_no_closing_card(it)}
                if len(after) > 1:
                    found.append((position, after))
    return found


def test_the_kernels_count_what_the_principles_and_the_plain_model_name():
    assert set(layout.COUNTS) == {*STUDENT, *PLAIN}
    assert layout.FEW_CARDS == FEW_CARDS


@pytest.mark.parametrize("name", COUNTS)
def test_a_model_with_one_weight_takes_the_move_with_the_least_or_most_of_its_count(name, choices):
    telling = 0
    for position, after in choices:
        counts = {move: COUNTS[name](it) for move, it in after.items()}
        telling += len(set(counts.values())) > 1
        for sign, best in ((1, min), (-1, max)):
            chosen = Model(1, weights={name: sign * BEYOND_NOISE})(Observation.of(position))
            assert counts[chosen] == best(counts.values()), position
    assert telling >= 5


def test_the_student_wins_far_more_careful_deals_than_the_plain_model():
    roots = [playable_root(deal(number, dealer="careful")) for number in range(1, 201)]
    student, plain = (
        sum(model(name).play_out(root).outcome == layout.WON for root in roots if root)
        for name in ("student-100", "plain-100")
    )
    assert student >= 0.15 * len(roots) > 4 * plain


@pytest.mark.parametrize("name", ["plain-30", "student-100", "student-30-hurries"])
def test_a_game_in_the_kernels_is_the_game_that_the_model_plays(name):
    for number in (2, 12, 37, 51):
        start, player = deal(number, dealer="careful"), replace(model(name), seed=number)
        root = playable_root(start)
        answer, played = player.play_out(root), play_game(player, start)
        moves, _ = unpack_line(start, root.bases, answer.line)
        assert (answer.outcome == layout.WON) == played.won
        assert tuple(map(str, moves)) == played.moves[: None if played.won else len(moves)]
