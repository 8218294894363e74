"""Why something could not be done to a game. Nothing has changed when one of these is raised."""

from typing import Literal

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
    """Carries a code for the language files, and a message in English."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


class StaleError(GameError):
    """The player acted on a table that has changed since they saw it."""

    def __init__(self) -> None:
        super().__init__("stale", "The game has changed in the meantime")


class StorageError(GameError):
    """The saved games could not be read or written."""
