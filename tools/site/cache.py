"""Keeps what takes long to make until its sources change."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from tools.environment import ROOT

# NUMBA_CACHE_DIR moves this cache as it moves that of the native kernels.
FOLDER = Path(os.environ.get("NUMBA_CACHE_DIR") or ROOT / ".cache", "little-spider-site")


def cached(make: Callable[[], bytes], *sources: Path | bytes | str) -> bytes:
    """What `make` returns. It is called once for these sources, even if several processes ask."""
    contents = [it.read_bytes() if isinstance(it, Path) else it for it in sources]
    parts = (hashlib.sha256(it.encode() if isinstance(it, str) else it).digest() for it in contents)
    kept = FOLDER / hashlib.sha256(b"".join(parts)).hexdigest()
    FOLDER.mkdir(parents=True, exist_ok=True)
    with FileLock(kept.with_suffix(".lock")):
        if not kept.exists():
            kept.with_suffix(".part").write_bytes(make())
            kept.with_suffix(".part").replace(kept)
    return kept.read_bytes()
