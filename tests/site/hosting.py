"""The static site, built, and a host for it that is as plain as they come."""

import gzip
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest

from tools.site.building import MEDIA_TYPES, PACKED, build_files, site_files, write_site
from tools.site.python import PYODIDE

PATH = "/games/little-spider/"


@cache
def build_contents():
    if not PYODIDE.exists():
        pytest.skip("needs Pyodide, which `python check.py` installs")
    return build_files()


@cache
def _built():
    folder = TemporaryDirectory()
    write_site(site_files(build_contents()), Path(folder.name))
    return folder


def built_site():
    """A folder that must not be changed."""
    return Path(_built().name)


class StaticHost:
    """Serves a folder under a path. It lets browsers keep
    every file for an hour, and notes what it sends. While `is_away`, it answers nothing.
    The engine's files wait until `engine_is_sent` is set, as it is at first. A file that is
    named in `drops` is cut off half way, once."""

    def __init__(self, folder, *, compresses=False):
        self.compresses, self.engine_is_sent = compresses, threading.Event()
        self.reset(folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.request_queue_size = 128
        self._server.handle_error = lambda *_: None  # Browsers hang up as they please.
        self._server.host = self

    def reset(self, folder):
        self.folder, self.is_away, self.drops = folder, False, []
        self.sent = []  # names and sizes
        self.engine_is_sent.set()

    def publish(self, folder, changes, spoil=lambda folder, build: None):
        """Put another build in the place of this one, whose files are then gone. No browser sees it
        before it is spoilt."""
        site = site_files(build_contents() | changes)
        write_site(site, folder)
        build = next(name.partition("/")[0] for name in site if "/" in name)
        spoil(folder, build)
        self.folder = folder
        return build

    @property
    def url(self):
        return f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        self._server.server_bind()
        self._server.server_activate()
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.engine_is_sent.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server.host, urlsplit(self.path).path
        name = path.removeprefix(PATH) or "index.html"
        if host.is_away:
            self.close_connection = True
            return
        if not path.startswith(PATH) or not (file := host.folder / name).is_file():
            self.send_error(404)
            return
        if is_dropped := file.name in host.drops:
            host.drops.remove(file.name)
        if file.suffix == PACKED or "/pyodide/" in name:
            host.engine_is_sent.wait()
        kind = MEDIA_TYPES.get(file.suffix)
        is_compressed = host.compresses and file.suffix != PACKED
        body = gzip.compress(file.read_bytes(), 6) if is_compressed else file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600")
        if is_compressed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if is_dropped:
            body, self.close_connection = body[: len(body) // 2], True
        self.wfile.write(body)
        host.sent.append((name, len(body)))

    def log_message(self, *_):
        pass
