import os

import pytest

from tools.programs import find_chromium, install_missing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in programs are scripts")


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    """Empties PATH, and gives a way to put scripts on it."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CHROMIUM", "chromium")

    def put_on_path(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return put_on_path


def test_the_browser_may_be_named(put_on_path, monkeypatch):
    put_on_path("chromium")
    monkeypatch.setenv("CHROMIUM", named := put_on_path("my-browser"))
    assert find_chromium() == named


def test_without_apt_each_missing_program_gets_advice(put_on_path):
    put_on_path("git")
    chromium, node = install_missing()
    assert "Chromium" in chromium
    assert "Node.js" in node


def test_apt_is_asked_for_what_is_missing_and_no_more(put_on_path, tmp_path):
    for name in ("git", "node", "npm", "apt-get"):
        put_on_path(name)
    for name in ("sudo", "env"):
        put_on_path(name, f'echo "$@" > {tmp_path}/asked')
    install_missing()
    assert (tmp_path / "asked").read_text().endswith("--no-install-recommends chromium\n")
