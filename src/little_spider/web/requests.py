"""The shapes of what the page sends."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from little_spider.coach import Grade
from little_spider.rules import DEFAULT_RULES, RULE_SETS, Colour, NotationError, rule_set
from little_spider.web.errors import RefusedError

# The constraints also make pydantic refuse half of a character, which SQLite cannot store.
Word = Annotated[str, Field(max_length=100)]
Rules = Annotated[
    Word,
    Field(json_schema_extra={"enum": list(RULE_SETS)}),
    AfterValidator(lambda name: rule_set(name).name),
]
Number = Annotated[float, Field(allow_inf_nan=False)]
SettingsBody = Annotated[dict[Word, bool | int | Number | Word], Field(max_length=32)]


class Question(BaseModel):
    revision: int


class HintQuestion(Question):
    peek: bool = False


class Change(Question):
    seconds: Number | None = None


class Play(Change):
    move: Annotated[Word, Field(examples=["15", "3f", "d"])]


class Seek(Change):
    move_count: int


class Choice(BaseModel):
    revision: int | None = None


class RandomDeal(Choice):
    rules: Rules = DEFAULT_RULES
    grade: Grade | None = None
    aces: Colour | None = None


class NumberedDeal(Choice):
    deal: Annotated[Word, Field(examples=["51"])]
    rules: Rules = DEFAULT_RULES
    aces: Colour | None = None
    resume: bool = False


class DailyDeal(Choice):
    rules: Rules = DEFAULT_RULES
    date: datetime.date = Field(default_factory=datetime.date.today)


class Text(Choice):
    text: Annotated[str, Field(min_length=0)]


class StoredGame(Choice):
    game: Word


@contextmanager
def unreadable_as(code: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise RefusedError(code, str(error)) from error
