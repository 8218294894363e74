"""Deals a game by hand and wins it with the coach, with no heavy library, thread or process to be
had. Prints the statistics. Run by `test_independence.py`, with a folder for the games."""

import _thread
import contextlib
import json
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

BLOCKED = ("fastapi", "starlette", "pydantic", "numpy", "numba")
STARTS = ("subprocess.Popen", "os.fork", "os.posix_spawn", "os.exec", "os.spawn", "os.system")


def refuse(*_):
    raise SystemExit("A thread or a process was started")


sys.modules.update(dict.fromkeys(BLOCKED))
sys.addaudithook(lambda event, _: event in STARTS and refuse())
threading.Thread.start = _thread.start_new_thread = refuse

from little_spider.api import OPERATIONS, ApiError, Context, call_and_wait  # noqa: E402
from little_spider.coach.backend import Level, Search  # noqa: E402
from little_spider.solver.result import Result, Survey  # noqa: E402
from little_spider.storage import LOCAL_PLAYER, GameStore  # noqa: E402
from little_spider.table import Coaching  # noqa: E402


class Undecided:
    def wake(self):
        pass

    def search(self, position, level):
        result = Future()
        result.set_result(Survey() if level == Level.SURVEY else Result("unknown", (), 0, 0.0))
        return Search(position, level, result, lambda: None)


context = Context(GameStore(Path(sys.argv[1])), Coaching(Undecided()), LOCAL_PLAYER)
called = set()


def send(method, path, data=None):
    called.add((method, path))
    return call_and_wait(context, method, path, data, 60)


def post(path, **body):
    return send("POST", path, {"revision": send("GET", "table")["revision"], **body})


post("new/random", grade="easy")
post("new/daily")
post("new/next")
post("coach/task")
post("new/skip")
post("new/ladder")
post("new/activity", activity="lesson")
post("new/lesson", chapter="whole_game")
post("new/puzzle")
post("table/leave-practice")
post("new/text", text="51r-HCDS")
post("board/draft", rules="open", aces=None, tops=[None] * 4, piles=[[]] * 8)
# The first choice on offer each time makes the plain set-up, whose win is in the catalogue.
table = post("new/deal", deal="51", dealer="hand")
while table["dealing"]:
    post("coach/hint")
    table = post("table/choose", choice=table["dealing"]["choices"][0]["choice"])
post("table/move", moves=[post("coach/hint")["move"]["move"]])
for path in ("undo", "redo", "restart", "undo", "try", "back", "try", "keep"):
    post(f"table/{path}")
with contextlib.suppress(ApiError):
    post("table/fetch", card="7H")
for question in ("verdict", "analysis", "review", "way-out", "rescue"):
    post(f"coach/{question}")
while not table["finish"]:
    table = post("table/move", move=post("coach/hint")["move"]["move"])
post("table/finish")
post("coach/par")
post("table/preview", move_count=1)
post("table/seek", move_count=1)
post("table/clock", game=table["game"]["id"], seconds=1)
post("table/reopen", game=table["game"]["id"])
send("POST", "board/file", b"51")
send("POST", "archive", send("GET", "archive"))
send("POST", "settings", {"sound": True})
for path in ("session", "games", "daily", "puzzles", "path", "stake", "table/text"):
    send("GET", path, {})
statistics = send("GET", "statistics", {})
post("games/delete", all=True)
print(json.dumps({"statistics": statistics, "not_called": sorted(OPERATIONS.keys() - called)}))
