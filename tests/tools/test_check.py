"""`python check.py`, with nothing installed and no check really run."""

from pathlib import Path
from subprocess import CompletedProcess

import pytest

import check


@pytest.fixture
def commands(monkeypatch):
    """The commands that were run. The lint fails."""
    commands = []

    def report(words):
        commands.append(words)
        return CompletedProcess(words, words[-2:] == ["ruff", "check"], f"Said by {words[-1]}")

    monkeypatch.setattr(check, "prepare", lambda *_: Path("python"))
    monkeypatch.setattr(check, "install_missing", lambda *_: [])
    monkeypatch.setattr(check, "install_node_modules", lambda npm: None)
    monkeypatch.setattr(check, "passes", lambda words: not report(words).returncode)
    monkeypatch.setattr(check, "report", report)
    return commands


def test_the_tests_use_all_cores_unless_there_are_arguments(commands):
    check.main([])
    check.main(["tests/rules", "-x"])
    whole, chosen = (words for words in commands if "pytest" in words)
    assert "--numprocesses" in whole
    assert chosen[1:] == ["-m", "pytest", "tests/rules", "-x"]


def test_a_check_that_fails_is_named_after_all_have_run(commands, capsys):
    assert check.main([]) == 1
    said = capsys.readouterr().err
    assert "== types\nSaid by mypy" in said
    assert said.endswith("Failed: lint\n")


def test_tests_that_fail_are_named_too(commands, monkeypatch, capsys):
    monkeypatch.setattr(check, "passes", lambda words: "pytest" not in words)
    assert check.main([]) == 1
    assert capsys.readouterr().err.endswith("Failed: tests, lint\n")


def test_a_program_that_is_missing_ends_the_check_with_advice(commands, monkeypatch):
    monkeypatch.setattr(check, "install_missing", lambda *_: ["Install Git."])
    with pytest.raises(SystemExit, match="Install Git"):
        check.main([])
