import zlib
from dataclasses import replace

import pytest

from little_spider import deal
from little_spider.content import catalogue
from little_spider.players import Observation, model, models, play_game
from little_spider.players.fair import fair_move
from little_spider.rules import RULE_SETS, Deal, find_deal, replay
from tests.rules.games import board, random_game
from tests.sampling import by_effort

MODELS = [
    "random",
    "greedy",
    "plain-30",
    "trained-30",
    "plain-30-hurries",
    "plain-30-stacks-anyhow",
    "plain-30-ignores-closing-card",
]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_player_who_looks_further_wins_more_and_every_win_replays(rules):
    starts = [deal(number, rules) for number in list(catalogue(rules))[: by_effort(6, 30)]]
    wins = []
    for name in ("plain-10", "plain-1000", "trained-1000"):
        games = [play_game(model(name), start) for start in starts]
        for start, played in zip(starts, games, strict=True):
            assert replay(start, played.moves).is_won == played.won
        wins.append(sum(played.won for played in games))
    assert wins[0] < wins[1] < wins[2]


def test_a_player_who_hurries_loses_where_holding_back_wins():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert play_game(model("plain-10"), position).moves == ("51", "1f", "1f")
    assert not play_game(model("plain-10-hurries"), position).won


@pytest.mark.parametrize("name", MODELS)
def test_no_model_sees_the_stock(name):
    for number in range(1, 15):
        start = deal(number, "classic").play(Deal())
        starts = start, replace(start, stock=start.stock[::-1])
        assert len({model(name)(Observation.of(s)) for s in starts}) == 1


def test_the_fair_move_does_not_depend_on_the_stock():
    for number in range(1, 30):
        for position in random_game(deal(number, "classic"), number, moves=8):
            if position.stock:
                assert fair_move(position) == fair_move(
                    replace(position, stock=position.stock[::-1])
                )


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("name", MODELS)
def test_a_model_breaks_no_rule_and_its_games_do_not_depend_on_each_other(name, rules):
    player, numbers = model(name), range(1, by_effort(3, 13))
    games = [play_game(player, number, rules) for number in numbers]
    assert {played.reason for played in games} <= {None, "gave up", "no move left"}
    assert games == [play_game(model(name), number, rules) for number in numbers]


def test_a_model_deals_as_the_careful_dealer_does():
    for number in range(1, 100):
        careful = find_deal(number, dealer="careful").set_up
        assert play_game(model("greedy"), number).set_up == careful


def test_the_random_model_makes_choices_of_its_own_and_gives_up_in_the_end(monkeypatch):
    games = [play_game(model("random"), number) for number in range(1, 60)]
    assert len({played.set_up for played in games}) > 24
    monkeypatch.setattr(models, "MAX_RANDOM_MOVES", 20)
    games = [play_game(model("random"), deal(name)) for name in list(catalogue("open"))[:30]]
    assert max(len(played.moves) for played in games) == 20


@pytest.mark.parametrize("name", ["random", "greedy", "student-30", "trained-30-hurries"])
def test_another_seed_is_another_game_and_seed_0_is_the_usual_one(name):
    games = [play_game(model(f"{name}-seed-{seed}"), deal(51)) for seed in range(4)]
    assert len(set(games)) > 1
    assert games[0] == play_game(model(name), deal(51))


def test_a_seed_and_slips_may_come_in_either_order():
    assert model("student-30-seed-2-slips-3") == model("student-30-slips-3-seed-2")
    assert model("student-30-seed-2-slips-3") != model("student-30-seed-3-slips-2")


def test_a_name_always_means_the_same_play():
    """The findings rest on it."""
    games = [
        play_game(model(name), number, rules).moves
        for name in MODELS
        for rules in RULE_SETS
        for number in (2, 51)
    ]
    assert zlib.crc32(repr(games).encode()) == 1831304711


@pytest.mark.parametrize(
    "name",
    [
        *("", "clever", "plain", "plain-0", "trained-1000001", "plain-1e3", "plain-10-slowly"),
        *("plain-10-seed", "plain-10-slips--1", "plain-10-seed-1-seed-2", "greedy-hurries"),
    ],
)
def test_a_name_that_is_no_model_is_refused_with_those_that_are(name):
    with pytest.raises(ValueError, match=r"is not a model.*trained-N"):
        model(name)
