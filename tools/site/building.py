"""Puts the site together, and writes it.

Every file but four lies in a folder named after the contents of all, so that no cache on the way
can mix two builds. The four are the page, the manifest, the notices and the service worker.
"""

import base64
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path, PurePosixPath

from little_spider.solver import SolverError, layout
from little_spider.web.files import MEDIA_TYPES as SERVED_TYPES
from tools.environment import say
from tools.site import licences, page, python
from tools.site.arguments import MARK, MARK_TEXT
from tools.site.kernels import kernel_files

# The service worker serves each file under its type, whatever the host has said.
MEDIA_TYPES = SERVED_TYPES | {".wasm": "application/wasm"}
_BUILD_FOLDER = re.compile("build-[0-9a-f]{12}")


def build_files(kernels: dict[str, bytes]) -> dict[str, bytes]:
    """What the build's folder holds, but for its own name."""
    return (
        page.page_files()
        | {f"browser/pyodide/{name}": data for name, data in python.runtime_files().items()}
        | {f"browser/kernels/{name}": data for name, data in kernels.items()}
        | {"browser/packages.json": python.package_sources()}
    )


def site_files(files: dict[str, bytes]) -> dict[str, bytes]:
    """Each file of the site, in the order in which they are best written."""
    service_worker = (python.PACKAGE / "browser" / MARK).read_bytes()
    contents = [*sorted(files.items()), ("", page.index_page("", files) + service_worker)]
    summary = "".join(f"{name} {_digest(data)}\n" for name, data in contents)
    build = f"build-{hashlib.sha256(summary.encode()).hexdigest()[:12]}"
    files = files | {"browser/build.js": _facts(build, files)}
    site = {f"{build}/{name}": data for name, data in sorted(files.items())} | {
        "licences.txt": licences.notices(),
        page.MANIFEST: page.manifest(build),
        "index.html": page.index_page(build, files),
    }
    listing = {
        name: {"digest": _digest(data), "type": _media_type(name)} for name, data in site.items()
    }
    heading = f"{MARK_TEXT}\nself.CONTENTS = {json.dumps({'BUILD_NAME': build, 'FILES': listing})};"
    return site | {MARK: f"{heading}\n\n".encode() + service_worker}


def write_site(site: dict[str, bytes], folder: Path) -> None:
    """An earlier build is replaced, and any other file is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / MARK).exists():
        (folder / MARK).write_text(MARK_TEXT)  # So that a build which is cut off can be run again.
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    current = {name.partition("/")[0] for name in site}
    for older in folder.iterdir():
        if _BUILD_FOLDER.fullmatch(older.name) and older.name not in current:
            shutil.rmtree(older)


def main() -> None:
    folder = Path(sys.argv[1])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        say("Compiling the solver to WebAssembly.")
        write_site(site_files(build_files(kernel_files())), folder)
    except SolverError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write the site in {folder}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(130)
    say(f'The site is in {folder}. To try it: python -m http.server --directory "{folder}"')


def _facts(build: str, files: dict[str, bytes]) -> bytes:
    """The module that takes the place of `browser/build.js`."""
    sizes = {
        name.removeprefix("browser/"): len(data)
        for name, data in sorted(files.items())
        if name.startswith(("browser/pyodide/", "browser/packages")) and not name.endswith(".js")
    }
    facts = {"name": build, "sizes": sizes, "stateBytes": layout.STATE_BYTES}
    return f"export const BUILD = {json.dumps(facts)};\n".encode()


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
