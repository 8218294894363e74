from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal

import pytest
from annotated_types import Ge, Interval, MaxLen, MultipleOf, Predicate

from little_spider.shapes import ALIAS, MAX_INTEGER, ShapeError, plain, read


@dataclass(frozen=True)
class Leg:
    source: str = field(metadata={ALIAS: "from"})
    day: date | None = None


@dataclass(frozen=True)
class Trip:
    legs: list[Leg]
    notes: dict[str, bool | int | str] = field(default_factory=dict)


def test_a_value_survives_being_made_plain_and_read():
    trip = Trip([Leg("a", date(2026, 5, 17)), Leg("b")], {"n": 1, "text": "1", "yes": True})
    data = plain(trip)
    assert data["legs"][0] == {"from": "a", "day": "2026-05-17"}
    assert repr(read(Trip, data | {"unknown": 1})) == repr(trip)


@pytest.mark.parametrize(
    ("shape", "data", "value"),
    [
        (int, "7", 7),
        (int, 7.0, 7),
        (int, MAX_INTEGER, MAX_INTEGER),
        (float, 7, 7.0),
        (bool, "Yes", True),
        (bool, 0, False),
        (date, "2026-05-17T00:00:00", date(2026, 5, 17)),
        (Annotated[int, Interval(ge=0, le=9)], "9", 9),
    ],
)
def test_a_value_may_be_written_as_a_query_string_or_another_language_would(shape, data, value):
    assert repr(read(shape, data)) == repr(value)


@pytest.mark.parametrize(
    ("shape", "data"),
    [
        (int, 7.5),
        (int, MAX_INTEGER + 1),
        (int, float("inf")),
        (int, None),
        (float, "nan"),
        (float, 10**400),
        (bool, 2),
        (bool, [1]),
        (str, 7),
        (str, "\ud800"),
        (date, "2026-02-30"),
        (date, 20260517),
        (list[str], "ab"),
        (Literal["red"], ["red"]),
        (Annotated[str, MaxLen(2)], "abc"),
        (Annotated[int, Interval(ge=0, le=9)], 10),
        (Annotated[str, Predicate(str.islower)], "A"),
        (Trip, []),
    ],
    ids=lambda it: ascii(it)[:20],
)
def test_anything_else_is_refused(shape, data):
    with pytest.raises(ShapeError):
        read(shape, data)


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ({}, "legs"),
        ({"legs": [{"from": "a"}, {}]}, "legs.1.from"),
        ({"legs": [{"from": "a", "day": "soon"}]}, "legs.0.day"),
    ],
)
def test_a_refusal_names_the_place(data, place):
    with pytest.raises(ShapeError) as refused:
        read(Trip, data)
    assert refused.value.place == place


@pytest.mark.parametrize(
    ("shape", "within", "past", "limit"),
    [
        (Annotated[int, Ge(1)], 1, 0, ("ge", 1)),
        (Annotated[int | None, Interval(le=1)], None, 2, ("le", 1)),
        (Annotated[list[int], MaxLen(2)] | None, [1, 2], [1, 2, "x"], ("max_length", 2)),
    ],
)
def test_a_limit_is_kept_and_named(shape, within, past, limit):
    assert read(shape, within) == within
    with pytest.raises(ShapeError) as refused:
        read(shape, past)
    assert refused.value.limit == limit


def test_a_limit_that_would_not_be_kept_is_a_fault_of_the_shape():
    with pytest.raises(NotImplementedError, match="MultipleOf"):
        read(Annotated[int, MultipleOf(2)] | None, 2)
