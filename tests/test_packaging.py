"""The package, installed outside the checkout, is the whole product.

To need no network, each install borrows its dependencies from the environment of the tests.
"""

import json
import os
import re
import shutil
import site
import subprocess
import venv
from pathlib import Path

import httpx
import pytest

from tests.processes import PATIENCE_SECONDS, running
from tests.sampling import by_effort
from tests.shared import ROOT

PACKAGE = ROOT / "src" / "little_spider"
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation")


def output(*words, cwd):
    return subprocess.check_output(words, cwd=cwd, text=True, timeout=PATIENCE_SECONDS)


def files_in(folder):
    """What is in a folder, apart from caches and a file manager's litter."""
    paths = (path for path in folder.rglob("[!.]*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the working tree, so that what git ignores is missing from it."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    settings = ("user.name=Test", "user.email=test@example.org", "commit.gpgsign=false")
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=Test"]):
        output(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    """The folder of scripts of a new environment with the package in it."""
    home = tmp_path_factory.mktemp(request.param)
    venv.create(home, symlinks=os.name == "posix")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    packages = next(home.rglob("site-packages"))
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    pip = (scripts / "python", "-m", "pip")
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        output(*pip, "wheel", *OFFLINE, repository, cwd=home)
        source = next(home.glob("*.whl"))
    output(*pip, "install", *OFFLINE, "--no-compile", "--ignore-installed", source, cwd=home)
    return scripts


def test_every_file_of_the_package_is_installed_and_it_is_they_that_run(installed):
    script = "import little_spider; print(little_spider.__path__[0])"
    folder = Path(output(installed / "python", "-c", script, cwd=installed).strip())
    assert folder.is_relative_to(installed.parent)
    assert files_in(folder).keys() == files_in(PACKAGE).keys()


def test_the_solver_has_its_weights(installed):
    """Compiling is slow, so it gets the checkout's machine code."""
    (solver,) = installed.parent.rglob("site-packages/little_spider/solver")
    (solver / "__pycache__").mkdir(exist_ok=True)
    for code in by_effort(PACKAGE.glob("solver/__pycache__/deciding-*.o"), []):
        shutil.copy(code, solver / "__pycache__")
    words = ("solve", "51", "--positions", "5M", "--quick", "--json")
    result = json.loads(output(installed / "little-spider", *words, cwd=installed))
    assert result["verdict"] == "winnable"


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_the_installed_files_compile(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    script = "from little_spider.solver import engine; engine.load(['survey'], lambda: print(1))"
    assert output(installed / "python", "-c", script, cwd=installed) == "1\n"


def test_the_whole_table_is_served(installed, tmp_path):
    words = [installed / "little-spider", "--no-browser", "--port", "0", "--data-dir", tmp_path]
    with running(words, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        with httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE_SECONDS) as browser:
            assert "<title>" in browser.get("/").text
            for route, folder in (("static", "page"), ("languages", "languages")):
                served = {n: p for n, p in files_in(PACKAGE / folder).items() if p.suffix != ".py"}
                assert served
                for name, path in served.items():
                    assert browser.get(f"/{route}/{name}").content == path.read_bytes(), name
            for rules in ("open", "classic"):
                revision = browser.get("/api/table").json()["revision"]
                wish = {"revision": revision, "rules": rules, "grade": "hard"}
                assert browser.post("/api/new/random", json=wish).json()["game"]["grade"] == "hard"
