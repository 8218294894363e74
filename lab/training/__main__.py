"""Train the solver's network. It can be stopped, and goes on where it was.

Each round searches new positions with the network as it stands, which then learns from the last few
rounds. From random weights, the first rounds use endgames, which even they sometimes win.
"""

import argparse
import time
from collections import deque
from pathlib import Path
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from lab.endgames import endgame
from lab.training.examples import ExampleMaker, Examples, HeadSettings, joined
from lab.training.network import Layers, Network
from little_spider.players.models import Model, playable_root
from little_spider.rules import Position, deal, has_no_closing_card
from little_spider.solver.kernels.network import SAFE, SHORT
from little_spider.solver.layout import WEIGHTS_FILE
from little_spider.solver.packing import unpack_line

# Far from the deals of the catalogue, the benchmarks and the findings.
TRAINING_DEALS = 10**12, 10**13
ENDGAME_CARDS = (10, 14, 18, 22, 26, 30, 34, 38, 42)
# For each head: its settings, its games in a round, and the share that begin with weak play.
HEADS_AND_GAMES = (
    (HeadSettings(SAFE, width=5, positions=4500, crowding=6, ceiling=(80.0, 2.5, 0.0)), 130, 0.35),
    (
        HeadSettings(SHORT, width=14, positions=11_000, crowding=3, ceiling=(10.0, 2.0, 1.0)),
        70,
        0.1,
    ),
)
WEAK_PLAYER, MAX_WEAK_MOVES = Model(100), 50
ROUNDS_REMEMBERED, ROUNDS_BETWEEN_SAVES = 8, 20
BATCH = 1024
LEARNT_SHARE = 0.5  # A game's examples are much alike, so only this share of them is learnt.
TOP_RATE = 6e-4


def start_of_game(chance: Random, weak_share: float) -> Position:
    """A random deal, classic one time in five. An open one may have had some weak play."""
    while True:
        number = chance.randrange(*TRAINING_DEALS)
        if chance.random() < 1 / 5:
            return deal(number, "classic")
        while not (root := playable_root(position := deal(number, dealer="careful"))):
            number += 1
        if chance.random() < weak_share:
            line = WEAK_PLAYER.play_out(root).line[: chance.randrange(MAX_WEAK_MOVES)]
            _, position = unpack_line(position, root.bases, line)
        if not has_no_closing_card(position):
            return position


def play_round(weights: bytes, round_: int, cards: int | None = None) -> tuple[Examples, float]:
    """The round's examples, and the share of its games that were won. With `cards`, they are
    endgames."""
    chance, maker = Random(round_), ExampleMaker(weights)
    games = [
        maker.examples_from(
            endgame(chance, "open", cards) if cards else start_of_game(chance, weak_share), settings
        )
        for settings, count, weak_share in HEADS_AND_GAMES
        for _ in range(count)
    ]
    return joined(examples for examples, _ in games), sum(won for _, won in games) / len(games)


def train(rounds: int, saved: Path, start: bytes | None = None) -> bytes:
    """The trained weights. Progress is kept in the file `saved`, and taken up from there."""
    layers = Layers.read(start) if start else Layers.random(np.random.default_rng(0))
    done, endgames = 0, {} if start else dict(enumerate(ENDGAME_CARDS))
    if saved.exists():
        with np.load(saved) as arrays:
            done, layers = int(arrays["done"]), Layers(*map(arrays.get, Layers._fields))
    network, memory = Network(layers), deque[Examples](maxlen=ROUNDS_REMEMBERED)
    began = time.process_time()
    for round_ in range(done, rounds):
        newest, won = play_round(network.rounded(), round_, endgames.get(round_))
        memory.append(newest)
        known = joined(memory)
        rate = TOP_RATE * min(1, len(memory) / ROUNDS_REMEMBERED, 1.3 * (1 - round_ / rounds))
        shape = int(LEARNT_SHARE * len(newest.moves)) // BATCH + 1, BATCH
        batches = np.random.default_rng(round_).integers(len(known.moves), size=shape)
        error = np.mean([network.learn(known.chosen(batch), rate) for batch in batches])
        print(
            f"round {round_ + 1} of {rounds}: won {won:.0%}, off by {error:.2f} moves, "
            f"{time.process_time() - began:.0f} s",
            flush=True,
        )
        if (round_ + 1) % ROUNDS_BETWEEN_SAVES == 0 or round_ + 1 == rounds:
            partial = saved.with_name("partial.npz")
            np.savez(partial, done=round_ + 1, **network.layers._asdict())
            partial.replace(saved)
    return network.rounded()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.training", description=__doc__)
    parser.add_argument("--run", type=Path, required=True, metavar="DIR", help="for its progress")
    parser.add_argument("--rounds", type=int, default=1400)
    parser.add_argument("--start", type=Path, metavar="FILE", help="weights; default: random ones")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, metavar="FILE")
    args = parser.parse_args()
    args.run.mkdir(parents=True, exist_ok=True)
    with threadpool_limits(1):
        start = args.start and args.start.read_bytes()
        args.out.write_bytes(train(args.rounds, args.run / "network.npz", start))


if __name__ == "__main__":
    main()
