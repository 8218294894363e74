"""A browser in which a release's site is installed meets this build at the same address."""

from playwright.sync_api import expect

from little_spider.storage.schema import MIGRATIONS
from tests.site.hosting import built_site
from tests.site.released import SAVES_FORMAT, released_site
from tests.site.visiting import (
    LINE,
    NUMBER,
    START,
    after,
    build_of,
    games_in,
    look_for_a_new_build,
    post,
    wait_for_installation,
)


def test_the_releases_service_worker_hands_over_and_the_games_stay(newcomer, host, tmp_path):
    host.reset(released_site(tmp_path))
    old = newcomer.visit("?deal=68")
    post(old.page, "table/move", move="3f")
    old.arrange("new/deal", deal=str(NUMBER))
    old.play(START, LINE[:1])
    old.switch("Four-colour suits")
    wait_for_installation(old.page)
    released = build_of(old)

    host.reset(built_site())
    assert look_for_a_new_build(old) == "activated"
    expect(old.note).to_contain_text("A new version is ready")
    old.play(after(1), LINE[1:2])
    games = games_in(old.page)
    assert [game[1:] for game in games] == [(str(NUMBER), 2), ("68", 1)]

    host.is_away = True
    new = newcomer.visit()
    assert build_of(new) != released
    assert (built_site() / build_of(new)).is_dir()
    new.shows(after(2))
    expect(new.page.locator("body[data-four-colours]")).to_be_attached()
    expect(new.chip).to_have_text("Can be won")
    assert games_in(new.page) == games

    if len(MIGRATIONS) > SAVES_FORMAT:  # The page that is still open must leave them alone.
        old.page.keyboard.type(LINE[2])
        expect(old.note).to_contain_text("newer format")
    old.reload()
    assert build_of(old) == build_of(new)
    assert games_in(old.page) == games
    old.play(after(2), LINE[2:3])
    expect(new.move_count).to_have_text("3")
    new.reload()
    new.until(lambda: len(new.page.evaluate("caches.keys()")) == 1)
    assert old.faults + new.faults == []
