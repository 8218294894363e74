"""Have a release's site fill a browser, for `tests/site/test_released.py`.

Run it in a checkout of that release, with its Python: `python PATH/write_browser.py FOLDER`.
"""

import gzip
import json
import sys
from pathlib import Path

sys.path.insert(0, ".")

from tests.browser.driving import Tab, chromium, new_window
from tests.released.write import play_games
from tests.serving import Player
from tests.site.hosting import StaticHost, built_site
from tests.site.visiting import get, post


class Visitor(Player):
    """Its client is a page."""

    def get(self, route, **query):
        return get(self.client, route, **query)

    def do(self, route, **body):
        self.table = post(self.client, route, **body)
        return self.table

    def move(self, *moves):
        """In two steps at most."""
        for step in filter(None, (moves[:-1], moves[-1:])):
            self.do("table/move", moves=list(step))
        return self.table

    def ask(self, question, **body):
        while (answer := post(self.client, f"coach/{question}", **body))["thinking"]:
            pass
        return answer


def fill(tab):
    """Games of each kind, a solved puzzle and a setting, all stored by Python."""
    player = Visitor(tab.page)
    player.do("new/puzzle")
    while player.table["task"]["state"] != "solved":
        player.move(player.ask("hint")["move"]["move"])
    for _ in play_games(player):
        pass
    tab.reload()
    tab.switch("Four-colour suits")
    routes = ["session", "table", "games", "statistics", "puzzles", "archive"]
    return {route: player.get(route) for route in routes}


def begin_the_course(tab):
    """Two exercises solved and a move in the third, all before Python is up."""

    def make(move):
        tab.page.keyboard.type(move["move"])
        tab.settle()

    for _ in range(2):
        while (table := get(tab.page, "table"))["task"]["state"] == "trying":
            make(table["moves"][0])
        tab.button("Next").click()
        tab.settle()
    make(get(tab.page, "table")["moves"][0])
    return {"table": get(tab.page, "table")}


def record(browser, url, play, file):
    tab = Tab(window := new_window(browser), url)
    answers = play(tab)
    (storage,) = window.storage_state(indexed_db=True)["origins"]
    written = json.dumps({"storage": storage, "answers": answers}).encode()
    file.write_bytes(gzip.compress(written, mtime=0))


def main():
    with StaticHost(built_site()) as host, chromium() as browser:
        record(browser, host.url, fill, Path(sys.argv[1], "browser.json.gz"))
        host.engine_is_sent.clear()
        record(browser, host.url, begin_the_course, Path(sys.argv[1], "journal.json.gz"))


if __name__ == "__main__":
    main()
