"""A shared server whose players each move once a second, a tenth of them asking for hints."""

import argparse
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from json import dumps, loads
from statistics import median
from types import SimpleNamespace

from benchmarks.measuring import milliseconds, percentile, print_table
from benchmarks.moves import wake_solver
from tests.processes import PATIENCE_SECONDS
from tests.serving import Server


class PlainClient:
    """As much of an HTTP client as a player needs. A full one takes half as much CPU as the server,
    and the players' waits for each other would be measured as the server's."""

    def __init__(self, port, cookies):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
        self._headers = {"Content-Type": "application/json", "Cookie": cookie}

    def post(self, path, json):
        self._connection.request("POST", path, dumps(json).encode(), self._headers)
        response = self._connection.getresponse()
        status, text = response.status, response.read()
        return SimpleNamespace(
            is_success=status == 200, status_code=status, text=text, json=lambda: loads(text)
        )


def play(player, number, began, seconds):
    """One player's evening: the time of each move and of each hint, and the count of errors."""
    rng, moves, hints, errors = random.Random(number), [], [], 0
    offset = rng.random()
    while (now := time.monotonic() - began) < seconds:
        time.sleep(1 - (now - offset) % 1)
        try:
            if not player.table["moves"]:
                player.do("new/random", grade="medium")
            # Moves are random even after a hint, so that the next one is off the known line.
            moves.append(milliseconds(player.move, rng.choice(player.table["moves"])["move"]))
            if number % 10 == 1:
                hints.append(milliseconds(player.ask, "hint"))
        except Exception as error:
            print(error)
            errors += 1
    return moves, hints, errors


def evening(server, count, seconds):
    players = [server.player() for _ in range(count)]
    for player in players:
        player.client = PlainClient(server.port, player.client.cookies)
        player.do("new/random", grade="medium")
    began = time.monotonic()
    with ThreadPoolExecutor(count) as pool:
        results = list(pool.map(lambda n: play(players[n], n + 1, began, seconds), range(count)))
    moves, hints, errors = zip(*results, strict=True)
    return [t for times in moves for t in times], [t for times in hints for t in times], sum(errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=40)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(folder, "--host", "127.0.0.1") as server:
        wake_solver(server.player())
        alone, _, _ = evening(server, 1, min(10, args.seconds))
        moves, hints, errors = evening(server, args.players, args.seconds)

    def row(name, times):
        figures = (f"{percentile(times, percent):.1f} ms" for percent in (50, 99))
        return name, len(times), *figures, f"{median(times) / median(alone):.1f} x"

    print_table(
        ["what", "count", "median", "99th percentile", "median to one player's"],
        [
            row("moves, one player", alone),
            row(f"moves, {args.players} players", moves),
            row("hints after random moves", hints),
            ("errors", errors, "", "", ""),
        ],
    )


if __name__ == "__main__":
    main()
