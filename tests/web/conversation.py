"""One conversation with a server, in requests that the last release took.

To record a release's answers: `PYTHONPATH=CHECKOUT/src python -m tests.web.conversation FILE`.
"""

import gzip
import json
import re
import sys
import tempfile
from pathlib import Path

from tests.serving import Server

ENDING = "Foundations: AS QH 2C KD\nAC\n-\n-\n-\nKH\n-\n-\n-"
GAME = "Little Spider game, format 1\nDeal: 51\nMoves: 2f 23\nUndone: "
# A route and its body. A body gets the table's revision, unless it has one.
REQUESTS = [
    ("GET session", {}),
    ("POST new/deal", {"deal": "51"}),
    ("POST table/move", {"move": "2f", "seconds": 0, "unheard_of": 1}),
    ("POST table/move", {"move": " 23 ", "seconds": "0"}),
    ("POST table/move", {"move": "12"}),
    ("POST table/move", {"move": "d"}),
    ("POST table/move", {"move": "up"}),
    ("POST table/move", {"move": 23}),
    ("POST table/move", {"move": None}),
    ("POST table/move", {"move": "23", "revision": 0}),
    ("POST table/move", {"move": "23", "revision": "0"}),
    ("POST table/move", {"move": "23", "revision": None}),
    ("POST table/undo", {}),
    ("GET table/text", {}),
    ("POST table/redo", {}),
    ("POST table/redo", {}),
    ("POST table/seek", {"move_count": 1.0}),
    ("POST table/seek", {"move_count": 9}),
    ("POST table/restart", {}),
    ("POST table/restart", {}),
    ("POST table/finish", {}),
    ("POST coach/verdict", {}),
    ("POST coach/verdict", {"revision": 0}),
    ("POST coach/review", {}),
    ("POST new/deal", {"deal": " 051 ", "resume": "true", "revision": None}),
    ("POST new/deal", {"deal": "51", "aces": "red"}),
    ("POST new/deal", {"deal": "51", "aces": "black"}),
    ("GET table/text", {}),
    ("POST new/deal", {"deal": "1"}),
    ("POST table/move", {"move": "63"}),
    ("POST coach/verdict", {}),
    ("POST coach/rescue", {}),
    ("POST new/deal", {"deal": "25"}),
    ("POST coach/hint", {}),
    ("POST new/deal", {"deal": "0"}),
    ("POST new/deal", {"deal": 51}),
    ("POST new/deal", {"deal": "1", "aces": "blue"}),
    ("POST new/deal", {"deal": "1", "rules": "poker"}),
    ("POST new/deal", {"deal": "1", "rules": "classic", "aces": "red"}),
    ("POST new/deal", {"deal": "51", "rules": "classic"}),
    ("POST table/move", {"move": "1f4"}),
    ("POST table/move", {"move": "4f"}),
    ("POST table/move", {"move": "5f"}),
    ("POST table/move", {"move": "12"}),
    ("POST table/move", {"move": "d"}),
    ("POST new/random", {"grade": "easy", "aces": "red"}),
    ("POST new/random", {"rules": "classic", "aces": "red"}),
    ("POST new/random", {"grade": "trivial"}),
    ("POST new/daily", {"date": "2026-05-17"}),
    ("POST new/daily", {"date": "2026-05-17T00:00:00", "rules": "classic"}),
    ("POST new/daily", {"date": "tomorrow"}),
    ("POST new/text", {"text": "KD KH"}),
    ("POST new/text", {"text": ""}),
    ("POST new/text", {"text": ENDING.replace("KH", "AC")}),
    ("POST new/text", {"text": "x" * 200_000}),
    ("POST new/text", {"text": GAME + "12"}),
    ("POST new/text", {"text": GAME}),
    ("POST new/text", {"text": ENDING}),
    ("POST table/move", {"move": "51"}),
    ("POST coach/hint", {"peek": True}),
    ("POST table/finish", {}),
    ("POST new/puzzle", {"puzzle": "6d2be968"}),
    ("POST table/leave-practice", {}),
    ("POST table/reopen", {"game": "none"}),
    ("POST settings", {"language": "nb", "show_verdict": False, "speed": 1.5, "size": 2}),
    ("POST settings", {"language": None}),
    ("POST new/deal", {"deal": "51", "resume": True}),
    ("POST coach/verdict", {"reveal": True}),
    ("POST coach/review", {"reveal": True}),
    ("POST coach/rescue", {"reveal": True}),
    ("GET session", {}),
    ("GET table", {}),
    ("GET statistics", {}),
    ("GET statistics", {"rules": "classic"}),
    ("GET statistics", {"rules": "poker"}),
    ("GET games", {"rules": "open", "offset": 1, "limit": 3}),
    ("GET games", {"limit": 0}),
    ("GET games", {"offset": "first"}),
    ("POST archive", {"format": "little-spider games", "version": 1, "games": []}),
    ("POST archive", {}),
    ("GET table/move", {}),
    ("DELETE table", {}),
    ("GET nowhere", {}),
    ("GET table/", {}),
]
# They differ from one run to the next, or are prose.
VARYING = {"id", "started", "at", "seconds", "clock", "best_seconds", "version", "message"}


def converse(client):
    """Each request's status and answer."""
    revision = client.get("/api/table").json()["revision"]
    for request, data in REQUESTS:
        method, route = request.split()
        if method == "GET":
            response = client.get(f"/api/{route}", params=data)
        else:
            body = {"revision": revision, **data} if route != "settings" else data
            response = client.request(method, f"/api/{route}", json=body)
        answer = response.json()
        revision = answer.get("revision", revision)
        yield [response.status_code, _steady(answer)]


def _steady(data):
    if isinstance(data, dict):
        return {
            name: type(value).__name__
            if name in VARYING or (name == "game" and type(value) is str)
            else _steady(value)
            for name, value in data.items()
        }
    return list(map(_steady, data)) if isinstance(data, list) else data


def page_urls(client):
    """What the page and its manifest name, and what a bookmark or a home screen may have kept."""
    named = re.findall(r'(?:href|src)="([^"#]+)"', client.get("/").text)
    icons = client.get("/static/manifest.webmanifest").json()["icons"]
    return [*named, *(f"static/{icon['src']}" for icon in icons)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        client = server.player().client
        record = {"answers": list(converse(client)), "urls": page_urls(client)}
    Path(sys.argv[1]).write_bytes(gzip.compress(json.dumps(record).encode(), mtime=0))
