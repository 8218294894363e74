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


def main():
    with StaticHost(built_site()) as host, chromium() as browser:
        tab = Tab(window := new_window(browser), host.url)
        player = Visitor(tab.page)
        player.do("new/puzzle")
        while player.ask("puzzle")["status"] != "solved":
            player.move(player.ask("hint")["move"]["move"])
        for _ in play_games(player):
            pass
        tab.reload()
        tab.switch("Four-colour suits")
        routes = ["session", "table", "games", "statistics", "puzzles", "archive"]
        answers = {route: player.get(route) for route in routes}
        (storage,) = window.storage_state(indexed_db=True)["origins"]
    written = json.dumps({"storage": storage, "answers": answers}).encode()
    Path(sys.argv[1], "browser.json.gz").write_bytes(gzip.compress(written, mtime=0))


if __name__ == "__main__":
    main()
