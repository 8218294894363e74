"""Python for the browser: Pyodide, and the packages that run in it."""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import little_spider
from tools.environment import ROOT
from tools.site.cache import cached

PYODIDE = ROOT / "node_modules" / "pyodide"
PACKAGE = Path(little_spider.__file__).parent
DEPENDENCIES = "annotated-types", "cachetools", "charset-normalizer", "pysol-cards"

# The modules and packages that only the installed program runs.
_NOT_SHIPPED = {"__main__", "cli", "gym", "page", "study", "terminal", "web"}
_NOT_SHIPPED |= {"compiler", "engine", "kernels", "many", "objects"}
_NOT_SHIPPED |= {"gen_multi_cli", "single_deal_args_parse", "test_cases"}  # of the dependencies
_DATA = ".json", ".tsv"
# The standard library imports these when it first needs them, so our source does not name them.
_IMPORTED_LATE = ["_pylong", "_strptime", "importlib.readers", "pathlib.types"]
_ENCODINGS = "ascii cp1252 cp437 latin_1 mac_roman utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
_ENCODINGS += " utf_32_be utf_32_le"
_NOT_IN_PYODIDE = {"fcntl", "msvcrt", "multiprocessing"}


def python_files() -> dict[str, bytes]:
    """Pyodide's modules end in `.js`, as many hosts serve `.mjs` under a type that nothing runs."""
    sources = {name: path.read_text(encoding="utf-8") for name, path in shipped_files().items()}
    return {
        "pyodide/pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide/pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide/pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide/python_stdlib.zip": _standard_library(sources),
        "packages.bin": _compile("packages", sources),
    }


def lock_file() -> dict[str, Any]:
    return {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }


def shipped_files() -> dict[str, Path]:
    """Our own and our dependencies' files that go in the site's `site-packages`, by path there."""
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", *_DATA)
        and _NOT_SHIPPED.isdisjoint(path.relative_to(PACKAGE).with_suffix("").parts)
    }
    for name in DEPENDENCIES:
        files |= {
            path.as_posix(): Path(path.locate())
            for path in distribution(name).files or ()
            if path.suffix == ".py" and _NOT_SHIPPED.isdisjoint(path.with_suffix("").parts)
        }
    return dict(sorted(files.items()))


def _standard_library(sources: dict[str, str]) -> bytes:
    """The part of the standard library that the sources import, compiled."""
    code = (text for name, text in sources.items() if name.endswith(".py"))
    named = {module for text in code for module in _imports(text)}
    wanted = sys.stdlib_module_names - _NOT_IN_PYODIDE
    modules = sorted(name for name in named if name.partition(".")[0] in wanted)
    modules += [*_IMPORTED_LATE, *(f"encodings.{name}" for name in _ENCODINGS.split())]
    return _compile("standard_library", modules)


def _compile(function: str, argument: object) -> bytes:
    script, text = Path(__file__).with_name("bytecode.js"), json.dumps(argument).encode()
    return cached(
        lambda: subprocess.check_output(["node", script, function], input=text),
        *(script, script.with_suffix(".py"), PYODIDE / "package.json", text),
    )


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
