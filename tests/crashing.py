"""Kills a server while a player is moving, again and again."""

import random
import threading
from contextlib import suppress
from typing import NamedTuple

import httpx

from tests.playing import to_and_fro
from tests.serving import Server


class Round(NamedTuple):
    """Moves in the game: as last acknowledged before the kill, and as found afterwards."""

    acknowledged: int
    stored: int


def crash_rounds(folder, count):
    rng, moves = random.Random(0), to_and_fro(10_000)
    with Server(folder, "1") as server:
        player = server.player()
        for _ in range(count):
            player.move(moves[player.table["move_count"]])
            killer = threading.Timer(rng.uniform(0, 0.03), server.kill)
            killer.start()
            with suppress(httpx.TransportError):
                for move in moves[player.table["move_count"] :]:
                    player.move(move)
            killer.join()
            acknowledged = player.table["move_count"]
            player = server.start().player()
            yield Round(acknowledged, player.table["move_count"])
