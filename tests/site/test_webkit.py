import pytest

from tests.browser.driving import (
    BEHIND_THE_PAGE,
    DRAWN,
    LANDED,
    PLACES,
    SETTLED,
    UNPAINTED,
    cards_of,
)
from tests.processes import wait_until
from tests.sampling import by_effort
from tests.site.hosting import StaticHost, build_contents, built_site
from tests.site.visiting import INSTALLED, LINE, NUMBER, THIRD_GAME_WON, after, games_in
from tests.site.webkit import webkit
from tools.programs import find_webkit

# Leaves the page while the engine has saves under way, as the clock's is whenever a page is hidden.
LEAVE_WHILE_SAVING = """async (address) => {
    const main = document.querySelector("script[type=module]").src;
    const { post } = await import(new URL("game/api.js", main));
    const save = async (count) => {
        await post("settings", { sound: count % 2 === 1 });
        if (count === 1) location.href = address;
        save(count + 1);
    };
    save(0);
}"""

# The same before Python is up, when the page itself writes the journal.
LEAVE_WHILE_JOURNALING = """async (address) => {
    const main = document.querySelector("script[type=module]").src;
    const { load, save } = await import(new URL("../browser/storage.js", main));
    const saveAgain = async (count) => {
        const stored = await load();
        if (count === 2) location.href = address;
        await save(stored.token, stored);
        saveAgain(count + 1);
    };
    saveAgain(0);
}"""
# WebKitGTK lacks what tells Safari from its home-screen app.
AS_SAFARI = b"navigator.standalone = Boolean(sessionStorage.isApp);"
AS_NEW_APP = """async () => {
    localStorage.clear();
    sessionStorage.isApp = true;
    // To delete the database would wait for the connections of the pages that were left.
    const request = indexedDB.open((await indexedDB.databases())[0].name);
    await new Promise((resolve) => { request.onsuccess = resolve; });
    const transaction = request.result.transaction(["head", "blocks"], "readwrite");
    for (const name of transaction.objectStoreNames) transaction.objectStore(name).clear();
    await new Promise((resolve) => { transaction.oncomplete = resolve; });
}"""


@pytest.mark.skipif(not find_webkit(), reason="needs WebKitGTK, which `python check.py` installs")
def test_in_webkit_a_game_is_left_resumed_won_offline_and_taken_to_the_app(tmp_path):
    def play(made):
        """The table is settled once the move is stored."""
        tab.evaluate(by_effort(f"() => {UNPAINTED}", "() => {}"))
        tab.wait_for(SETTLED)
        tab.type(LINE[made - 1])
        tab.wait_for("#move-count", str(made))
        tab.wait_for(SETTLED)

    def leave(script=LEAVE_WHILE_SAVING):
        tab.evaluate(script, f"{host.url}licences.txt")
        wait_until(lambda: tab.evaluate("() => document.contentType") == "text/plain")

    with StaticHost(built_site()) as host, webkit(tmp_path) as tab:
        host.publish(
            tmp_path / "site", {"page/boot.js": AS_SAFARI + build_contents()["page/boot.js"]}
        )
        host.drops += ["engine.js", "packages.bin.xz"]
        tab.send("url", url=host.url)
        tab.wait_for(SETTLED)
        leave(LEAVE_WHILE_JOURNALING)
        tab.send("url", url=f"{host.url}?deal={NUMBER}")
        play(1)
        assert host.drops == []
        tab.wait_for("#verdict", "Can be won")
        tab.evaluate(INSTALLED)
        leave()
        tab.send("back")
        play(2)
        leave()
        host.is_away = True
        tab.send("url", url=host.url)
        play(3)
        tab.evaluate(LANDED)
        assert tab.evaluate(DRAWN, PLACES) == cards_of(after(3))

        tab.evaluate(BEHIND_THE_PAGE, THIRD_GAME_WON)
        tab.press("Keep them")
        tab.press("Copy")
        tab.wait_for("#dialog-message", "Copied. Choose Paste where you want your games.")
        games = games_in(tab)
        host.is_away = False
        tab.send("url", url=f"{host.url}licences.txt")
        tab.evaluate(AS_NEW_APP)
        tab.send("url", url=host.url)
        tab.press("Paste")
        wait_until(lambda: games_in(tab) == games)
        assert len(games) == 3
