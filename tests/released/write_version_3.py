"""Have release a2760e0 write what `test_version_3.py` opens, and note what it made of it.

Run it in a checkout of that release, with its Python: `python PATH/write_version_3.py FOLDER`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, ".")

from little_spider.coach.ladder import ladder

from little_spider.activities.course import lessons_of
from little_spider.coach import catalogue
from tests.playing import catalogued
from tests.released.write import play_games, save, stop
from tests.serving import Server


def learn(player):
    """The rules chapter, one exercise of another, and two wins at the first step."""
    for lesson in [*lessons_of("rules"), lessons_of("reverse")[0]]:
        player.do("new/lesson", lesson=lesson.id)
        player.do("table/move", moves=lesson.solution)
    for board in list(ladder().values())[:2]:
        player.do("new/ladder", board=board.id)
        yield player.do("table/move", moves=board.solution)


def play_newer_games(player):
    """A friend's challenge, a win after a verdict, and a game that is known to be lost."""
    number, line = catalogued(nth=2)
    player.do("new/text", text=f"?deal={number}&beat=200")
    yield player.do("table/move", moves=line)
    player.deal(68)
    player.move("3f", "3f", "73", "53", "25")
    player.ask("verdict")
    player.do("coach/rescue")
    player.do("table/restart")
    yield player.do("table/move", moves=catalogue("open")["68"].moves.split())
    player.deal(242)
    player.move("2f", "3f", "37", "38")
    player.ask("verdict")
    yield player.table


def main():
    folder = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch) as server:
            player, tables = server.player(), []
            for games in (learn, play_games, play_newer_games):
                tables += [player.look() for _ in games(player)]
            player.do("new/practice")
            answers = {
                "tables": tables,
                "table": player.move("1f", "7f"),
                "history": player.get("games"),
                "statistics": [player.get("statistics", rules=it) for it in ("open", "classic")],
                "path": {it["name"]: it["is_done"] for it in player.get("path")["stages"]},
            }
            (folder / "games.json").write_bytes(player.client.get("/api/archive").content)
            save(folder / "openapi.json", player.get("openapi.json"))
            stop(server)
        shutil.copy(Path(scratch) / "games.sqlite3", folder)
    save(folder / "answers.json", answers)


if __name__ == "__main__":
    main()
