"""The Gymnasium environment."""

import importlib
import sys
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from little_spider import NotationError, deal
from little_spider.gym import ACTIONS, IN_HAND, UNSEEN
from little_spider.rules import PACK, RULE_SETS
from little_spider.rules.short_deals import short_deal
from tests.rules.games import WIN_OF_51, board, notation
from tests.sampling import by_effort

NAME = "little_spider.gym:LittleSpider-v0"
KINDS = [{}, {"dealer": "plain"}, {"dealer": None}, {"rules": "classic"}]
KINDS += [{"cards": 16, "shaping": 0.9}, {"rules": "open+no-wrap+fill"}]


def started(name, **options):
    env = gymnasium.make(NAME, **options)
    return env, *env.reset(options={"deal": name})


def step(env, action):
    return env.step(ACTIONS.index(action))


def allowed(info):
    return {ACTIONS[action] for action in np.flatnonzero(info["action_mask"])}


def cards_of(position):
    places = enumerate(position.piles + position.foundations)
    seen = {card: [place, n] for place, cards in places for n, card in enumerate(cards)}
    return [seen.get(card, [UNSEEN, 0]) for card in PACK]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", KINDS, ids=str)
def test_it_passes_gymnasiums_own_check_without_a_warning(options):
    check_env(gymnasium.make(NAME, render_mode="ansi", **options).unwrapped)


@pytest.mark.parametrize("rules", [*RULE_SETS, "open+free-lower-row+no-wrap"])
def test_it_agrees_with_the_rules_in_random_play(rules):
    chance, endings = Random(1), 0
    for number in range(1, by_effort(13, 41)):
        env, cards, info = started(number, rules=rules, dealer="plain")
        position, is_over = deal(number, rules), False
        for _ in range(60):
            assert cards.tolist() == cards_of(position)
            legal = notation(position.legal_moves())
            assert allowed(info) == set(legal)
            if not legal:
                endings += is_over
                break
            assert not is_over
            position = position.play(move := chance.choice(legal))
            cards, reward, is_over, is_cut_off, info = step(env, move)
            assert (reward, is_cut_off, info["illegal"]) == (0, False, False)
    assert endings


def test_only_the_winning_move_is_rewarded_even_as_the_last_step_allowed():
    env, *_ = started(51, dealer="plain", max_steps=len(WIN_OF_51))
    outcomes = [step(env, move)[1:4] for move in WIN_OF_51]
    assert outcomes == [(0, False, False)] * (len(WIN_OF_51) - 1) + [(1, True, False)]
    assert step(env, "1f")[1] == 0


def test_an_illegal_action_changes_nothing_but_counts_towards_the_limit():
    env, before, _ = started(1, max_steps=2)
    for is_last in (False, True):
        cards, *outcome, info = step(env, "d")
        assert (cards == before).all()
        assert (*outcome, info["illegal"]) == (0, False, is_last, True)
    env.reset(options={"deal": 1})
    assert not step(env, "d")[3]


def test_a_deal_with_no_move_ends_at_the_first_step():
    env, _, info = started(25, dealer="plain")
    assert not allowed(info)
    assert env.step(env.action_space.sample(info["action_mask"]))[1:3] == (0, True)


@pytest.mark.parametrize("options", KINDS, ids=str)
def test_a_seed_fixes_the_deals_that_follow(options):
    def deals(seed):
        env = gymnasium.make(NAME, **options)
        return [env.reset(seed=seed if n == 0 else None)[0].tobytes() for n in range(5)]

    assert deals(7) == deals(7)
    assert deals(7) != deals(8)
    assert len(set(deals(7))) > 3


def test_the_dealer_is_careful_unless_the_name_has_a_set_up():
    assert started(3)[1].tolist() == cards_of(deal(3, dealer="careful")) != cards_of(deal(3))
    assert started("51r-HCDS")[1].tolist() == cards_of(deal("51r-HCDS"))


def test_with_no_dealer_the_agent_deals():
    env, cards, info = started(51, dealer=None, render_mode="ansi")
    assert allowed(info) == {"take", "leave"}
    for choice in ("take", "F1", "F2", "F3"):
        (held,) = np.flatnonzero(cards[:, 0] == IN_HAND)
        assert env.render().endswith(f"In hand: {PACK[held]}")
        cards, *_ = step(env, choice)
    assert cards.tolist() == cards_of(deal(51))
    assert env.render() == str(deal(51))


@pytest.mark.parametrize("options", KINDS, ids=str)
def test_the_start_that_info_names_is_the_same_start(options):
    env = gymnasium.make(NAME, **options)
    for seed in range(10):
        cards, info = env.reset(seed=seed)
        assert (env.reset(options=info["start"])[0] == cards).all()
        assert env.unwrapped.action_masks().tolist() == info["action_mask"].astype(bool).tolist()


def test_an_episode_starts_from_a_short_deal_or_from_any_board():
    env, cards, info = started("51r-HCDS", cards=16)
    assert cards.tolist() == cards_of(short_deal(16, "51r-HCDS"))
    assert info["start"] == {"deal": "51r-HCDS", "cards": 16}
    assert (env.reset(options={"cards": 9})[0][:, 0] < 8).sum() == 9
    classic = deal(7, "classic").play("d")
    for given in (classic, str(classic)):
        cards, info = env.reset(options={"board": given})
        assert (cards.tolist(), info["start"]) == (cards_of(classic), {"board": str(classic)})


@pytest.mark.parametrize(
    ("made", "options", "words"),
    [
        ({}, {"bord": "x"}, "'bord' is not an option"),
        ({}, {"board": str(deal(1)), "deal": 1}, "whole start"),
        ({}, {"board": 1}, "board text or a Position"),
        ({}, {"board": ""}, "empty"),
        ({}, {"cards": 49}, "1 to 48"),
        ({"dealer": None}, {"cards": 16}, "needs a dealer"),
        ({"rules": "classic"}, {"cards": 16}, "no short deals"),
        ({"rules": "open+fill"}, {"board": str(deal(1))}, "rules are open, not"),
    ],
)
def test_a_start_that_makes_no_sense_is_refused(made, options, words):
    with pytest.raises(ValueError, match=words):
        gymnasium.make(NAME, **made).reset(options=options)


@pytest.mark.parametrize(
    ("line", "outcome"), [("51 1f 1f", 0.9**2), ("51 d 1f 1f", 0.9**3), ("1f", 0)]
)
def test_shaping_rewards_a_card_home_but_leaves_each_games_return_as_it_was(line, outcome):
    env = gymnasium.make(NAME, shaping=0.9)
    env.reset(options={"board": board("AS QH 2C KD", {1: "AC", 5: "KH"})})
    rewards = [step(env, move)[1] for move in line.split()]
    assert sum(0.9**n * reward for n, reward in enumerate(rewards)) == pytest.approx(outcome)
    assert not outcome or rewards[-2] == pytest.approx(0.45)


def test_the_text_hides_the_stock():
    env, *_ = started(51, rules="classic", render_mode="ansi")
    table, _ = str(deal(51, "classic")).split("Stock:")
    assert env.render() == table + "Stock:" + " ??" * 44


def test_environments_run_side_by_side():
    envs = gymnasium.make_vec(NAME, 3, vectorization_mode="sync", max_steps=5)
    _, info = envs.reset(seed=1)
    for _ in range(20):
        cards, *_, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        assert cards in envs.observation_space


def test_the_actions_keep_their_numbers():
    marks = {0: "12", 55: "87", 56: "1f", 64: "1f1", 96: "d", 97: "take", 98: "leave", 102: "F4"}
    assert {number: ACTIONS[number] for number in marks} == marks


@pytest.mark.parametrize("action", [-1, len(ACTIONS), 1.5, "1f", None])
def test_what_is_no_action_is_refused(action):
    with pytest.raises(ValueError, match="whole number from 0 to 102"):
        started(51)[0].unwrapped.step(action)


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize(
    "option",
    [
        {"rules": "odd"},
        {"dealer": "odd"},
        {"render_mode": "odd"},
        {"max_steps": -1},
        {"shaping": True},
        {"shaping": 2},
    ],
)
def test_an_option_that_makes_no_sense_is_named(option):
    with pytest.raises(ValueError, match=r"odd|max_steps|shaping"):
        gymnasium.make(NAME, **option)


@pytest.mark.parametrize("name", [0, "", "51r-XXXX"])
def test_a_name_that_is_no_deal_is_refused(name):
    with pytest.raises(NotationError):
        started(name)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "little_spider.gym")
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(ModuleNotFoundError, match=r'pip install "\.\[gym\]"'):
        importlib.import_module("little_spider.gym")
