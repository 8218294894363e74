"""Reference material that may lie beside the checkout. A test that needs it skips without it."""

import importlib.util
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def shared_path(name):
    """A file or folder of the reference material."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}, which is not part of the repository")
    return path


@cache
def load_referee():
    """The independent implementation of the rules, as a module."""
    spec = importlib.util.spec_from_file_location("referee", shared_path("referee.py"))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
