"""Each way of reaching a verdict, held against brute force."""

from collections import Counter
from dataclasses import fields, replace

import pytest

from little_spider import analyse, deal, parse_board, solve
from little_spider.content import puzzles
from little_spider.rules import RuleSet, closing_cards, has_no_closing_card, replay, rule_set
from little_spider.rules.cards import COLOURS, SUITS, base_of, suit_from
from little_spider.solver import engine, layout, warm_up
from little_spider.solver.problem import DECIDING, Problem, Readout
from little_spider.solver.proved import fewest_moves
from little_spider.solver.solving import DEFAULT_MEMORY
from tests.rules.games import board, notation
from tests.solver.naive import can_be_won, colours_open, one_suit_left, small_position

PLENTY = 5_000_000


@pytest.fixture(scope="module")
def truths():
    positions = [*map(small_position, range(2000)), *map(one_suit_left, range(300))]
    truths = {position: can_be_won(position) for position in positions}
    kinds = Counter((p.rules.name, bool(p.stock), won) for p, won in truths.items())
    assert len(kinds) == 6
    assert min(kinds.values()) > 60
    return truths


@pytest.fixture(scope="module")
def truths_with_colours_open():
    tried = {position: can_be_won(position, 1000) for position in map(colours_open, range(400))}
    truths = {position: is_won for position, is_won in tried.items() if is_won is not None}
    assert not any(position.aces for position in truths)
    kinds = Counter((bool(p.stock), won) for p, won in truths.items() if len(colours(p)) == 2)
    assert len(kinds) == 4
    assert min(kinds.values()) > 5
    return truths


def colours(position):
    """Those that the next move can fix."""
    return {position.play(move).aces for move in position.legal_moves()} - {None}


def search(position, direction, seed=0, positions=PLENTY):
    """The result of one kind of search, with no glance for a closing card first."""
    warm_up()
    problem = Problem(position, positions, DEFAULT_MEMORY)
    return problem.result(Readout.read(engine.run(DECIDING, problem.deciding(seed, direction))))


def assert_agrees(position, result, is_won):
    assert result.verdict == ("winnable" if is_won else "unwinnable"), position
    assert replay(position, result.moves).is_won == is_won
    assert (result.reason is None) == is_won


def test_the_solver_agrees_with_brute_force(truths):
    for position, is_won in truths.items():
        assert_agrees(position, solve(position, positions=PLENTY), is_won)


def test_the_solver_agrees_with_brute_force_while_the_colours_are_open(truths_with_colours_open):
    for position, is_won in truths_with_colours_open.items():
        assert_agrees(position, solve(position, positions=PLENTY, shorten=False), is_won)


def test_the_forward_search_alone_agrees_in_every_style(truths, truths_with_colours_open):
    for n, (position, is_won) in enumerate((truths | truths_with_colours_open).items()):
        result = search(position, layout.FORWARD, seed=n % 5)
        assert_agrees(position, result, is_won)
        assert is_won or result.reason == "forward_search"


def test_the_backward_search_alone_agrees_in_every_style(truths):
    for n, (position, is_won) in enumerate(truths.items()):
        if not position.stock:
            result = search(position, layout.BACKWARD, seed=n % 5)
            assert_agrees(position, result, is_won)
            assert is_won or result.reason == "backward_search"


@pytest.mark.parametrize("direction", [layout.RELAXED_FORWARD, layout.RELAXED_BACKWARD])
def test_a_relaxed_search_alone_proves_most_losses_and_nothing_else(truths, direction):
    verdicts = Counter(
        (is_won, (result := search(position, direction)).verdict, result.reason)
        for position, is_won in truths.items()
        if not position.stock and all(position.foundations)
    )
    proved, missed = (False, "unwinnable", "relaxed_search"), (False, "unknown", None)
    assert verdicts.keys() - {missed} == {(True, "unknown", None), proved}
    assert verdicts[proved] > 4 * verdicts[missed]


def test_no_relaxed_search_is_made_where_empty_piles_are_filled():
    position = replace(board("AS JH AC KD", {1: "QH KH"}), rules=rule_set("open+fill"))
    assert search(position, layout.RELAXED).verdict == "winnable"


def test_no_game_without_a_closing_card_is_won(truths):
    outcomes = [is_won for position, is_won in truths.items() if has_no_closing_card(position)]
    assert len(outcomes) > 100
    assert not any(outcomes)


def test_a_loss_is_put_down_to_the_closing_card_just_when_there_is_none(truths):
    for position in truths:
        is_named = solve(position, positions=PLENTY, shorten=False).reason == "no_closing_card"
        assert is_named == (not position.stock and not closing_cards(position)), position


def test_the_two_searches_never_contradict_each_other_on_whole_deals():
    starts = filter(closing_cards, (deal(number, dealer="careful") for number in range(1, 101)))
    ways = layout.FORWARD, layout.BACKWARD
    pairs = Counter(
        tuple(search(s, way, positions=100_000).verdict for way in ways) for s in starts
    )
    assert pairs["winnable", "winnable"] > 50
    assert not pairs["winnable", "unwinnable"] + pairs["unwinnable", "winnable"]


@pytest.mark.parametrize("number", [21, 25, 46, 96, 123])
def test_deals_that_are_soon_stuck_are_lost(number):
    assert not can_be_won(deal(number))
    assert solve(deal(number)).verdict == "unwinnable"


def test_a_card_is_kept_back_where_sending_it_home_loses():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert notation(solve(position).moves) == ["51", "1f", "1f"]


def test_a_won_position_needs_no_moves():
    result = solve(board("AS KH AC KD", {}))
    assert (result.verdict, result.moves, result.reason) == ("winnable", (), None)


def test_rule_sets_differ_only_in_the_facts_that_the_proofs_were_argued_for():
    """Before a fact is added here, go through each argument that `solver/problem.py` points to."""
    argued = {"has_stock", "keeps_lower_row_limit", "fills_empty_piles", "wraps", "frees_lower_row"}
    assert {field.name for field in fields(RuleSet)} == {"name", *argued}


def test_a_position_with_more_ways_to_start_than_the_kernels_take_is_never_called_lost():
    """No board text gives it: the open rules, with the base cards still in a pile."""
    verdicts = set()
    for aces in COLOURS:
        pile = tuple(card for suit in SUITS for card in suit_from(base_of(suit, aces)))[::-1]
        position = replace(deal(1), foundations=((),) * 4, piles=(pile, *[()] * 7))
        assert can_be_won(position)
        verdicts.add(solve(position, positions=20_000).verdict)
    assert verdicts == {"winnable", "unknown"}


def test_an_analysis_has_brute_forces_verdict_on_every_move():
    verdicts = Counter()
    for position in map(small_position, range(150)):
        if sum(map(len, position.piles)) + len(position.stock) > 7:
            continue
        found = analyse(position)
        assert found == {
            str(move): "winnable" if can_be_won(position.play(move)) else "unwinnable"
            for move in position.legal_moves()
        }
        verdicts[len(set(found.values()))] += 1
    assert verdicts[2] > 10


def test_shortening_finds_the_shortest_win_of_a_small_board():
    """So its count of the moves that are sure to be needed is never too high."""
    for puzzle in [it for it in puzzles().values() if it.keep is None][::40]:
        start = parse_board(puzzle.board)
        assert len(solve(start, positions=200_000).moves) == fewest_moves(start)
