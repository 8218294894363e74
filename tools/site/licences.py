"""The notices of all that the site ships and that others wrote."""

import json
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from tools.site.python import DEPENDENCIES, PACKAGE, PYODIDE

_PYODIDE = """\
Pyodide is subject to the Mozilla Public License, version 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, under the tag {version}. Its files are
unchanged here, except that the standard library, with Pyodide's own modules, is compiled, and has
lost its unused parts.

It contains Python, SQLite and xz, the last two in the public domain, and the software whose notices
follow that of xz-decompress.
"""


def notices() -> bytes:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    texts = {
        f"Pyodide {version}": _PYODIDE.format(version=version),
        "Python": _python_licence(),
        "Roboto Condensed": (PACKAGE / "page/fonts/LICENSE.txt").read_text(encoding="utf-8"),
    }
    # The compiled kernels hold code of Numba's.
    for package in map(distribution, (*DEPENDENCIES, "numba")):
        files = (file for file in package.files or () if file.name.startswith("LICENSE"))
        licences = [file.read_text(encoding="utf-8") for file in files]
        texts[f"{package.name} {package.version}"] = "\n".join(licences)
    sections = (f"{'=' * 72}\n{name}\n{'=' * 72}\n\n{text}" for name, text in texts.items())
    others = Path(__file__).with_name("notices.txt").read_text(encoding="utf-8")
    heading = "Little Spider's site includes the following."
    return "\n\n".join([heading, *sections, others]).encode()


def _python_licence() -> str:
    """Read from the Python that builds the site, since every Python 3 has the same licence."""
    places = (
        Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    texts = (path.read_text(encoding="utf-8") for path in places if path.exists())
    return next(texts, "See https://docs.python.org/3/license.html")
