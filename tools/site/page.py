"""The page's files as the site has them."""

import json
import posixpath
import re

from little_spider.web.guard import CONTENT_SECURITY_POLICY
from tools.site.python import PACKAGE

# A static host sets no headers, and a policy in the page may say nothing of frames.
POLICY = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'none'", "")
MANIFEST = "manifest.webmanifest"
_ON_TOP = "index.html", MANIFEST, "service-worker.js"
_IMPORT = re.compile(rb'^(?:import|export) [^;]*? from "(\.[^"]+)";', re.MULTILINE)


def page_files() -> dict[str, bytes]:
    """All that goes in the build's folder."""
    paths = [
        *(PACKAGE / "page").rglob("*.*"),
        *(PACKAGE / "languages").glob("*.json"),
        *(PACKAGE / "browser").glob("*.js"),
    ]
    files = {
        path.relative_to(PACKAGE).as_posix(): path.read_bytes()
        for path in paths
        if path.name not in _ON_TOP and not path.name.startswith(".")
    }
    return files | {"page/game/transport.js": b'export * from "../../browser/transport.js";\n'}


def index_page(build: str, files: dict[str, bytes]) -> bytes:
    """It names every module, so that they are fetched together and not as each is found."""
    text = (PACKAGE / "page" / "index.html").read_text(encoding="utf-8")
    text = text.replace(f'"static/{MANIFEST}"', f'"{MANIFEST}"')
    text = text.replace('"static/', f'"{build}/page/')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    links = [f'<link rel="modulepreload" href="{build}/{name}">' for name in _modules(files)]
    links.append('<link rel="license" href="licences.txt">')
    text = text.replace("<title>", f"{policy}\n    <title>", 1)
    return text.replace(
        "  </head>", "".join(f"    {link}\n" for link in links) + "  </head>"
    ).encode()


def manifest(build: str) -> bytes:
    """Its address stays the same from build to build, so that an installed app stays one app."""
    served = json.loads((PACKAGE / "page" / MANIFEST).read_bytes())
    icons = [icon | {"src": f"{build}/page/{icon['src']}"} for icon in served["icons"]]
    return json.dumps(served | {"start_url": "./", "scope": "./", "icons": icons}).encode()


def _modules(files: dict[str, bytes]) -> list[str]:
    found = ["page/main.js"]
    for name in found:
        for path in _IMPORT.findall(files[name]):
            imported = posixpath.normpath(posixpath.join(name, "..", path.decode()))
            if imported not in found:
                found.append(imported)
    return found
