"""Why something could not be done to a game. Nothing has changed when one of these is raised."""

from typing import Literal

from little_spider.rules import BoardError, IllegalMoveError, NotationError
from little_spider.words import Phrase, Words, phrase

Code = Literal[
    "bad_archive",
    "bad_game",
    "disk_full",
    "no_rescue",
    "not_found",
    "not_possible",
    "read_only",
    "stale",
    "storage_failed",
    "too_many_games",
    "too_many_moves",
]


class GameError(Exception):
    """Carries a code, and sentences that say why in any language. Its message is the English."""

    def __init__(self, code: Code, *sentences: Phrase) -> None:
        super().__init__(code)
        self.code, self.sentences = code, list(sentences or [phrase(f"errors.{code}")])

    def __str__(self) -> str:
        return Words().tell(*self.sentences).removesuffix(".")


class StaleError(GameError):
    """The player acted on a table that has changed since they saw it."""

    def __init__(self) -> None:
        super().__init__("stale")


class StorageError(GameError):
    """The saved games could not be read or written."""


def impossible(cause: str, **blanks: int) -> GameError:
    return GameError("not_possible", phrase(f"impossible.{cause}", **blanks))


def sentences_of(error: Exception) -> list[Phrase]:
    """The cause of an error of the games or of the rules."""
    if isinstance(error, GameError):
        return error.sentences
    if isinstance(error, IllegalMoveError):
        return [phrase(f"refusals.{error.refusal.name.lower()}")]
    if isinstance(error, BoardError):
        return [phrase(f"board_faults.{error.code}", **error.details)]
    if isinstance(error, NotationError) and error.code:
        return [phrase(f"notation_faults.{error.code}", **error.details)]
    return []
