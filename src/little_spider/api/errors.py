"""Every error as a code, a message in English, and sentences for any language."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from little_spider.games import GameError
from little_spider.games.errors import sentences_of
from little_spider.rules import BoardError, IllegalMoveError, NotationError
from little_spider.shapes import ShapeError, plain
from little_spider.words import Phrase, Words, phrase


@dataclass(frozen=True)
class ErrorView:
    code: str
    message: str
    sentences: list[Phrase]
    refusal: str | None = None
    cause: str | None = None
    params: dict[str, str | int] | None = None


class ApiError(Exception):
    """Nothing has changed. If the request was about an older table, `table` is how it stands, and
    `request` names the one that last changed it."""

    def __init__(self, code: str, *sentences: Phrase, message: str = "", **details: Any) -> None:
        said = list(sentences or [phrase(f"errors.{code}")])
        super().__init__(message or Words().tell(*said).removesuffix("."))
        self.view = ErrorView(code, str(self), said, **details)
        self.table: object = None
        self.request: str | None = None

    def data(self) -> dict[str, Any]:
        error = {name: value for name, value in plain(self.view).items() if value is not None}
        news = {"table": plain(self.table), "request": self.request}
        return {"error": error} | {name: value for name, value in news.items() if value}


@contextmanager
def as_api_errors() -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise ApiError(error.code, *error.sentences) from error
    except IllegalMoveError as error:
        raise _from(error, "illegal_move", refusal=error.refusal.name.lower()) from error
    except BoardError as error:
        raise _from(error, "bad_board", cause=error.code, params=error.details) from error
    except NotationError as error:
        is_move = error.code in ("not_a_move", "not_a_choice")
        raise _from(error, "bad_move" if is_move else "bad_deal") from error
    except ShapeError as error:
        place = error.place or "body"
        said = phrase("errors.bad_value", place=place)
        if error.limit:
            kind, limit = error.limit
            bound = int(limit) if limit == int(limit) else str(limit)
            said = phrase(f"value_limits.{kind}", place=place, limit=bound)
        raise ApiError("bad_request", said) from error


def _from(error: Exception, code: str, **details: Any) -> ApiError:
    return ApiError(code, *sentences_of(error), message=str(error), **details)
