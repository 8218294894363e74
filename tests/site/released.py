"""The last release's site, built from the repository's history by the release's own builder."""

import io
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest

from benchmarks.release import RELEASE
from tests.shared import ROOT
from tools.site.cache import FOLDER

# The version of the SQLite file that the release writes.
SAVES_FORMAT = 3

_SET_UP = """
import lzma, pathlib, sys
from tools.site import building, cache
cache.FOLDER, site = map(pathlib.Path, sys.argv[1:])
"""
# No solver and no prepared tables. Only Pyodide is packed well, as our cache has that already.
_SHORTCUTS = """
building.kernel_files, building.opening, pack = dict, bytes, building.pack
quickly = lambda data: lzma.compress(data, check=lzma.CHECK_CRC32, preset=0)
building.pack = lambda data: pack(data) if data.startswith(b"\\0asm") else quickly(data)
"""
_BUILD = "building.write_site(building.site_files(building.build_files()), site)"


def released_site(folder, *, is_whole=False):
    """Written in the folder. Unless it `is_whole`, it has only what it needs to store games."""
    command = ["git", "archive", "--format=zip", RELEASE, "src", "tools", "package.json"]
    archived = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archived.returncode:
        pytest.skip(f"needs commit {RELEASE} in the repository's history")
    ZipFile(io.BytesIO(archived.stdout)).extractall(checkout := folder / "release")
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    script = _SET_UP + ("" if is_whole else _SHORTCUTS) + _BUILD
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    site = folder / "released-site"
    subprocess.check_call([sys.executable, "-c", script, FOLDER, site], cwd=checkout, env=env)
    return site
