"""Train the solver's network from random weights.

Each round searches new positions with the network as it stands, while the network learns from the
rounds before. The first rounds use endgames, which even a random network sometimes wins.
"""

import argparse
import time
from collections import deque
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from lab.endgames import endgame
from lab.training.examples import Examples, Teacher, joined
from lab.training.network import Network
from little_spider.rules import Position, deal, has_no_closing_card
from little_spider.solver.layout import WEIGHTS_FILE

# Far from the deals of the catalogue, the benchmarks and the findings.
TRAINING_DEALS = 10**12, 10**13
ENDGAME_CARDS = (10, 14, 18, 22, 26, 30, 34, 38, 42)
GAMES_PER_ROUND, ROUNDS_REMEMBERED = 150, 4
BATCH = 1024
TOP_RATE = 7e-4
FIRST_TRUST, LAST_TRUST = 0.85, 0.96


def start_of_game(chance: Random, round_: int) -> Position:
    """A quarter are classic, and a quarter begin with some random moves, as a player's might."""
    rules = chance.choice(["open", "open", "open", "classic"])
    if round_ < len(ENDGAME_CARDS):
        return endgame(chance, rules, ENDGAME_CARDS[round_])
    while True:
        dealer = "careful" if rules == "open" else None
        position = deal(chance.randrange(*TRAINING_DEALS), rules, dealer=dealer)
        for _ in range(chance.choice([0, 0, 0, chance.randrange(40)])):
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))
        if not has_no_closing_card(position):
            return position


def play_round(weights: bytes, round_: int, rounds: int) -> tuple[Examples, int]:
    """The round's examples, and how many of its games were won."""
    cards, teacher = Random(round_), Teacher(weights)
    trust = FIRST_TRUST + (LAST_TRUST - FIRST_TRUST) * round_ / rounds
    games = [
        teacher.examples_from(start_of_game(cards, round_), trust) for _ in range(GAMES_PER_ROUND)
    ]
    return joined(examples for examples, _ in games), sum(won for _, won in games)


def train(rounds: int, player: Executor) -> bytes:
    chance = np.random.default_rng(0)
    network, memory = Network(chance), deque[Examples](maxlen=ROUNDS_REMEMBERED)
    playing, began = player.submit(play_round, network.rounded(), 0, rounds), time.monotonic()
    for round_ in range(rounds):
        newest, won = playing.result()
        playing = player.submit(play_round, network.rounded(), round_ + 1, rounds)
        memory.append(newest)
        boards, moves = joined(memory)
        rate = TOP_RATE * min(1, (round_ + 1) / 5, 1.3 * (1 - round_ / rounds))
        batches = chance.integers(len(moves), size=(len(newest.moves) // BATCH + 1, BATCH))
        error = np.mean([network.learn(Examples(boards[n], moves[n]), rate) for n in batches])
        print(
            f"round {round_ + 1} of {rounds}: won {won / GAMES_PER_ROUND:.0%}, "
            f"off by {error:.2f} moves, {time.monotonic() - began:.0f} s",
            flush=True,
        )
    return network.rounded()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    with ProcessPoolExecutor(1) as player, threadpool_limits(1):
        args.out.write_bytes(train(args.rounds, player))


if __name__ == "__main__":
    main()
