"""Have release f201ad4 write what `test_version_2.py` opens, and note what it made of it.

Run it in a checkout of that release, with its Python: `python PATH/write_version_2.py FOLDER`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, ".")

from little_spider.content import puzzles
from tests.playing import catalogued
from tests.released.write import play_games, save, stop
from tests.serving import Server


def play_newer_games(player):
    """What version 2 added. The last game is in progress, and waits for a puzzle."""
    player.do("new/deal", deal="7", dealer="hand")
    player.do("table/choose", choice="take")
    player.do("table/choose", choice="F2")
    player.do("table/undo")
    while dealing := player.table["dealing"]:
        player.do("table/choose", choice=dealing["choices"][-1]["choice"])
    yield player.move(player.table["moves"][0]["move"])
    player.do("new/deal", deal="2", dealer="careful")
    yield player.move(player.table["moves"][0]["move"])
    player.do("new/text", text="Little Spider game, format 2\nDeal: 5658\nMoves: 61 1f 62 2f +2f")
    yield player.move("71")
    player.deal(68)
    player.move("3f", "3f", "73", "53", "25")
    player.ask("review")
    yield player.table
    number, line = catalogued(grade="hard")
    player.deal(number)
    yield player.do("table/move", moves=line[:5])


def do_puzzles(player):
    failed, solved = list(puzzles().values())[:2]
    player.do("new/puzzle", puzzle=failed.id)
    player.move(failed.traps[0])
    player.ask("puzzle")
    player.do("new/puzzle", puzzle=solved.id)
    player.move(*solved.solution)
    player.do("table/restart")


def main():
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch) as server:
            player, tables, texts = server.player(), [], []
            for games in (play_games, play_newer_games):
                for _ in games(player):
                    texts.append(player.get("table/text")["text"])
                    tables.append(player.look())
            do_puzzles(player)
            answers = {
                "tables": tables,
                "texts": texts,
                "table": player.look(),
                "puzzles": player.get("puzzles"),
                "history": player.get("games"),
                "statistics": [player.get("statistics", rules=it) for it in ("open", "classic")],
            }
            (folder / "games.json").write_bytes(player.client.get("/api/archive").content)
            save(folder / "openapi.json", player.get("openapi.json"))
            stop(server)
        shutil.copy(Path(scratch) / "games.sqlite3", folder)
    save(folder / "answers.json", answers)


if __name__ == "__main__":
    main()
