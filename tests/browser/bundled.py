"""A real server whose page is bundled as the site's is. A new window has nothing in its cache, and
to fetch a hundred modules would take longer than most tests do."""

import shutil
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.serving import Server
from tools.site import bundling
from tools.site.python import PACKAGE

PAGE = PACKAGE / "page"
# The page, and the modules of it that tests import.
ENTRIES = "main", "commands", "game/actions", "game/api", "game/links", "game/queue", "text/words"
PROGRAM = """
import pathlib, sys
from little_spider import cli
from little_spider.web import files
files.STATIC = pathlib.Path(sys.argv[1])
sys.exit(cli.main(sys.argv[2:]))
"""


def write_page(root):
    page = shutil.copytree(PAGE, root / "static", ignore=shutil.ignore_patterns("*.css"))
    entries = [f"static/{name}.js" for name in ENTRIES]
    chunks = "--splitting", "--chunk-names=static/chunk-[hash]"
    files = bundling.bundle(bundling.modules_in(PAGE, "static"), entries, *chunks)
    for name, code in files.items():
        (root / name).write_bytes(code)
    (page / bundling.ONE_STYLE_SHEET).write_bytes(bundling.one_style_sheet(PAGE))
    index = page / "index.html"
    index.write_bytes(bundling.with_one_style_sheet(index.read_bytes().decode()).encode())
    return page


@contextmanager
def bundled_server(data_dir, *options):
    with TemporaryDirectory() as folder, ExitStack() as stack:
        program = [sys.executable, "-c", PROGRAM, str(write_page(Path(folder)))]
        with patch("tests.serving.command", lambda *words: [*program, *map(str, words)]):
            server = stack.enter_context(Server(data_dir, *options))
        yield server
