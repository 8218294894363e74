"""What many requests have in common."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from annotated_types import MaxLen, Predicate

from little_spider.rules import RULE_SETS
from little_spider.words import CARDS

Word = Annotated[str, MaxLen(100)]
CardName = Annotated[str, Predicate(CARDS.__contains__)]
Rules: TypeAlias = Literal[*RULE_SETS]  # type: ignore[valid-type]


@dataclass(frozen=True, kw_only=True)
class Question:
    """`revision` is that of the table which the request is about."""

    revision: int


@dataclass(frozen=True, kw_only=True)
class Change(Question):
    """`seconds` is the time on the player's clock. A `request` with a name of its own can be sent
    again without harm, if its answer is lost."""

    seconds: float | None = None
    request: Word | None = None


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A request to put another game on the table. Unlike a `Change`, it may leave out the
    revision, since it does not depend on how the cards lie."""

    revision: int | None = None
    request: Word | None = None
