"""The last release, taken from the repository's history, to measure against."""

import compileall
import io
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "a2760e0"


def environments(folder):
    """For the release and for today's source, the environment in which Python imports it. Each has
    a kernel cache of its own in the folder, which is empty at first."""
    done = subprocess.run(
        ["git", "archive", "--format=zip", RELEASE, "src"], cwd=ROOT, capture_output=True
    )
    if done.returncode:
        raise SystemExit(f"Skipped: needs commit {RELEASE}, which this copy's history lacks")
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
    sources = {
        "now": shutil.copytree(ROOT / "src", Path(folder, "today")),
        RELEASE: Path(folder, "src"),
    }
    compileall.compile_dir(folder, quiet=1)  # As an installer does.
    return {
        name: os.environ | {"PYTHONPATH": str(source), "NUMBA_CACHE_DIR": str(Path(folder, name))}
        for name, source in sources.items()
    }
