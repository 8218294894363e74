from dataclasses import replace
from random import Random

import pytest
from lab.players import Player, play_game
from lab.players.field import PLAYERS, with_aces_chosen
from lab.players.playing import move_during_the_deal

from lab.catalogue import LEAST_WINS, row_of
from little_spider import deal
from little_spider.coach import catalogue
from little_spider.rules import RULE_SETS, Deal, replay
from little_spider.solver.proofs import has_no_closing_card
from tests.playing import catalogued
from tests.rules.games import board, notation


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_player_who_looks_further_wins_more_and_every_win_replays(rules):
    starts = [deal(number, rules) for number in list(catalogue(rules))[:30]]
    wins = []
    for positions in (10, 1000):
        lines = [(start, play_game(Player(positions), start)) for start in starts]
        wins.append(sum(replay(start, line).is_won for start, line in lines if line))
    assert wins[0] < wins[1] == sum(bool(line) for _, line in lines)


def test_a_player_who_hurries_loses_where_holding_back_wins():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert notation(play_game(Player(10), position)) == ["51", "1f", "1f"]
    assert play_game(Player(10, hurries=True), position) is None


@pytest.mark.parametrize("name", PLAYERS)
def test_no_player_sees_the_stock(name):
    for number in range(1, 15):
        start = deal(number, "classic").play(Deal())
        starts = start, replace(start, stock=start.stock[::-1])
        assert len({move_during_the_deal(PLAYERS[name], s, Random(number)) for s in starts}) == 1


def test_aces_are_chosen_to_leave_a_closing_card():
    for number in range(1, 100):
        is_possible = any(not has_no_closing_card(deal(number, aces=a)) for a in ("red", "black"))
        assert has_no_closing_card(with_aces_chosen(number)) != is_possible


@pytest.mark.parametrize("grade", LEAST_WINS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_catalogues_command_gives_the_shipped_grades(rules, grade):
    number, _ = catalogued(rules, grade=grade)
    assert row_of(rules, 300_000, int(number)).split("\t")[:2] == [number, grade]
