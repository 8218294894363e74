"""Between plain data, as JSON holds it, and dataclasses that say what shape it should have.

pydantic does this better, but the static site has to do without it. What is accepted follows its
lax mode, in which the HTTP API was released: "7" is a number, and unknown names are passed over.
"""

import dataclasses
import math
from collections.abc import Sized
from contextlib import suppress
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    overload,
)

from annotated_types import Interval, MaxLen, Predicate

T = TypeVar("T")

ALIAS = "serialization_alias"  # in a field's metadata: its name in the data
MAX_INTEGER = 2**63 - 1  # as much as SQLite holds

_TRUTHS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y", "on"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n", "off"), False),
}


class ShapeError(ValueError):
    """`place` is the way to the value that does not fit, such as "games.3.cursor"."""

    def __init__(self, place: str) -> None:
        super().__init__(place)
        self.place = place.lstrip(".")


@cache
def fields_of(shape: type) -> list[tuple[dataclasses.Field[Any], str, Any]]:
    """Each field, with its name in the data and its type."""
    types = get_type_hints(shape, include_extras=True)
    return [(f, f.metadata.get(ALIAS, f.name), types[f.name]) for f in dataclasses.fields(shape)]


def plain(value: Any) -> Any:
    """The value as plain data."""
    kind: Any = type(value)
    if kind in (str, int, bool, float, NoneType):
        return value
    if kind in (list, tuple):
        return [item if type(item) is str else plain(item) for item in value]
    if kind is dict:
        return {key: item if type(item) is str else plain(item) for key, item in value.items()}
    if isinstance(value, Enum):
        return value.value
    if kind is bytes:
        return value
    if isinstance(value, date):
        return value.isoformat()
    return {name: plain(getattr(value, field.name)) for field, name, _ in fields_of(kind)}


@overload
def read(shape: type[T], data: object, place: str = "") -> T: ...
@overload
def read(shape: object, data: object, place: str = "") -> Any: ...
def read(shape: Any, data: object, place: str = "") -> Any:
    """The data in this shape. Raises ShapeError."""
    return _read(shape, data, place)


@cache
def _parts(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape), get_args(shape)


def _read(shape: Any, data: Any, place: str) -> Any:
    origin, parts = _parts(shape)
    if origin is Annotated:
        if any(_is_too_long(data, limit) for limit in parts[1:]):
            raise ShapeError(place)
        value = _read(parts[0], data, place)
        if all(_is_within(value, limit) for limit in parts[1:]):
            return value
    elif origin in (Union, UnionType):
        if data is None and NoneType in parts:
            return None
        # The data's own type comes first, so that 1 stays a number and "1" a text.
        for choice in sorted(parts, key=lambda choice: _bare(choice) is not type(data)):
            with suppress(ShapeError):
                return _read(choice, data, place)
    elif origin is Literal:
        if isinstance(data, str) and data in parts:
            return data
    elif origin is list and isinstance(data, list):
        return [_read(parts[0], item, f"{place}.{n}") for n, item in enumerate(data)]
    elif origin is dict and isinstance(data, dict):
        return {_read(parts[0], k, place): _read(parts[1], v, place) for k, v in data.items()}
    elif dataclasses.is_dataclass(shape) and isinstance(data, dict):
        return _read_fields(shape, data, place)
    elif origin is None:
        with suppress(ValueError, TypeError, KeyError, OverflowError):
            return _read_scalar(shape, data)
    raise ShapeError(place)


def _read_fields(shape: Any, data: dict[str, object], place: str) -> Any:
    values = {}
    for field, name, kind in fields_of(shape):
        if name in data:
            values[field.name] = _read(kind, data[name], f"{place}.{name}")
        elif field.default is field.default_factory is dataclasses.MISSING:
            raise ShapeError(f"{place}.{name}")
    return shape(**values)


def _read_scalar(shape: Any, data: Any) -> Any:
    if shape is str and isinstance(data, str):
        return data.encode().decode()  # JSON can carry half of a character, which SQLite cannot.
    if shape is bool and isinstance(data, str | int | float):
        return _TRUTHS[str(data).lower().removesuffix(".0")]
    if shape is float and math.isfinite(number := float(data)):
        return number
    if shape is int and abs(whole := int(data)) <= MAX_INTEGER and not float(data) % 1:
        return whole
    if shape is date:
        return date.fromisoformat(data.partition("T")[0] if isinstance(data, str) else data)
    if shape in (NoneType, bytes) and isinstance(data, shape):
        return data
    raise TypeError


def _bare(shape: Any) -> Any:
    origin, parts = _parts(shape)
    return parts[0] if origin is Annotated else shape


def _is_too_long(data: object, limit: object) -> bool:
    return isinstance(limit, MaxLen) and isinstance(data, Sized) and len(data) > limit.max_length


def _is_within(value: Any, limit: object) -> bool:
    if isinstance(limit, Predicate):
        return limit.func(value)
    return not isinstance(limit, Interval) or bool(limit.ge <= value <= limit.le)
