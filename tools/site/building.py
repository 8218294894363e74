"""Puts the site together, and writes it.

Every file but five lies in a folder named after the contents of all, so that no cache on the way
can mix two builds. The five are the page, its manifest and its preview, the notices and the
service worker.
"""

import base64
import hashlib
import json
import lzma
import re
import shutil
import sys
from pathlib import Path, PurePosixPath

from little_spider.solver import SolverError, layout
from little_spider.web.files import MEDIA_TYPES
from tools.environment import say
from tools.site import licences, page, python
from tools.site.arguments import MARK, MARK_TEXT, parse_arguments
from tools.site.cache import cached
from tools.site.kernels import kernel_files
from tools.site.opening import opening

# The suffix of the large files, which `downloads.js` unpacks.
PACKED = ".xz"
_BUILD_FOLDER = re.compile("build-[0-9a-f]{12}")


def build_files() -> dict[str, bytes]:
    """The files of the build's folder. `site_files` names the folder, and fills in `build.js`."""
    engine = python.python_files() | {f"kernels/{name}": it for name, it in kernel_files().items()}
    files = page.page_files()
    for name, data in engine.items():
        if name.endswith(".js"):
            files[f"browser/{name}"] = data
        else:
            files[f"browser/{name}{PACKED}"] = pack(data)
    return files | {"browser/opening.json": opening()}


def pack(data: bytes) -> bytes:
    """Compress as xz, with the only kind of checksum that the page's decoder supports."""
    return cached(lambda: lzma.compress(data, check=lzma.CHECK_CRC32), data)


def site_files(files: dict[str, bytes], address: str | None = None) -> dict[str, bytes]:
    """Each file of the site. The page and the service worker come last, so that a host which serves
    the folder while it is written never offers half a build. `address` is where it is published."""
    service_worker = page.service_worker()
    contents = [*sorted(files.items()), ("", page.index_page("", files, address) + service_worker)]
    summary = "".join(f"{name} {_digest(data)}\n" for name, data in contents)
    build = f"build-{hashlib.sha256(summary.encode()).hexdigest()[:12]}"
    files = files | {"browser/build.js": _facts(build, files)}
    offline = {f"{build}/{name}": data for name, data in sorted(files.items())} | {
        page.MANIFEST: page.manifest(build),
        "index.html": page.index_page(build, files, address),
    }
    listing = {
        name: {"digest": _digest(data), "type": _media_type(name)} for name, data in offline.items()
    }
    heading = f"{MARK_TEXT}\nself.CONTENTS = {json.dumps({'BUILD_NAME': build, 'FILES': listing})};"
    return {
        "licences.txt": licences.notices(),
        page.PREVIEW: Path(__file__).with_name(page.PREVIEW).read_bytes(),
        **offline,
        MARK: f"{heading}\n\n".encode() + service_worker,
    }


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
    folder, address = parse_arguments(sys.argv[1:])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        say("Building the site. The first time, this compiles the solver to WebAssembly.")
        write_site(site_files(build_files(), address), folder)
    except SolverError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write the site in {folder}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(130)
    say(f'The site is in {folder}. To try it: python -m http.server --directory "{folder}"')
    if not address:
        say("With --url, a link to it would also show a picture in a chat.")


def _facts(build: str, files: dict[str, bytes]) -> bytes:
    """The module that takes the place of `browser/build.js`."""
    sizes = {
        name.removeprefix("browser/").removesuffix(PACKED): len(data)
        for name, data in sorted(files.items())
        if name.endswith(PACKED)
    }
    facts = {
        "name": build,
        "sizes": sizes,
        "lockFile": python.lock_file(),
        "stateBytes": layout.STATE_BYTES,
    }
    return f"export const BUILD = {json.dumps(facts)};\n".encode()


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _media_type(name: str) -> str:
    """The service worker serves each file under its type, whatever the host has said."""
    kind = MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
