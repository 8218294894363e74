"""Write the page's JSDoc types from the operations' own: `python -m tools.page_types`."""

import dataclasses
from datetime import date
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from little_spider.api import OPERATIONS
from little_spider.api.errors import ErrorView
from little_spider.shapes import fields_of
from tools.environment import ROOT

FILE = ROOT / "src" / "little_spider" / "page" / "game" / "types.js"
HEADING = """\
/** The answers of the API. `python -m tools.page_types` writes this from their Python types. */

/** @typedef {string} Card such as "TH" */
/** @typedef {string} Place "1" to "8", "F1" to "F4", or "stock" */
"""
SCALARS = {
    **{str: "string", date: "string", bytes: "unknown", NoneType: "null"},
    **{int: "number", float: "number", bool: "boolean"},
}


def type_of(shape, found):
    """The shape as a JSDoc type. Dataclasses are named, and added to `found`."""
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return type_of(parts[0], found)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(type_of(part, found) for part in parts))
    if origin is Literal or (isinstance(shape, type) and issubclass(shape, Enum)):
        return " | ".join(f'"{value}"' for value in parts or shape)
    if origin is list:
        return f"Array<{type_of(parts[0], found)}>"
    if origin is dict:
        return f"Record<string, {type_of(parts[1], found)}>"
    if not dataclasses.is_dataclass(shape):
        return SCALARS[shape]
    if (name := shape.__name__) not in found:
        found[name] = []
        found[name] += [(field, type_of(kind, found)) for _, field, kind in fields_of(shape)]
    return name


def source():
    found = {}
    type_of(ErrorView, found)
    answers = [(f'"{m} {p}"', type_of(it.view_type, found)) for (m, p), it in OPERATIONS.items()]
    blocks = (
        "\n".join(
            ["/**", " * @typedef {{", *(f" *   {n}: {t}," for n, t in fields), f" * }}}} {name}"]
        )
        + "\n */\n"
        for name, fields in [*sorted(found.items()), ("Answers", sorted(answers))]
    )
    return HEADING + "".join(blocks) + "\nexport {};\n"


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
