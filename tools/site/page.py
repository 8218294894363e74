"""The page's files as the site has them."""

import json
import posixpath
import re
from html import escape

from little_spider.web.guard import CONTENT_SECURITY_POLICY
from little_spider.words import Words
from tools.site.arguments import MARK
from tools.site.bundling import (
    ONE_STYLE_SHEET,
    bundle,
    esbuild,
    modules_in,
    one_style_sheet,
    with_one_style_sheet,
)
from tools.site.python import PACKAGE

# A static host sets no headers, so the policy goes in a <meta>, where frame-ancestors is an error.
POLICY = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'none'", "")
MANIFEST = "manifest.webmanifest"
PREVIEW = "preview.jpg"
_ENTRIES = "page/main.js", "browser/site.js"
_WORKERS = "browser/engine.js", "browser/search-worker.js"
# These keep their names in the bundle, so that tests and benchmarks can import them.
_IMPORTABLE = "page/game/actions.js", "page/game/api.js", "page/game/queue.js", "browser/storage.js"
_IMPORT = re.compile(rb'(?:\bfrom|\bimport)"(\.[^"]+\.js)"')


def page_files() -> dict[str, bytes]:
    """All that goes in the build's folder, with scripts and styles bundled and minified."""
    copied = [
        path
        for path in (*(PACKAGE / "page").rglob("[!.]*.*"), *PACKAGE.glob("languages/[!.]*.json"))
        if path.suffix not in (".js", ".css", ".html", ".webmanifest")
    ]
    return {
        **{path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in copied},
        **_modules_bundled(),
        "page/boot.js": esbuild(PACKAGE, "page/boot.js", "--minify"),
        f"page/{ONE_STYLE_SHEET}": one_style_sheet(PACKAGE / "page"),
        "browser/site.css": esbuild(PACKAGE, "browser/site.css", "--minify"),
        "browser/build.js": esbuild(PACKAGE, "browser/build.js", "--minify"),
        "browser/xz.js": esbuild(PACKAGE, "browser/xz.js", "--bundle", "--format=esm", "--minify"),
    }


def _modules_bundled() -> dict[str, bytes]:
    """The chunks go in `browser/`, as they import `./build.js` and `./xz.js`, which stay apart."""
    modules = modules_in(PACKAGE / "page", "page") | modules_in(PACKAGE / "browser", "browser")
    modules["page/game/transport.js"] = 'export * from "../../browser/transport.js";'
    options = "--minify", "--external:./build.js", "--external:./xz.js"
    chunks = "--splitting", "--chunk-names=browser/chunk-[hash]"
    workers = bundle(modules, _WORKERS, *options)
    return workers | bundle(modules, _ENTRIES + _IMPORTABLE, *options, *chunks)


def service_worker() -> bytes:
    """Bundled, since not every browser lets a service worker import."""
    return esbuild(PACKAGE, f"browser/{MARK}", "--bundle", "--minify")


def index_page(build: str, files: dict[str, bytes], address: str | None) -> bytes:
    """The page preloads every module, so that they are fetched together, not one after another."""
    text = with_one_style_sheet((PACKAGE / "page" / "index.html").read_text(encoding="utf-8"))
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
    """It lies outside the build's folder, so that an installed app stays the same app."""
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
