"""What all commands share: finding the command, and failing politely."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from little_spider.cli import COMMANDS
from tests.processes import command, running


def failing_with(error):
    def fail(args):
        raise error

    return fail


@pytest.mark.parametrize(
    ("words", "port"), [([], None), (["--port", "8123"], 8123), (["51", "--port=8124"], 8124)]
)
def test_no_command_means_play(run, monkeypatch, words, port):
    played = []
    monkeypatch.setattr("little_spider.cli.play.run", lambda args: played.append(args) or 0)
    assert run(*words).status == run("play", *words).status == 0
    assert played[0] == played[1]
    assert port in (None, played[0].port)


def test_help_lists_every_command_and_each_has_its_own(run):
    overview = run("--help")
    for name in COMMANDS:
        assert name in overview.out
        assert f"usage: little-spider {name}" in run(name, "--help").out


def test_the_version_is_shown(run):
    assert run("--version").out.startswith("little-spider 0.")


def test_a_mistyped_command_is_refused_with_the_choices(run):
    outcome = run("sovle", "1")
    assert (outcome.status, outcome.out) == (2, "")
    assert "solve" in outcome.err


def test_dealing_imports_nothing_heavy():
    script = "import sys, little_spider.cli as cli; cli.main(['deal', '1']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "little_spider.cli.deal" in loaded
    assert not {"numba", "numpy", "fastapi", "matplotlib", "rich"}.intersection(loaded)


def test_ctrl_c_ends_any_command_without_a_traceback(run, monkeypatch):
    monkeypatch.setattr("little_spider.cli.deal.run", failing_with(KeyboardInterrupt()))
    outcome = run("deal", 1)
    assert (outcome.status, outcome.err) == (130, "little-spider: Stopped\n")


@pytest.mark.parametrize("words", [["deal", 1], ["puzzles", "--json"], ["--help"]], ids=str)
def test_a_reader_that_goes_away_ends_the_command_in_silence(words):
    read_end, write_end = os.pipe()
    os.close(read_end)
    pipes = {"stdout": write_end, "stderr": subprocess.PIPE}
    with running(command(*words), env=os.environ | {"PYTHONUNBUFFERED": ""}, **pipes) as process:
        os.close(write_end)
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("system", "file", "status", "message"),
    [
        ("win32", None, 141, ""),
        ("win32", "a?b", 2, "little-spider: a?b: Invalid argument\n"),
        ("linux", None, 2, "little-spider: Invalid argument\n"),
    ],
)
def test_on_windows_a_bad_argument_of_no_file_is_a_closed_pipe(
    run, monkeypatch, system, file, status, message
):
    error = OSError(errno.EINVAL, "Invalid argument", file)
    monkeypatch.setattr("little_spider.cli.deal.run", failing_with(error))
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        outcome = run("deal", 1)
    assert (outcome.status, outcome.err) == (status, message)


@pytest.mark.skipif(os.name != "posix", reason="closes a stream in the shell")
@pytest.mark.parametrize(
    ("closing", "words", "said"),
    [
        (">&-", ["deal", 1], "Standard output is closed"),
        ("<&-", ["replay", "-"], "The board is empty"),
        ("2>&-", ["deal", 0], ""),
    ],
    ids=["output", "input", "error"],
)
def test_a_closed_stream_gives_no_traceback(closing, words, said):
    shell = ["sh", "-c", f'exec "$@" {closing}', "sh"]
    done = subprocess.run([*shell, *command(*words)], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr
    assert done.stderr.count("\n") == bool(said)


def test_lack_of_memory_is_named(run, monkeypatch):
    monkeypatch.setattr("little_spider.cli.solve.run", failing_with(MemoryError()))
    outcome = run("solve", 51)
    assert outcome.status == 2
    assert outcome.err.startswith("little-spider: There is not enough memory")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command("deal", 1), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "little-spider: No space left on device\n")


def test_a_console_without_suit_symbols_gets_letters():
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command("replay", 1, "7♠å世"), env=narrow, capture_output=True)
    assert b"'7Saa?' is not a move" in done.stderr
