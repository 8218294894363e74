"""Compiles the site's Python. It runs under Pyodide, and so imports nothing of ours.

Bytecode is larger than source, but compiling in the browser was most of a first start.
"""

import importlib
import importlib.util
import io
import json
import marshal
import sys
from zipfile import ZipFile, ZipInfo


def standard_library(modules: list[str]) -> bytes:
    """An archive of these modules, with all that they and Pyodide import. Its members are not
    compressed, since xz does better on the archive as a whole."""
    for name in modules:
        importlib.import_module(name)
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    files = {spec.origin for spec in specs if spec}
    archive = io.BytesIO()
    with ZipFile(path) as whole, ZipFile(archive, "w") as kept:
        for name in whole.namelist():
            if f"{path}/{name}" in files:
                kept.writestr(ZipInfo(f"{name}c"), _compiled(name, whole.read(name)))
    return archive.getvalue()


def packages(sources: dict[str, str]) -> bytes:
    """A line of JSON with each file's size, and then the files, as `browser/packages.js` reads."""
    files = {}
    for name, text in sources.items():
        if name.endswith(".py"):
            files[f"{name}c"] = _compiled(name, text)
        else:
            files[name] = text.encode()
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _compiled(name: str, source: str | bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
