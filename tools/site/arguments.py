"""Where a site is written and published. This is read before the set-up, which takes minutes."""

import argparse
from pathlib import Path
from urllib.parse import urlsplit

# A folder counts as an earlier build, and may be overwritten, if this file begins with this text.
MARK = "service-worker.js"
MARK_TEXT = "// Little Spider"


def parse_arguments(arguments: "list[str]") -> "tuple[Path, str | None]":
    parser = argparse.ArgumentParser(
        prog="build_site.py", description="Write the game as a folder that any static host serves."
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier build")
    parser.add_argument(
        "--url", type=_address, help="where it will be published, for the picture in a link preview"
    )
    options = parser.parse_args(arguments)
    folder = options.folder.absolute()
    if folder.exists() and not folder.is_dir():
        parser.error(f"{folder} is a file, not a folder")
    if (folder / "index.html").exists() and not _is_build(folder):
        parser.error(f"{folder} holds another site, whose index.html would be overwritten")
    return folder, options.url


def _address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError("give the whole address, as in https://example.org/cards/")
    return text.removesuffix("index.html").rstrip("/") + "/"


def _is_build(folder: Path) -> bool:
    mark = folder / MARK
    return mark.is_file() and mark.read_bytes().startswith(MARK_TEXT.encode())
