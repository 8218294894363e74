"""A newcomer's first exercises, which are played before Python has arrived."""

import gzip
import json
import random
from contextlib import closing

from little_spider.browser.journal import FILE_NAME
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


def test_a_journal_is_played_once_and_past_an_exercise_that_is_gone(tmp_path):
    tables = opening()
    move = next(way for way in tables[1]["ways"] if way[0] == "table/move")
    start, gone = ("new/next", {}), ("new/lesson", {"lesson": "gone"})
    with closing(Player(str(tmp_path))) as player:
        first = player.ask("GET", "table", {})["revision"]
        entries = [
            {"path": path, "data": data | {"revision": revision}}
            for revision, (path, data, *_) in enumerate([start, gone, move, start, move], first)
        ]
        for length in (3, 1):
            (tmp_path / FILE_NAME).write_text(json.dumps({"entries": entries[:length]}))
            table = player.ask("GET", "table", {})
            assert (table["move_count"], table["revision"]) == (0, first + 1)
            assert not (tmp_path / FILE_NAME).exists()
        (tmp_path / FILE_NAME).write_text(json.dumps({"entries": entries}))
        assert player.ask("GET", "table", {})["piles"] == tables[move[2]]["view"]["piles"]


def solve(tab):
    """By the moves that the first exercise shows."""
    while (task := get(tab.page, "table")["task"])["state"] == "trying":
        tab.page.keyboard.type(task["move"]["move"])
        tab.settle()


def make_a_first_move(tab):
    tab.settle()
    tab.page.keyboard.type(get(tab.page, "table")["moves"][0]["move"])
    tab.settle(1)


def test_a_newcomer_plays_at_once_and_loses_nothing_to_a_crash_or_a_broken_download(newcomer, host):
    host.engine_is_sent.clear()
    host.drops.append("engine.js")
    tab = newcomer.visit()
    solve(tab)
    fetched = {name for name, _ in host.sent}
    assert sum(len(gzip.compress((host.folder / it).read_bytes())) for it in fetched) < 250_000
    tab.button("Next").click()
    make_a_first_move(tab)
    drawn = tab.drawn()
    newcomer.kill_browser()
    host.drops.append("pyodide.asm.wasm.xz")
    tab = newcomer.visit()
    assert tab.drawn() == drawn
    shown = get(tab.page, "table")

    host.engine_is_sent.set()
    assert get(tab.page, "path")["stages"][0]["done"] == 1
    assert host.drops == []
    passing = {"seconds": None, "clock": None}
    assert get(tab.page, "table") | passing == shown | passing
    tab.page.keyboard.press("z")
    tab.settle(0)
    tab.reload()
    assert get(tab.page, "table")["revision"] == shown["revision"] + 1
    assert tab.faults == []


# The tab's engine gets no message, and tells of none, until `release` is called.
HOLD_ENGINE = """{
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => { window.release = resolve; });
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", { set(hear) {
        set.call(this, (event) => {
            window.isEngineUp ||= event.data.kind === "ready";
            released.then(() => hear(event));
        });
    } });
    Worker.prototype.postMessage = function (request) {
        released.then(() => postMessage.call(this, request));
    };
}"""


def test_a_tab_whose_engine_takes_over_is_closed_and_the_other_tabs_moves_are_kept(newcomer, host):
    newcomer.window.add_init_script(HOLD_ENGINE)
    playing, other = newcomer.visit(), newcomer.visit()
    solve(playing)
    other.page.wait_for_function("() => window.isEngineUp", polling=100)
    # Python's first answer is the last thing that this tab hears.
    other.page.evaluate("""() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (name, value) {
            setItem.call(this, name, value);
            if (!name.endsWith(":table")) return;
            // Leave only once: a second navigation would abort the first, which the test waits for.
            Storage.prototype.setItem = setItem;
            location.replace("licences.txt");
        };
        setTimeout(release);
    }""")
    playing.button("Next").click()
    other.page.wait_for_url("**/licences.txt")
    playing.page.evaluate("release()")
    make_a_first_move(playing)
    drawn = playing.drawn()
    playing.reload()
    playing.page.evaluate("release()")
    assert get(playing.page, "path")["stages"][0]["done"] == 1
    assert (get(playing.page, "table")["move_count"], playing.drawn()) == (1, drawn)
    assert playing.faults == []
