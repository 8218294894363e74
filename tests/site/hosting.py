"""The static site, built, and a host for it that is as plain as they come."""

import gzip
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest

from tools.site.building import MEDIA_TYPES, build_files, site_files, write_site
from tools.site.kernels import kernel_files
from tools.site.python import PYODIDE

PATH = "/games/little-spider/"


@cache
def build_contents():
    if not PYODIDE.exists():
        pytest.skip("needs Pyodide, which `python check.py` installs")
    return build_files(kernel_files())


@cache
def _built():
    folder = TemporaryDirectory()
    write_site(site_files(build_contents()), Path(folder.name))
    return folder


def built_site():
    """A folder that must not be changed."""
    return Path(_built().name)


class StaticHost:
    """Serves a folder under a path. It knows no media type for WebAssembly, lets browsers keep
    every file for an hour, and notes what it sends. While `is_away`, it answers nothing."""

    def __init__(self, folder, *, compresses=False):
        self.folder, self.compresses = folder, compresses
        self.is_away = False
        self.sent = []  # names and sizes
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.request_queue_size = 128
        self._server.handle_error = lambda *_: None  # Browsers hang up as they please.
        self._server.host = self

    @property
    def url(self):
        return f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        self._server.server_bind()
        self._server.server_activate()
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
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
        body = gzip.compress(file.read_bytes(), 6) if host.compresses else file.read_bytes()
        kind = file.suffix != ".wasm" and MEDIA_TYPES.get(file.suffix)
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600")
        if host.compresses:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body)
        host.sent.append((name, len(body)))

    def log_message(self, *_):
        pass
