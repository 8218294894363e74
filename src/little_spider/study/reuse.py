"""The one rule for stored rows: a row is reused only if the same work would give it again, or
could give nothing better."""

from collections.abc import Callable
from math import inf

from little_spider import solver
from little_spider.study.rows import ResultRow, StudySettings


def is_reusable(row: ResultRow, new: StudySettings, fingerprint: Callable[[str], str]) -> bool:
    """`fingerprint` gives that of the program that a player's name stands for now."""
    if player := row.subject.player:
        return _game_stands(row, new) and row.fingerprint == fingerprint(player)
    return _search_stands(row, new)


def _game_stands(row: ResultRow, new: StudySettings) -> bool:
    if row.reason.startswith(("raised", "ended its process")):
        return False  # The cause may have been outside the player, such as a missing library.
    if row.subject.allows_slips and row.solver != solver.VERSION:
        return False  # Another solver may prove other moves to lose.
    if row.reason.startswith("never ended") and not row.moves:  # It ran out of time.
        return (new.seconds or inf) <= (row.settings.seconds or inf)
    return row.seconds <= (new.seconds or inf) or row.settings.seconds == new.seconds


def _search_stands(row: ResultRow, new: StudySettings) -> bool:
    if row.verdict == "unwinnable" or (row.verdict == "winnable" and not new.shorten):
        return True
    old = row.settings
    old_seconds, seconds = old.seconds or inf, new.seconds or inf
    old_positions, positions = old.positions or inf, new.positions or inf
    if seconds < min(old_seconds, row.seconds) or positions < min(old_positions, row.positions):
        return True  # The new search would stop sooner than the old one did.
    has_more_time = old_seconds <= row.seconds and old_seconds < seconds
    goes_further = has_more_time or positions > old_positions or new.memory > old.memory
    is_long_line = row.verdict == "winnable" and not old.shorten
    return not (goes_further or is_long_line or row.solver != solver.VERSION)
