"""Tells one program from another, so that a changed player is not credited with its old games."""

import hashlib
import os
import re
import sys
import sysconfig
from pathlib import Path
from typing import Any

_LIBRARIES = Path(sysconfig.get_path("stdlib")), Path(__file__).parents[1]


class Fingerprint:
    """A digest of the player's own files that this process runs or reads from now on. Those are
    the files under Python's path, which starts with the current folder, that are neither hidden nor
    part of a library. The player's `package` counts even if it is installed as one."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._paths, self._digests = set[Path](), dict[Path, bytes]()
        sys.addaudithook(self._note)

    def digest(self) -> str:
        # Each file is read once, as a later edit does not change the code that is running.
        for path in self._paths - self._digests.keys():
            is_own = self._is_own(path) and path.is_file()
            self._digests[path] = hashlib.sha256(path.read_bytes()).digest() if is_own else b""
        # The letter in front keeps a spreadsheet from taking it for a number.
        return "p" + hashlib.sha256(b"".join(sorted(self._digests.values()))).hexdigest()[:12]

    def _note(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "exec":
            self._paths.add(Path(getattr(arguments[0], "co_filename", "")).absolute())
        elif event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self._paths.add(Path(str(arguments[0])).absolute())

    def _is_own(self, path: Path) -> bool:
        roots = [Path(root).absolute() for root in sys.path]
        places = [path.relative_to(root).parts for root in roots if path.is_relative_to(root)]
        place = min(filter(None, places), key=len, default=())
        if not place or any(re.match(r"\.\w|__pycache__", part) for part in place):
            return False
        is_installed = any(part.endswith("-packages") for part in path.parts)
        is_library = is_installed or any(map(path.is_relative_to, _LIBRARIES))
        return not is_library or place[0].partition(".")[0] == self._package
