"""The folder that a site is written to. This is read before the set-up, which takes minutes."""

import argparse
from pathlib import Path

# Only a folder that has this is taken for an earlier build, whose files may be replaced.
MARK = "service-worker.js"
MARK_TEXT = "// Little Spider"


def parse_folder(arguments: "list[str]") -> Path:
    parser = argparse.ArgumentParser(
        prog="build_site.py", description="Write the game as a folder that any static host serves."
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier build")
    folder: Path = parser.parse_args(arguments).folder.absolute()
    if folder.exists() and not folder.is_dir():
        parser.error(f"{folder} is a file, not a folder")
    if (folder / "index.html").exists() and not _is_build(folder):
        parser.error(f"{folder} holds another site, whose index.html would be overwritten")
    return folder


def _is_build(folder: Path) -> bool:
    mark = folder / MARK
    return mark.is_file() and mark.read_bytes().startswith(MARK_TEXT.encode())
