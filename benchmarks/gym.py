"""Steps a second of the Gymnasium environment in random play, beside the plain rules alone."""

import argparse
import time
from random import Random
from statistics import median

import gymnasium
import numpy as np

from benchmarks.measuring import print_table
from little_spider import deal
from little_spider.rules import RULE_SETS

NAME, MAX_STEPS, VECTOR = "little_spider.gym:LittleSpider-v0", 200, 8


def play_environment(rules, steps):
    env = gymnasium.make(NAME, rules=rules, max_steps=MAX_STEPS)
    chance, (_, info) = Random(0), env.reset(seed=0)
    for _ in range(steps):
        while not len(legal := info["action_mask"].nonzero()[0]):
            _, info = env.reset()
        _, _, is_over, is_cut_off, info = env.step(legal[chance.randrange(len(legal))])
        if is_over or is_cut_off:
            _, info = env.reset()


def play_vector(rules, steps):
    envs = gymnasium.make_vec(NAME, VECTOR, "sync", rules=rules, max_steps=MAX_STEPS)
    chance, (_, info) = np.random.default_rng(0), envs.reset(seed=0)
    for _ in range(steps // VECTOR):
        masks = info["action_mask"]
        *_, info = envs.step((chance.random(masks.shape) * masks).argmax(axis=1))


def play_rules(rules, steps):
    chance, dealer = Random(0), None if RULE_SETS[rules].has_stock else "careful"
    position, made = deal(1, rules), 0
    for _ in range(steps):
        while made == MAX_STEPS or not (legal := position.legal_moves()):
            position, made = deal(chance.randrange(1, 10**18), rules, dealer=dealer), 0
        position, made = position.play(chance.choice(legal)), made + 1


def rate(play, rules, steps):
    began = time.perf_counter()
    play(rules, steps)
    return steps / (time.perf_counter() - began)


def row(rules, steps):
    plays = play_environment, play_vector, play_rules
    rounds = ([rate(play, rules, steps) for play in plays] for _ in range(5))
    rates = list(map(median, zip(*rounds, strict=True)))
    return rules, *(f"{it:,.0f} ({it / rates[-1]:.2f})" for it in rates)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help="in each of five rounds")
    steps = parser.parse_args().steps
    heading = ["steps a second", "environment", f"{VECTOR} in a vector", "plain rules"]
    print_table(heading, (row(rules, steps) for rules in RULE_SETS))


if __name__ == "__main__":
    main()
