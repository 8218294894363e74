"""`python play.py`, in a checkout whose project is a stand-in that installs without a network."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.processes import PATIENCE_SECONDS
from tests.sampling import by_effort
from tests.shared import ROOT
from tools.environment import prepare, python_problem

IS_PIP_REAL = by_effort(False, True)
PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import os, zipfile

def build_editable(folder, *_, **__):
    if os.path.exists("fail"):
        os._exit(1)
    name = "stand_in-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("little_spider.py", "import sys; print(sys.argv[1:]); sys.exit(7)")
        metadata = "Metadata-Version: 2.1\\nName: stand-in\\nVersion: 1"
        wheel.writestr("stand_in-1.dist-info/METADATA", metadata)
        wheel.writestr("stand_in-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("stand_in-1.dist-info/RECORD", "")
    return name
"""
WITH_A_QUICK_PIP = """
import os, runpy, subprocess, sys

def install(words, cwd, **_):
    assert words[-2:] == ["--editable", "."]
    if (cwd / "fail").exists():
        return 1
    (packages,) = cwd.glob(".venv-play/**/site-packages")
    (packages / "little_spider.py").write_text("raise SystemExit(7)")
    return 0

call = subprocess.call
subprocess.run = lambda words, **_: subprocess.CompletedProcess(words, 0)
subprocess.call = lambda words, **options: (install if "pip" in words else call)(words, **options)
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "Bjørn's games"
    shutil.copytree(ROOT / "tools", folder / "tools")
    shutil.copy(ROOT / "play.py", folder)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    return folder


def play(checkout, *words, is_real=IS_PIP_REAL):
    """The real pip takes seconds to install itself and the project, so a stand-in may do."""
    python = [sys.executable] if is_real else [sys.executable, "-c", WITH_A_QUICK_PIP]
    return subprocess.run(
        [*python, checkout / "play.py", *words],
        cwd=checkout.parent,
        env=os.environ | {"PIP_NO_INDEX": "1"},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


def test_the_set_up_happens_once_and_again_only_when_the_dependencies_may_have_changed(checkout):
    first = play(checkout, "solve", "my board.txt", is_real=True)
    assert (first.returncode, first.stdout) == (7, "['solve', 'my board.txt']\n")
    assert "Setting up" in first.stderr
    second = play(checkout, is_real=True)
    assert (second.returncode, second.stderr) == (7, "")
    (checkout / "pyproject.toml").write_text(PYPROJECT + "# changed")
    third = play(checkout)
    assert (third.returncode, third.stderr) == (7, first.stderr)


def test_a_set_up_that_broke_off_is_not_taken_for_a_finished_one(checkout):
    (checkout / "fail").touch()
    broken = play(checkout)
    assert (broken.returncode, broken.stdout) == (1, "")
    assert "The set-up failed" in broken.stderr
    (checkout / "fail").unlink()
    assert play(checkout).returncode == 7


@pytest.mark.parametrize(
    ("version", "system", "machine", "advice"),
    [
        ((3, 10), "linux", "x86_64", "3.11 or later, and this is 3.10"),
        ((3, 9), "darwin", "x86_64", "3.11 to 3.13, and this is 3.9. Get 3.13"),
        ((3, 14), "darwin", "x86_64", "3.11 to 3.13, and this is 3.14. Get 3.13"),
        ((3, 15), "darwin", "x86_64", "3.11 to 3.13, and this is 3.15. Get 3.13"),
    ],
)
def test_a_python_that_will_not_do_is_told_which_will(version, system, machine, advice):
    assert advice in python_problem(version, system, machine)


@pytest.mark.parametrize(
    "python",
    [((3, 13), "darwin", "x86_64"), ((3, 14), "darwin", "arm64"), ((3, 14), "linux", "x86_64")],
    ids=str,
)
def test_other_pythons_are_let_through(python):
    assert python_problem(*python) is None


def test_an_intel_mac_gets_its_advice_before_anything_is_installed(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.environment.ROOT", tmp_path)
    mac = SimpleNamespace(version_info=(3, 14, 0), platform="darwin", exit=sys.exit)
    monkeypatch.setattr("tools.environment.sys", mac)
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    with pytest.raises(SystemExit, match="Intel Mac"):
        prepare("play")
    assert list(tmp_path.iterdir()) == []
