"""Let every model of a player play the same deals, and write down who won which."""

import argparse
import csv
import gzip
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from lab.players import Player, play_game
from lab.players.field import GAMES, PLAYERS, RESULTS
from little_spider.rules import Position


def rows_of(number: int) -> list[list[object]]:
    @cache
    def wins(player: Player, start: Position) -> int:
        return int(bool(play_game(player, start, seed=number)))

    starts = {game: lay_out(number) for game, lay_out in GAMES.items()}
    return [
        [number, game, *(wins(player, start) for player in PLAYERS.values())]
        for game, start in starts.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("--out", type=Path, default=RESULTS)
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool, gzip.open(args.out, "wt", newline="") as file:
        table = csv.writer(file)
        table.writerow(["deal", "game", *PLAYERS])
        for done, rows in enumerate(pool.map(rows_of, range(args.first, args.last + 1)), 1):
            table.writerows(rows)
            if done % 100 == 0:
                print(f"{done} deals played", flush=True)


if __name__ == "__main__":
    main()
