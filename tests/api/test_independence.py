import json
import subprocess
import sys
from pathlib import Path

from tests.processes import PATIENCE_SECONDS
from tools import page_types


def test_every_operation_works_without_heavy_libraries_threads_or_processes(tmp_path):
    words = [sys.executable, Path(__file__).with_name("bare_game.py"), tmp_path]
    report = json.loads(subprocess.check_output(words, timeout=PATIENCE_SECONDS))
    assert report["not_called"] == []
    assert report["statistics"]["helped"]["won"] == 1
    assert [group["name"] for group in report["statistics"]["by_dealer"]] == ["hand"]


def test_the_pages_types_are_those_of_the_views():
    written = page_types.FILE.read_text(encoding="utf-8")
    assert written == page_types.source(), "run: python -m tools.page_types"
