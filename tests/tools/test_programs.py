import io
import os

import pytest

from tools.programs import find_chromium, install_missing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in programs are scripts")


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    """Empties PATH, and gives a way to put scripts on it."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CHROMIUM", "chromium")
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr("sys.stdin", io.StringIO())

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


def test_only_the_programs_that_are_needed_are_looked_for(put_on_path):
    (node,) = install_missing(["npm"])
    assert "Node.js" in node


@pytest.fixture
def apt_log(put_on_path, tmp_path):
    """Only Chromium is missing, and the last thing that apt was asked goes to this file."""
    for name in ("git", "node", "npm", "apt-get"):
        put_on_path(name)
    for name in ("sudo", "env"):
        put_on_path(name, f'echo "$@" > {tmp_path}/asked')
    return tmp_path / "asked"


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def test_without_a_terminal_apt_is_asked_for_what_is_missing_and_no_more(apt_log, capsys):
    install_missing()
    assert apt_log.read_text().endswith("--no-install-recommends chromium\n")
    assert "?" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("answer", "agrees"),
    [("y\n", True), (" Yes\n", True), ("n\n", False), ("\n", False), ("", False)],
)
def test_someone_at_a_terminal_is_asked_first(apt_log, monkeypatch, capsys, answer, agrees):
    monkeypatch.setattr("sys.stdin", Keyboard(answer))
    (advice,) = install_missing()
    assert "chromium. Install them with apt?" in capsys.readouterr().err
    assert apt_log.exists() == agrees
    assert "Chromium" in advice


def test_ci_goes_ahead_even_with_a_terminal(apt_log, monkeypatch):
    monkeypatch.setattr("sys.stdin", Keyboard("n\n"))
    monkeypatch.setenv("CI", "true")
    install_missing()
    assert apt_log.exists()
