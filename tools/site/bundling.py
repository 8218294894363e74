"""Joins the page's many small files into a few, since each file costs a browser a request."""

import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import ROOT

# `page/boot.js` turns older ones away. Pyodide advises Chrome 112, and `:has()` needs Firefox 121.
OLDEST_BROWSERS = {"safari": "16.4", "firefox": "121", "chrome": "112"}
ONE_STYLE_SHEET = "styles/all.css"
_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="static/(.+?)">')


def bundle(modules: dict[str, str], entries: Iterable[str], *options: str) -> dict[str, bytes]:
    """The entries under their own names, and any chunks that they share. A module keeps its own
    `import.meta.url`, provided that it ends up one folder deep."""
    with TemporaryDirectory() as source, TemporaryDirectory() as output:
        for name, text in modules.items():
            (path := Path(source, name)).parent.mkdir(parents=True, exist_ok=True)
            address = f'new URL("../{name}", import.meta.url)'
            path.write_bytes(text.replace("import.meta.url", address).encode())
        places = "--outbase=.", f"--outdir={output}"
        esbuild(Path(source), *entries, "--bundle", "--format=esm", *places, *options)
        written = Path(output).rglob("*.js")
        return {path.relative_to(output).as_posix(): path.read_bytes() for path in written}


def modules_in(folder: Path, name: str) -> dict[str, str]:
    """The folder's scripts by path, with `name` in the place of the folder."""
    return {
        f"{name}/{path.relative_to(folder).as_posix()}": path.read_text(encoding="utf-8")
        for path in folder.rglob("[!.]*.js")
    }


def with_one_style_sheet(page: str) -> str:
    """`index.html`, with its links to style sheets replaced by one to `ONE_STYLE_SHEET`."""
    link = f'<link rel="stylesheet" href="static/{ONE_STYLE_SHEET}">'
    return re.sub(rf"{_STYLE_SHEET.pattern}(\s*{_STYLE_SHEET.pattern})*", link, page)


def one_style_sheet(folder: Path) -> bytes:
    """The style sheets that the folder's `index.html` names, joined in its order."""
    names = _STYLE_SHEET.findall((folder / "index.html").read_text(encoding="utf-8"))
    sheets = b"".join((folder / name).read_bytes() for name in names)
    return esbuild(folder, "--loader=css", "--minify", source=sheets)


def esbuild(folder: Path, *arguments: str, source: bytes = b"") -> bytes:
    program = shutil.which("esbuild", path=ROOT / "node_modules" / ".bin") or "esbuild"
    options = ["--charset=utf8", "--log-level=warning", "--tsconfig-raw={}"]
    oldest = "--target=" + ",".join(map("".join, OLDEST_BROWSERS.items()))
    return subprocess.check_output(
        [program, *arguments, *options, oldest], cwd=folder, input=source
    )
