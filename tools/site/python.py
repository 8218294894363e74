"""Python for the browser: Pyodide, and the packages that run in it."""

import io
import json
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import little_spider
from tools.environment import ROOT

PYODIDE = ROOT / "node_modules" / "pyodide"
PACKAGE = Path(little_spider.__file__).parent
DEPENDENCIES = "annotated-types", "cachetools", "pysol-cards"

_OUR_PARTS = "api browser coach games languages players rules solver".split()  # noqa: SIM905
_TEXT = ".py", ".json", ".tsv"
# The largest parts of the standard library that neither Pyodide nor the game imports.
_UNUSED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse cProfile cmd configparser difflib doctest email
    ftplib html http imaplib mailbox multiprocessing optparse pdb pickletools plistlib
    poplib profile pstats pydoc smtplib socketserver tarfile tomllib trace unittest wave wsgiref xml
    xmlrpc zoneinfo
""".split()  # noqa: SIM905
_ENCODINGS = "__init__", "aliases", "ascii", "cp1252", "cp437", "latin_1", "mac_roman", "utf_"


def runtime_files() -> dict[str, bytes]:
    """Its modules end in `.js`, as many hosts serve `.mjs` under a type that no browser runs."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _standard_library(),
    }


def package_sources() -> bytes:
    """JSON with the text of each file that belongs in `site-packages`."""
    ours = [
        *PACKAGE.glob("*.py"),
        *(path for part in _OUR_PARTS for path in (PACKAGE / part).rglob("*")),
    ]
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in ours
        if path.suffix in _TEXT and path.parent.name != "kernels"
    }
    for name in DEPENDENCIES:
        modules = (file for file in distribution(name).files or () if file.suffix == ".py")
        files |= {file.as_posix(): Path(file.locate()) for file in modules}
    sources = {name: files[name].read_text(encoding="utf-8") for name in sorted(files)}
    return json.dumps(sources, ensure_ascii=False).encode()


def _standard_library() -> bytes:
    trimmed = io.BytesIO()
    with ZipFile(PYODIDE / "python_stdlib.zip") as whole, ZipFile(trimmed, "w") as kept:
        for entry in filter(lambda entry: _is_used(entry.filename), whole.infolist()):
            kept.writestr(entry, whole.read(entry), ZIP_DEFLATED, 9)
    return trimmed.getvalue()


def _is_used(name: str) -> bool:
    package, _, module = name.partition("/")
    if package == "encodings" and module:
        return module.startswith(_ENCODINGS)
    return package.removesuffix(".py") not in _UNUSED
