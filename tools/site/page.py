"""The page's files as the site has them."""

import json
import posixpath
import re
import shutil
import subprocess
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from little_spider.web.guard import CONTENT_SECURITY_POLICY
from little_spider.words import Words
from tools.environment import ROOT
from tools.site.arguments import MARK
from tools.site.python import PACKAGE

# A static host sets no headers, and a policy in the page may say nothing of frames.
POLICY = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'none'", "")
MANIFEST = "manifest.webmanifest"
PREVIEW = "preview.jpg"
_ON_TOP = "index.html", MANIFEST, MARK
_ENTRIES = "page/main.js", "browser/site.js"
_IMPORT = re.compile(rb'(?:\bfrom|\bimport)"(\.[^"]+\.js)"')


def page_files() -> dict[str, bytes]:
    """All that goes in the build's folder, with scripts and styles minified."""
    paths = [
        *(PACKAGE / "page").rglob("*.*"),
        *(PACKAGE / "languages").glob("*.json"),
        *(PACKAGE / "browser").glob("*.js"),
        *(PACKAGE / "browser").glob("*.css"),
    ]
    names = {
        path.relative_to(PACKAGE).as_posix()
        for path in paths
        if path.name not in _ON_TOP and not path.name.startswith(".")
    }
    code = {name for name in names if name.endswith((".js", ".css"))}
    with TemporaryDirectory() as folder:
        _esbuild(*code, "--outbase=.", f"--outdir={folder}")
        files = {
            name: Path(folder if name in code else PACKAGE, name).read_bytes() for name in names
        }
    return files | {
        "page/game/transport.js": b'export*from"../../browser/transport.js";',
        "browser/xz.js": _esbuild("browser/xz.js", "--bundle", "--format=esm"),
    }


def service_worker() -> bytes:
    """Bundled, since not every browser lets a service worker import."""
    return _esbuild(f"browser/{MARK}", "--bundle")


def index_page(build: str, files: dict[str, bytes], address: str | None) -> bytes:
    """It names every module, so that they are fetched together and not as each is found."""
    text = (PACKAGE / "page" / "index.html").read_text(encoding="utf-8")
    text = text.replace(f'"static/{MANIFEST}"', f'"{MANIFEST}"')
    text = text.replace('"static/', f'"{build}/page/')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    head = [
        *_preview(address),
        f'<link rel="stylesheet" href="{build}/browser/site.css">',
        *(f'<link rel="modulepreload" href="{build}/{name}">' for name in _modules(files)),
        '<link rel="license" href="licences.txt">',
    ]
    script = f'<script type="module" src="{build}/{_ENTRIES[1]}"></script>'
    text = text.replace("<title>", f"{policy}\n    <title>", 1)
    text = text.replace("  </head>", "".join(f"    {tag}\n" for tag in head) + "  </head>")
    return text.replace("  </body>", f"    {script}\n  </body>").encode()


def manifest(build: str) -> bytes:
    """Its address stays the same from build to build, so that an installed app stays one app."""
    served = json.loads((PACKAGE / "page" / MANIFEST).read_bytes())
    icons = [icon | {"src": f"{build}/page/{icon['src']}"} for icon in served["icons"]]
    return json.dumps(served | {"start_url": "./", "scope": "./", "icons": icons}).encode()


def _preview(address: str | None) -> list[str]:
    """Open Graph, for a chat to show of a link. There is no `og:url`: a chat may put it in the
    link's place, and so drop the deal."""
    description = escape(Words()("loading.about"))
    facts = {"type": "website", "title": "Little Spider", "description": description}
    if address:
        picture = escape(address + PREVIEW)
        facts |= {"image": picture, "image:width": "1200", "image:height": "630"}
    return [
        f'<meta name="description" content="{description}">',
        '<meta name="twitter:card" content="summary_large_image">',
        *(f'<meta property="og:{name}" content="{fact}">' for name, fact in facts.items()),
    ]


def _modules(files: dict[str, bytes]) -> list[str]:
    found = list(_ENTRIES)
    for name in found:
        for path in _IMPORT.findall(files[name]):
            imported = posixpath.normpath(posixpath.join(name, "..", path.decode()))
            if imported not in found:
                found.append(imported)
    return found


def _esbuild(*arguments: str) -> bytes:
    program = shutil.which("esbuild", path=ROOT / "node_modules" / ".bin") or "esbuild"
    options = ["--minify", "--charset=utf8", "--log-level=warning", "--tsconfig-raw={}"]
    oldest = "--target=safari16.4,firefox114,chrome104"
    return subprocess.check_output([program, *arguments, *options, oldest], cwd=PACKAGE)
