"""`python check.py`, with nothing installed and no check really run."""

from pathlib import Path

import pytest

import check


@pytest.fixture
def commands(monkeypatch):
    """The commands that were run, by the name of their check. The lint fails."""
    commands = {}
    monkeypatch.setattr(check, "prepare", lambda *_: Path("python"))
    monkeypatch.setattr(check, "install_missing", list)
    monkeypatch.setattr(check, "install_node_modules", lambda npm: None)
    monkeypatch.setattr(
        check, "passes", lambda name, words: commands.update({name: words}) or name != "lint"
    )
    return commands


def test_the_tests_use_all_cores_unless_there_are_arguments(commands):
    check.main([])
    assert "--numprocesses" in commands["tests"]
    check.main(["tests/rules", "-x"])
    assert commands["tests"][1:] == ["-m", "pytest", "tests/rules", "-x"]


def test_a_check_that_fails_is_named_after_all_have_run(commands, capsys):
    assert check.main([]) == 1
    assert list(commands)[-1] == "tests"
    assert capsys.readouterr().err.endswith("Failed: lint\n")
