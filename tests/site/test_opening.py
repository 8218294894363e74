"""A newcomer's first exercises, which are played before Python has arrived."""

import gzip
import json
import random
from contextlib import closing

from playwright.sync_api import expect

from tests.site.hosting import build_contents
from tests.site.visiting import get
from tools.site.opening import Player


def opening():
    written = json.loads(build_contents()["browser/opening.json"])
    for table in written["tables"]:
        values = (written["values"][place] for place in table["view"])
        table["view"] = dict(zip(written["fields"], values, strict=True))
    return written["tables"]


def lasting(view):
    return view | {"revision": None, "game": view["game"] | {"id": None}}


def test_any_way_through_the_opening_shows_what_the_engine_would(tmp_path):
    tables, chance = opening(), random.Random(1)
    with closing(Player(str(tmp_path))) as player:
        first, empty = player.ask("GET", "table", {}), player.copy()
        for _ in range(12):
            player.restore(empty)
            table, view = tables[0], first
            for _ in range(30):
                if not table["ways"]:
                    break
                # The first way is the likeliest, and leads on to later exercises.
                path, data, number = chance.choice(table["ways"][: chance.choice([1, 1, None])])
                view = player.ask("POST", path, data | {"revision": view["revision"], "seconds": 0})
                table = tables[number]
                assert lasting(table["view"]) == lasting(view)


def test_every_position_of_the_first_exercises_is_there():
    views = [table["view"] for table in opening()]
    for exercise in range(1, 4):
        own = [view for view in views if view["game"]["id"] == f"opening-{exercise}"]
        trying = [view for view in own if view["task"]["state"] == "trying"]
        assert {view["task"]["state"] for view in own} >= {"trying", "solved"}
        known = {json.dumps(view["piles"]) for view in own}
        for view in trying:
            for move in view["moves"]:
                piles = [list(pile) for pile in view["piles"]]
                card = piles[int(move["from"]) - 1].pop()
                if move["to"].isdigit():
                    piles[int(move["to"]) - 1].append(card)
                assert json.dumps(piles) in known


def solve(tab):
    """By the moves that the first exercise shows."""
    while (task := get(tab.page, "table")["task"])["state"] == "trying":
        tab.page.keyboard.type(task["move"]["move"])
        tab.settle()


def test_a_newcomer_plays_at_once_and_the_engine_takes_over_with_nothing_lost(newcomer, host):
    host.engine_is_sent.clear()
    tab = newcomer.visit()
    solve(tab)
    fetched = {name for name, _ in host.sent}
    assert sum(len(gzip.compress((host.folder / it).read_bytes())) for it in fetched) < 250_000
    tab.button("Next").click()
    tab.settle()
    tab.page.keyboard.type(get(tab.page, "table")["moves"][0]["move"])
    expect(tab.move_count).to_have_text("1")
    drawn = tab.drawn()
    tab.reload()
    assert tab.drawn() == drawn
    shown = get(tab.page, "table")

    host.engine_is_sent.set()
    assert get(tab.page, "path")["stages"][0]["done"] == 1
    passing = {"seconds": None, "clock": None}
    assert get(tab.page, "table") | passing == shown | passing
    tab.page.keyboard.press("z")
    expect(tab.move_count).to_have_text("0")
    tab.reload()
    assert get(tab.page, "table")["revision"] == shown["revision"] + 1
    assert tab.faults == []
