"""Teach sb3-contrib's masked PPO to play short deals, and set it beside the shipped models.

pip install ".[gym]" sb3-contrib
python examples/masked_ppo.py
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from little_spider import solve
from little_spider.gym import ACTIONS
from little_spider.players import model
from little_spider.rules.cards import suit_from
from little_spider.study import wilson_interval

CARDS, MAX_STEPS, DISCOUNT = 16, 100, 0.98
ENVIRONMENTS, ROLLOUT = 16, 128
FIRST_TEST_DEAL = 1_000_001  # Training draws its deals from among 10**18.
MODELS = "random", "greedy", "plain-30", "trained-100"


class ByPile(gymnasium.ObservationWrapper):
    """Actions name piles, so a small network learns sooner from a description of each pile: its
    size, and for its top three cards, how soon each is wanted and whether it reaches home."""

    observation_space = gymnasium.spaces.Box(0, 1, (8, 4, 5), np.float32)

    def observation(self, _):
        seen, described = self.unwrapped.seen, np.zeros((8, 4, 5), np.float32)
        wanted = {
            card: (turn, foundation)
            for foundation, home in enumerate(seen.foundations)
            for turn, card in enumerate(suit_from(home[0])[len(home) :])
        }
        for pile, cards in enumerate(seen.piles):
            described[pile, 3, min(len(cards), 4)] = 1
            for depth, card in enumerate(cards[:-4:-1]):
                turn, foundation = wanted[card]
                described[pile, depth, min(turn, 3)] = 1
                described[pile, depth, 4] = pile < 4 or pile - 4 == foundation
        return described


def make(shaping=None):
    name = "little_spider.gym:LittleSpider-v0"
    return ByPile(gymnasium.make(name, cards=CARDS, max_steps=MAX_STEPS, shaping=shaping))


def starts(count):
    env = make()
    for number in range(FIRST_TEST_DEAL, FIRST_TEST_DEAL + count):
        yield env, env.reset(options={"deal": number})[0]


def wins(act, count):
    """`act` takes the environment and its observation, and gives an action or gives up."""
    for env, observation in starts(count):
        reward = is_over = is_cut_off = 0
        while not (is_over or is_cut_off) and (action := act(env, observation)) is not None:
            observation, reward, is_over, is_cut_off, _ = env.step(action)
        yield reward == 1


def acting(player):
    def act(env, _):
        move = player(env.unwrapped.seen) if env.unwrapped.seen.options else None
        return move and ACTIONS.index(str(move))

    return act


def report(name, outcomes, seconds=""):
    outcomes = list(outcomes)
    low, high = wilson_interval(sum(outcomes), len(outcomes))
    print(f"| {name} | {np.mean(outcomes):.1%} ({low:.1%} to {high:.1%}) | {seconds} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=4, help="of training, each with a test")
    parser.add_argument("--steps", type=int, default=10 * ENVIRONMENTS * ROLLOUT, help="in a round")
    parser.add_argument("--deals", type=int, default=300, help="unseen deals in each test")
    args = parser.parse_args()
    torch.set_num_threads(1)
    print("| player | deals won, with 95% interval | CPU seconds of training |\n|---|---|---|")
    for name in MODELS:
        report(f"`{name}`", wins(acting(model(name)), args.deals))
    boards = (env.unwrapped.seen.position() for env, _ in starts(args.deals))
    report("can be won", (solve(it, shorten=False).verdict == "winnable" for it in boards))

    envs = make_vec_env(lambda: make(DISCOUNT), ENVIRONMENTS, seed=0)
    settings = {"n_steps": ROLLOUT, "batch_size": 256, "n_epochs": 4, "learning_rate": 2e-3}
    agent, spent = MaskablePPO("MlpPolicy", envs, gamma=DISCOUNT, seed=0, **settings), 0

    def act(env, observation):
        return int(agent.predict(observation, action_masks=env.unwrapped.action_masks())[0])

    for _ in range(args.rounds):
        began = time.process_time()
        agent.learn(args.steps, reset_num_timesteps=False)
        spent += time.process_time() - began
        report(f"PPO after {agent.num_timesteps:,} steps", wins(act, args.deals), f"{spent:.0f}")


if __name__ == "__main__":
    main()
