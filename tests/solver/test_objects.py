"""The cache of compiled kernels, and the child process that fills it."""

import errno
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from little_spider import SolverError
from little_spider.solver import objects, warm_up
from tests.processes import PATIENCE_SECONDS

CODE = bytes(range(256)) * 10
SOLVE = """
import sys
import little_spider as ls
print(any(name in sys.modules for name in ("llvmlite", "little_spider.solver.problem")))
ls.solver.warm_up(lambda: print("compiling"))
print(ls.solve(ls.deal(51), positions=50_000).verdict)
print(*(name for name in ("llvmlite", "numba", "numpy") if name in sys.modules))
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return tmp_path / "little-spider"


@pytest.fixture
def compiles(monkeypatch):
    """Fetches a library's code, with a stand-in for the compiler, and says if that was used."""
    monkeypatch.setattr(objects, "compile_in_child", lambda *_: CODE)

    def fetch(machine="this one"):
        announced = []
        assert objects.object_codes(["deciding"], machine, lambda: announced.append(1)) == [CODE]
        return bool(announced)

    return fetch


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """A copy of the solver's sources stands in for them."""
    skipped = shutil.ignore_patterns("__pycache__")
    copy = shutil.copytree(Path(objects.__file__).parent, tmp_path / "solver", ignore=skipped)
    monkeypatch.setattr(objects, "_HERE", copy)
    return copy


def test_a_warm_solve_imports_neither_numba_nor_numpy():
    warm_up()
    words = [sys.executable, "-c", SOLVE]
    printed = subprocess.check_output(words, text=True, timeout=PATIENCE_SECONDS)
    assert printed.split() == ["False", "winnable", "llvmlite"]


def test_code_is_compiled_once_for_each_kind_of_machine(folder, compiles):
    assert [compiles(), compiles("another"), compiles(), compiles("another")] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-1],
        lambda data: b"",
        lambda data: bytes(4),
        lambda data: bytes(len(data)),
        lambda data: data[:100] + b"?" + data[101:],
    ],
    ids=["halved", "a byte short", "empty", "four zeros", "zeros", "a byte changed"],
)
def test_a_damaged_cache_is_replaced(folder, compiles, damage):
    compiles()
    (cached,) = folder.iterdir()
    cached.write_bytes(damage(cached.read_bytes()))
    assert [compiles(), compiles()] == [True, False]


def test_a_cache_that_cannot_be_written_costs_only_time(folder, compiles):
    folder.touch()
    assert [compiles(), compiles()] == [True, True]


def test_a_full_disk_costs_only_time_and_leaves_nothing_behind(folder, compiles, monkeypatch):
    write = Path.write_bytes

    def write_half(path, data):
        write(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        assert compiles()
    assert list(folder.iterdir()) == []
    assert [compiles(), compiles()] == [True, False]


def test_the_users_cache_stands_in_for_a_package_that_cannot_be_written(
    sources, compiles, tmp_path, monkeypatch
):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "user")
    (sources / "__pycache__").touch()
    assert [compiles(), compiles()] == [True, False]
    assert len(list((tmp_path / "user").iterdir())) == 1


def test_an_edit_to_any_source_of_the_kernels_renews_the_cache(folder, sources, compiles):
    compiles()
    for path in [sources / "layout.py", sources / "compiler.py", *sources.glob("kernels/*.py")]:
        path.write_bytes(path.read_bytes() + b"\n")
        assert compiles(), path
    assert len(list(folder.iterdir())) == 1


def test_the_kernels_import_nothing_of_ours_that_the_cache_overlooks():
    paths = Path(objects.__file__).parent.glob("kernels/*.py")
    words = (word for path in paths for word in path.read_text(encoding="utf-8").split())
    named = {word for word in words if word.startswith("little_spider")}
    assert {name for name in named if ".kernels." not in name} == {"little_spider.solver.layout"}


@pytest.mark.parametrize(
    ("status", "errors", "tries", "cause"),
    [
        (1, b"Traceback:\nImportError: no Numba\n", 2, "ImportError: no Numba"),
        (-signal.SIGINT, b"KeyboardInterrupt\n", 1, "KeyboardInterrupt"),
        (-9, b"", 1, "lack of memory"),
    ],
)
def test_a_compiler_that_fails_is_tried_again_unless_it_was_stopped(
    monkeypatch, status, errors, tries, cause
):
    runs = []

    def run(words, **_):
        runs.append(words)
        return subprocess.CompletedProcess(words, status, b"", errors)

    monkeypatch.setattr(subprocess, "run", run)
    with pytest.raises(SolverError, match=cause):
        objects.compile_in_child("deciding", "native")
    assert ["--plain" in words for words in runs] == [False, True][:tries]


def test_a_compiler_that_cannot_start_is_a_solver_error(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(SolverError, match="could not be compiled"):
        objects.compile_in_child("deciding", "native")
