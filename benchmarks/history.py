"""Start-up, the statistics page and an export, with a history and with one ten times as long."""

import argparse
import tempfile
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.measuring import milliseconds, print_table
from little_spider.content import catalogue
from little_spider.games import Record
from little_spider.storage import LOCAL_PLAYER, GameStore
from tests.serving import Server

REPEATS = 5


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


def visit(folder):
    """The times from the command to a table, of the statistics with a page of history, and of an
    export."""
    server = Server(folder)
    try:
        start_up = milliseconds(lambda: server.start().player())
        player = server.player()
        looking = milliseconds(lambda: (player.get("statistics"), player.get("games")))
        return start_up, looking, milliseconds(player.get, "archive")
    finally:
        server.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    sizes = (many := parser.parse_args().games) // 10, many
    with tempfile.TemporaryDirectory() as name:
        folders = [Path(name, str(size)) for size in sizes]
        for folder, size in zip(folders, sizes, strict=True):
            fill(folder, size)
        visits = [[visit(folder) for folder in folders] for _ in range(REPEATS)]
    rows = []
    for n, what in enumerate(["start-up", "statistics and history", "export"]):
        few, more = (median(pair[size][n] for pair in visits) for size in range(2))
        rows.append([what, f"{few:.0f} ms", f"{more:.0f} ms", f"{more / few:.2f} x"])
    print_table(["what", *(f"{size:,} games" for size in sizes), "ratio"], rows)


if __name__ == "__main__":
    main()
