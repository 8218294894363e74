"""Offline play, and new builds."""

import shutil

from playwright.sync_api import expect

from tests.site.hosting import build_contents, built_site
from tests.site.visiting import LINE, after, build_of, get, look_for_a_new_build, post


def test_after_one_visit_all_of_it_works_offline(player, host):
    host.is_away = True
    player.window.set_offline(True)
    tab = player.visit()
    tab.shows(after(1))
    tab.play(after(1), LINE[1:2])
    tab.arrange("new/deal", deal="1000001", dealer="careful")
    expect(tab.chip).to_have_text("Can be won")
    assert post(tab.page, "coach/hint")["move"]
    assert "without a connection" not in tab.note.inner_text(), "that is said once"


def test_a_cache_that_was_dropped_is_filled_again_by_one_visit(player, host):
    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    with player.look_in() as page:
        files = page.evaluate(count)
        page.evaluate(
            "async () => { for (const it of await caches.keys()) await caches.delete(it) }"
        )
    tab = player.visit()
    tab.until(lambda: tab.page.evaluate(count) >= files)
    host.is_away = True
    player.window.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload()
    tab.play(after(1), LINE[1:2])


def test_a_new_build_arrives_whole_and_the_games_stay(player, host, tmp_path):
    old = player.visit()
    get(old.page, "table")
    words = build_contents()["languages/en.json"].replace(b'"New game"', b'"Fresh game"')
    assert b"Fresh game" in words
    build = host.publish(tmp_path / "new", {"languages/en.json": words})
    old.page.keyboard.press(LINE[1][0])
    host.sent.clear()
    assert look_for_a_new_build(old) == "activated"
    assert not [name for name, _ in host.sent if "/pyodide/" in name]
    old.page.wait_for_timeout(300)
    assert "new version" not in old.note.inner_text(), "a card is in the player's hand"
    old.page.keyboard.press("Escape")
    expect(old.note).to_contain_text("A new version is ready")
    host.is_away = True
    new = player.visit()
    assert build_of(new) == build != build_of(old)
    expect(new.page.get_by_role("button", name="Fresh game")).to_be_visible()
    new.shows(after(1))
    # The page that was open has yet to load its solver, whose files the host no longer has.
    post(old.page, "new/deal", deal="1000001", dealer="careful")
    assert post(old.page, "coach/verdict")["verdict"] == "winnable"
    with old.page.expect_navigation():
        old.button("Update").click()
    assert build_of(old) == build
    old.page.close()
    new.until(
        lambda: new.page.evaluate("async () => (await navigator.locks.query()).held.length") == 1
    )
    new.reload()
    new.until(lambda: len(new.page.evaluate("caches.keys()")) == 1)


def test_a_build_that_is_half_published_leaves_the_old_one_in_place(player, host, tmp_path):
    tab = player.visit()
    old = build_of(tab)
    faults = {
        "missing": lambda folder, build: (folder / build / "page/extra.txt").unlink(),
        "stale": lambda folder, _: shutil.copy(built_site() / "index.html", folder),
    }
    for name, spoil in faults.items():
        host.publish(tmp_path / name, {"page/extra.txt": name.encode()}, spoil)
        assert (name, look_for_a_new_build(tab)) == (name, "redundant")
    tab.reload()
    assert build_of(tab) == old
    tab.play(after(1), LINE[1:2])
