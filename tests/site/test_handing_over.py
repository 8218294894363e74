"""A browser in which a release's site is installed meets this build at the same address."""

import io
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from little_spider.storage.schema import MIGRATIONS
from tests.shared import ROOT
from tests.site.hosting import built_site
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
from tools.site.cache import FOLDER

RELEASE = "a2760e0"
RELEASED_FORMAT = 3
# The release's own builder, with our Pyodide and our cache. To be quick, it leaves out the solver
# and the prepared tables, and packs only the largest file well, which the cache has already.
BUILD = """
import lzma, pathlib, sys
from tools.site import building, cache
cache.FOLDER, site = map(pathlib.Path, sys.argv[1:])
building.kernel_files, building.opening, pack = dict, bytes, building.pack
quickly = lambda data: lzma.compress(data, check=lzma.CHECK_CRC32, preset=0)
building.pack = lambda data: pack(data) if data.startswith(b"\\0asm") else quickly(data)
building.write_site(building.site_files(building.build_files()), site)
"""


@pytest.fixture
def released_site(tmp_path):
    command = ["git", "archive", "--format=zip", RELEASE, "src", "tools", "package.json"]
    archived = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archived.returncode:
        pytest.skip(f"needs commit {RELEASE} in the repository's history")
    ZipFile(io.BytesIO(archived.stdout)).extractall(checkout := tmp_path / "release")
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    site = tmp_path / "site"
    subprocess.check_call([sys.executable, "-c", BUILD, FOLDER, site], cwd=checkout, env=env)
    return site


def test_the_releases_service_worker_hands_over_and_the_games_stay(released_site, newcomer, host):
    host.reset(released_site)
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

    if len(MIGRATIONS) > RELEASED_FORMAT:  # The page that is still open must leave them alone.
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
