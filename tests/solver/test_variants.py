"""Every combination of variants, held against brute force."""

from collections import Counter
from dataclasses import replace

import pytest

from little_spider import deal, solve
from little_spider.players import model, play_game
from little_spider.rules import replay, rule_set
from little_spider.solver import layout
from tests.rules.games import board
from tests.solver.naive import ALL_RULES, can_be_won, cramped_position, small_position
from tests.solver.test_verdicts import PLENTY, assert_agrees, search

VARIED = [name for name in ALL_RULES if "+" in name]


@pytest.mark.parametrize("name", VARIED)
def test_each_search_agrees_with_brute_force(name):
    rules, outcomes = rule_set(name), Counter()
    small = [p for p in map(small_position, range(150)) if p.rules.has_stock == rules.has_stock]
    for seed, start in enumerate([*small, *map(cramped_position, range(12))]):
        position = replace(start, rules=rules)
        if (is_won := can_be_won(position, limit=100)) is None:
            continue
        outcomes[is_won] += 1
        assert_agrees(position, solve(position, positions=PLENTY, shorten=False), is_won)
        assert_agrees(position, search(position, layout.FORWARD, seed % 5), is_won)
        if is_won:
            assert search(position, layout.RELAXED, positions=5000).verdict != "unwinnable"
        if start in small:  # A whole pack has too many endings to try.
            assert_agrees(position, search(position, layout.BACKWARD, seed % 5), is_won)
    assert outcomes[True] >= 20
    assert outcomes[False] >= 3


@pytest.mark.parametrize("name", VARIED)
def test_a_model_makes_only_the_moves_of_the_variant(name):
    played = play_game(model("plain-30"), deal(51, name))
    assert len(played.moves) > 5
    assert played.reason in (None, "gave up", "no move left")


@pytest.mark.parametrize("name", VARIED)
def test_a_whole_deal_is_won(name):
    start = deal(51, name)
    assert replay(start, solve(start, positions=300_000, shorten=False).moves).is_won


def test_no_closing_card_is_needed_where_empty_piles_may_be_filled():
    position = board("AS JH AC KD", {1: "QH KH"})
    assert solve(position).reason == "no_closing_card"
    generous = replace(position, rules=rule_set("open+fill"))
    assert len(solve(generous).moves) == 3
    assert play_game(model("trained-100"), generous).won


def test_a_win_that_needs_ranks_to_wrap_is_lost_without():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert solve(position).verdict == "winnable"
    assert solve(replace(position, rules=rule_set("open+no-wrap"))).verdict == "unwinnable"
