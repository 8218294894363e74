"""An import and one that is eight times as large, while another player of the server moves."""

import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import milliseconds, print_table
from little_spider.content import catalogue
from little_spider.games import Record
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.storage.archive import export_games
from tests.serving import Server
from tests.storage.test_limits import parted_copies, solved_puzzles


def fill(folder, games):
    with closing(GameStore(folder)) as store, store.of_player(LOCAL_PLAYER, write=True) as rows:
        for n, (number, entry) in enumerate(islice(cycle(catalogue("open").items()), games)):
            won = n % 2 == 0
            length = len(entry.solution)
            record = Record(
                rules="open",
                deal=number,
                played=True,
                actions=" ".join(entry.solution),
                cursor=length if won else length // 2,
                move_count=length,
                won_at=n if won else None,
                lost_at=None if won else n,
                winning_line=" ".join(entry.solution) if won else None,
            )
            rows.save(record)


def whole_games(count):
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), count)
        with closing(GameStore(Path(folder))) as store:
            return export_games(store, LOCAL_PLAYER).encode()


def timed_import(server, data):
    """How long it took, and the slowest of the other player's moves meanwhile."""
    importer, other = server.player(), server.player()
    other.deal(68)
    other.move("3f")

    def send():
        headers = {"Content-Type": "application/json"}
        importer.client.post("/api/archive", content=data, headers=headers).raise_for_status()

    with ThreadPoolExecutor(1) as pool:
        importing, waits, routes = pool.submit(milliseconds, send), [], cycle(["undo", "redo"])
        while not waits or not wait([importing], 0.05).done:
            waits.append(milliseconds(other.do, f"table/{next(routes)}"))
    return importing.result(), max(waits)


def main():
    kinds = {
        "solved puzzles": (solved_puzzles, 20_000),
        "parted copies": (parted_copies, 800),
        "games": (whole_games, 4_000),
    }
    rows = []
    with tempfile.TemporaryDirectory() as folder, Server(folder, "--host", "127.0.0.1") as server:
        for name, (make, count) in kinds.items():
            (few, _), (many, longest) = (timed_import(server, make(n)) for n in (count // 8, count))
            rows.append(
                [
                    f"{count:,} {name}",
                    f"{many / 1000:.1f} s",
                    f"{many / few:.1f}",
                    f"{longest:.0f} ms",
                ]
            )
    print_table(["file", "import", "against an eighth as many", "another's slowest move"], rows)


if __name__ == "__main__":
    main()
