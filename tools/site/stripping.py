"""Makes Python's source small. It runs under Pyodide too, so it imports nothing of ours."""

import ast
import importlib
import io
import sys
from zipfile import ZipFile, ZipInfo


def stripped(source: bytes) -> str:
    """Without comments and docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            # Some code adds to a docstring, so there must be one.
            node.body[0] = ast.Expr(ast.Constant(""))
    return ast.unparse(tree)


def standard_library(modules: list[str]) -> bytes:
    """An archive of these modules, with all that they and Pyodide import. It is not compressed,
    since compressing it whole makes it smaller."""
    for name in modules:
        importlib.import_module(name)
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    files = {getattr(module, "__file__", None) for module in sys.modules.values()}
    archive = io.BytesIO()
    with ZipFile(path) as whole, ZipFile(archive, "w") as kept:
        for name in whole.namelist():
            if f"{path}/{name}" in files:
                kept.writestr(ZipInfo(name), stripped(whole.read(name)))
    return archive.getvalue()
