"""The lab's experiments on the choices of a deal."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import hypergeom

from lab.findings.dealer import FEATURES, HEIGHT, WeighingDealer, logistic_weights
from lab.findings.set_ups import (
    OPEN,
    best_of_all,
    careful_of_colour,
    careful_of_order,
    ceiling,
    dealt_by,
    with_closing_card,
)
from little_spider import deal, solve
from little_spider.rules import SET_UPS, closing_cards
from little_spider.rules.dealers import careful, plain
from little_spider.rules.dealing import lay_out
from little_spider.rules.deals import pack
from little_spider.study import StudySettings, read_rows

SETTINGS = StudySettings("open", positions=100_000)


def start(dealer, number):
    return lay_out(pack(number), OPEN, dealt_by(dealer, number))


def verdict(position):
    return solve(position, positions=SETTINGS.positions, shorten=False).verdict


def test_the_ceiling_is_the_chance_of_an_ace_or_a_king_in_eight_cards():
    assert float(ceiling()) == pytest.approx(hypergeom(52, 8, 8).sf(0))


def test_exactly_those_packs_can_have_a_closing_card_and_the_careful_dealer_keeps_one():
    for number in range(1, 201):
        is_early = any(card.rank in (1, 13) for card in pack(number)[:8])
        assert bool(with_closing_card(number)) is is_early
        assert bool(closing_cards(start(careful, number))) is is_early


def test_a_dealer_that_takes_care_of_one_choice_makes_the_other_plainly():
    numbers = range(1, 101)
    for number in numbers:
        colour = dealt_by(careful, number).aces
        assert start(careful_of_colour, number) == deal(number, aces=colour)
        assert dealt_by(careful_of_order, number).aces == dealt_by(plain, number).aces
    assert any(start(careful_of_order, number) != deal(number) for number in numbers)


def test_the_best_set_up_is_found_and_nothing_is_solved_after_a_win(tmp_path):
    known = {number: verdict(deal(number)) for number in range(1, 9)}
    expected = {
        n: "winnable" if "winnable" in (verdict(deal(f"{n}{s}")) for s in SET_UPS) else "unwinnable"
        for n in known
    }
    assert expected != known
    assert best_of_all(tmp_path, known, SETTINGS) == expected
    rows = list(read_rows(tmp_path))
    last = {row.deal: row for row in rows}
    assert all(row is last[row.deal] for row in rows if row.verdict == "winnable")
    assert best_of_all(tmp_path, known, SETTINGS) == expected
    assert list(read_rows(tmp_path)) == rows


def test_a_deal_with_an_undecided_set_up_is_not_called_lost(tmp_path):
    best = best_of_all(tmp_path, {51: "unknown"}, replace(SETTINGS, positions=1))
    assert best == {51: "unknown"}


def test_fitting_finds_the_weights_that_made_the_outcomes():
    chance, weights = np.random.default_rng(0), np.array([1.0, -0.5, 0.0])
    features = chance.normal(size=(20_000, 3))
    signs = np.where(chance.random(20_000) < 1 / (1 + np.exp(-features @ weights)), 1, -1)
    assert logistic_weights(features * signs[:, None]) == pytest.approx(weights, abs=0.06)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_weighing_dealer_follows_its_weights_but_never_gives_up_the_closing_card(sign):
    dealer = WeighingDealer(sign * (np.arange(FEATURES) < HEIGHT))

    def under_their_foundations(position):
        lower = zip(position.foundations, position.piles[4:], strict=True)
        return sum(card.suit == cards[0].suit for cards, pile in lower for card in pile)

    pairs = [(start(dealer, number), start(careful, number)) for number in range(1, 101)]
    assert all(bool(closing_cards(own)) == bool(closing_cards(usual)) for own, usual in pairs)
    more = sum(
        under_their_foundations(own) - under_their_foundations(usual) for own, usual in pairs
    )
    assert sign * more > 50
