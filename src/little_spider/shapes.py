"""Between plain data, as JSON holds it, and dataclasses that say what shape it should have.

pydantic does this better, but the static site has to do without it. Like pydantic's lax mode,
this takes "7" for a number, as a query string gives it, and passes over names that it does not
know.
"""

import dataclasses
import math
from collections.abc import Callable, Iterator, Sized
from datetime import date
from enum import Enum
from functools import cache, partial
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

from annotated_types import Ge, GroupedMetadata, Le, MaxLen, Predicate

T = TypeVar("T")
Reader = Callable[[Any, str], Any]  # from the data and its place
Limit = Ge | Le | MaxLen | Predicate

ALIAS = "serialization_alias"  # in a field's metadata: its name in the data
MAX_INTEGER = 2**63 - 1  # as much as SQLite holds

_TRUTHS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y", "on"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n", "off"), False),
}


class ShapeError(ValueError):
    """`place` is the way to the value that does not fit, such as "games.3.cursor". If it is past a
    limit, `limit` is the kind and the bound, such as ("max_length", 32)."""

    def __init__(self, place: str, limit: tuple[str, Any] | None = None) -> None:
        super().__init__(place)
        self.place, self.limit = place.lstrip("."), limit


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
    return _reader(shape)(data, place)


@cache
def _reader(shape: Any) -> Reader:
    """A shape is taken apart once, since every request reads rows of some thirty fields."""
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return partial(_read_within, _reader(parts[0]), list(_limits(parts[1:])))
    if origin in (Union, UnionType):
        return partial(_read_choice, [(_bare(part), _reader(part)) for part in parts])
    if origin is Literal:
        return partial(_read_literal, parts)
    if origin is list:
        return partial(_read_list, _reader(parts[0]))
    if origin is dict:
        return partial(_read_dict, _reader(parts[0]), _reader(parts[1]))
    return partial(_read_fields if dataclasses.is_dataclass(shape) else _read_scalar, shape)


@cache
def _field_readers(shape: type) -> list[tuple[dataclasses.Field[Any], str, Reader]]:
    """Made at first use and not by `_reader`, since a dataclass may hold others of its kind."""
    return [(field, name, _reader(kind)) for field, name, kind in fields_of(shape)]


def _limits(annotations: Any) -> Iterator[Limit]:
    for limit in annotations:
        if isinstance(limit, GroupedMetadata):
            yield from _limits(limit)
        elif isinstance(limit, Limit):
            yield limit
        else:
            raise NotImplementedError(f"A shape cannot have the limit {limit!r}")


def _read_within(reader: Reader, limits: list[Limit], data: Any, place: str) -> Any:
    for limit in limits:  # A length is checked before the work of reading so much.
        if isinstance(limit, MaxLen) and isinstance(data, Sized) and len(data) > limit.max_length:
            raise ShapeError(place, ("max_length", limit.max_length))
    if (value := reader(data, place)) is None:
        return None
    for limit in limits:
        if isinstance(limit, Ge) and value < limit.ge:
            raise ShapeError(place, ("ge", limit.ge))
        if isinstance(limit, Le) and value > limit.le:
            raise ShapeError(place, ("le", limit.le))
        if isinstance(limit, Predicate) and not limit.func(value):
            raise ShapeError(place)
    return value


def _read_choice(choices: list[tuple[Any, Reader]], data: Any, place: str) -> Any:
    limit = None
    # The data's own type comes first, so that 1 stays a number and "1" a text.
    for is_own in (True, False):
        for kind, reader in choices:
            if (kind is type(data)) == is_own:
                try:
                    return reader(data, place)
                except ShapeError as error:
                    limit = limit or (error if error.limit else None)
    raise limit or ShapeError(place)


def _read_literal(values: tuple[Any, ...], data: Any, place: str) -> Any:
    if not isinstance(data, str) or data not in values:
        raise ShapeError(place)
    return data


def _read_list(reader: Reader, data: Any, place: str) -> Any:
    if not isinstance(data, list):
        raise ShapeError(place)
    return [reader(item, f"{place}.{n}") for n, item in enumerate(data)]


def _read_dict(read_key: Reader, read_value: Reader, data: Any, place: str) -> Any:
    if not isinstance(data, dict):
        raise ShapeError(place)
    return {read_key(key, place): read_value(value, place) for key, value in data.items()}


def _read_fields(shape: Any, data: Any, place: str) -> Any:
    if not isinstance(data, dict):
        raise ShapeError(place)
    values = {}
    for field, name, reader in _field_readers(shape):
        if name in data:
            values[field.name] = reader(data[name], f"{place}.{name}")
        elif field.default is field.default_factory is dataclasses.MISSING:
            raise ShapeError(f"{place}.{name}")
    return shape(**values)


def _read_scalar(shape: Any, data: Any, place: str) -> Any:
    try:
        return _scalar(shape, data)
    except (ValueError, TypeError, KeyError, OverflowError):
        raise ShapeError(place) from None


def _scalar(shape: Any, data: Any) -> Any:
    if shape in (NoneType, bytes, bool) and isinstance(data, shape):
        return data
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
    raise TypeError


def _bare(shape: Any) -> Any:
    return get_args(shape)[0] if get_origin(shape) is Annotated else shape
