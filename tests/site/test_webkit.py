import pytest

from tests.browser.driving import DRAWN, LANDED, PLACES, SETTLED, UNPAINTED, cards_of
from tests.processes import wait_until
from tests.sampling import by_effort
from tests.site.hosting import StaticHost, built_site
from tests.site.visiting import INSTALLED, LINE, NUMBER, after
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


@pytest.mark.skipif(not find_webkit(), reason="needs WebKitGTK, which `python check.py` installs")
def test_a_game_is_played_left_taken_up_again_and_reloaded_offline_in_webkit(tmp_path):
    def play(made):
        """The table is settled once the move is stored."""
        tab.evaluate(by_effort(f"() => {UNPAINTED}", "() => {}"))
        tab.wait_for(SETTLED)
        tab.type(LINE[made - 1])
        tab.wait_for("#move-count", str(made))
        tab.wait_for(SETTLED)

    def leave():
        tab.evaluate(LEAVE_WHILE_SAVING, f"{host.url}licences.txt")
        wait_until(lambda: tab.evaluate("() => document.contentType") == "text/plain")

    with StaticHost(built_site()) as host, webkit(tmp_path) as tab:
        host.drops += ["engine.js", "packages.bin.xz"]
        tab.send("url", url=f"{host.url}?deal={NUMBER}")
        play(1)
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
