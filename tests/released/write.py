"""Have a release write the files that `test_released.py` opens, and note what it made of them.

Run it in a checkout of that release, with its Python: `python PATH/write.py FOLDER`.
"""

import json
import shutil
import signal
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

sys.path.insert(0, ".")

from little_spider import deal
from tests.playing import catalogued, random_moves, to_and_fro
from tests.processes import command
from tests.serving import Server

ENDING = "Foundations: AS QH 2C KD\nAC\n-\n-\n-\nKH\n-\n-\n-"
STUDIES = {
    "study": ["--deals", "40-59", "--positions", "3k"],
    "study-red-aces": ["--deals", "1-8", "--aces", "red", "--time", "0.1"],
    "study-classic": ["--deals", "1-5", "--rules", "classic", "--positions", "50k"],
}


def play_games(player):
    """One of each kind. The last stays on the table, after a streak of two."""
    player.deal(1)
    player.move(*to_and_fro(5))
    player.do("table/restart")
    player.move(*to_and_fro(3))
    yield player.do("table/undo")
    player.deal(7, aces="black")
    yield player.move(*map(str, random_moves(deal(7, aces="black"), 6, 0)))
    player.do("new/daily", date="2026-05-17")
    yield player.move(player.ask("hint")["move"]["move"])
    yield player.do("new/text", text=str(deal(3, "classic")))
    number, line = catalogued("classic")
    player.deal(number, rules="classic")
    player.move(*line)
    yield player.do("table/undo")
    player.do("new/text", text=ENDING)
    player.ask("hint")
    player.move("51")
    yield player.do("table/finish")
    number, line = catalogued()
    player.deal(number)
    yield player.move(*line)
    number, line = catalogued(nth=1)
    player.deal(number)
    player.move(*line[:12])
    yield player.do("table/undo")


def write_games(folder, scratch):
    with Server(scratch) as server:
        player = server.player()
        player.client.put("/api/settings", json={"language": "nb", "four_colours": True})
        tables = []
        for number, table in enumerate(play_games(player), 1):
            (folder / f"game-{number}.txt").write_text(player.get("table/text")["text"])
            tables.append(player.look())
            assert tables[-1]["piles"] == table["piles"]
        (folder / "games.json").write_bytes(player.client.get("/api/archive").content)
        save(folder / "openapi.json", player.get("openapi.json"))
        answers = {
            "tables": tables,
            "history": player.get("games"),
            "statistics": [player.get("statistics", rules=name) for name in ("open", "classic")],
            "session": player.get("session"),
        }
        stop(server)
    with Server(scratch, "--host", "127.0.0.1") as server:
        guest = server.player()
        guest.deal(51)
        answers["guest"] = {"cookies": dict(guest.client.cookies), "table": guest.move("2f", "23")}
        stop(server)
    shutil.copy(scratch / "games.sqlite3", folder)
    return answers


def stop(server):
    server.process.send_signal(signal.SIGINT)
    server.process.wait()


def daily_deals(scratch):
    days = [str(date(2026, 1, 1) + timedelta(97 * n)) for n in range(20)]
    with Server(scratch) as server:
        player = server.player()
        return {
            rules: {
                day: player.do("new/daily", rules=rules, date=day)["game"]["deal"] for day in days
            }
            for rules in ("open", "classic")
        }


def save(path, data):
    path.write_text(json.dumps(data, separators=(",", ":")) + "\n")


def main():
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        answers = write_games(folder, scratch / "games")
        answers["daily"] = daily_deals(scratch / "daily")
        for study, options in STUDIES.items():
            words = command("study", *options, "--out", scratch / study, "--json")
            answers[study] = json.loads(subprocess.check_output(words))
            (folder / study).mkdir()
            shutil.copy(scratch / study / "results.csv", folder / study)
    save(folder / "answers.json", answers)


if __name__ == "__main__":
    main()
