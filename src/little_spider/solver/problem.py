"""Writes a search as a message for the kernels, and reads their answer as a result. Every host of
the kernels, native or WebAssembly, goes through here."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import NamedTuple

from little_spider.rules import Position, has_no_closing_card
from little_spider.solver import layout
from little_spider.solver.packing import Root, roots_of, unpack_line
from little_spider.solver.result import Result, Survey

NO_LIMIT = 1 << 62
LIBRARIES = "deciding", "shortening", "survey", "look_ahead"
DECIDING, SHORTENING, SURVEY, LOOK_AHEAD = LIBRARIES

_ROOT_BYTES = layout.MAX_ROOTS * layout.BOARD_BYTES
_FORMAT = struct.Struct(f"<{len(layout.NUMBERS)}q{_ROOT_BYTES}s{layout.MAX_LINE}s")
MESSAGE_BYTES = _FORMAT.size
# The proofs of a loss, by the names that `Result.reason` gives them. The arguments are in
# `rules.closing`, and in the kernels `forward`, `backward` and `relaxed_board`.
NO_CLOSING_CARD = "no_closing_card"
SEARCH_PROOFS = {
    layout.LOST_FORWARD: "forward_search",
    layout.LOST_BACKWARD: "backward_search",
    layout.LOST_RELAXED: "relaxed_search",
}
_ALL_SEARCHES = layout.FORWARD | layout.BACKWARD | layout.RELAXED


class Readout(NamedTuple):
    """What the kernels wrote in a message."""

    outcome: int = layout.UNDECIDED
    positions: int = 0
    root: int = 0
    line: bytes = b""
    seen: tuple[int, ...] = ()  # a survey's three sets of cards, as bits

    @staticmethod
    def read(message: bytes) -> Readout:
        *values, _, line = _FORMAT.unpack(message)
        numbers = dict(zip(layout.NUMBERS, values, strict=True))
        found = numbers["outcome"], numbers["positions"], numbers["root"]
        seen = numbers["moved"], numbers["reaching"], numbers["homed"]
        return Readout(*found, line[: numbers["length"]], seen)


def write_message(roots: Sequence[Root], line: bytes = b"", /, **numbers: int) -> bytes:
    """The numbers are named in `layout.NUMBERS`. Those that are not given are zero."""
    numbers["root_count"] = len(roots)
    values = (numbers.get(name, 0) for name in layout.NUMBERS)
    return _FORMAT.pack(*values, b"".join(root.board for root in roots), line)


def at_a_glance(position: Position) -> Result | None:
    """The result, if the kernels are not needed for it."""
    if position.is_won:
        return Result("winnable", (), 1, 0.0)
    if has_no_closing_card(position):
        return Result("unwinnable", (), 1, 0.0, NO_CLOSING_CARD)
    return None


class Problem:
    """The search of a position that is not decided at a glance, within so many positions and bytes
    of memory. With those and the seed, its answer is the same on every host."""

    def __init__(self, position: Position, positions: float, memory: int) -> None:
        roots = roots_of(position)
        # Only a position built by hand, open and with empty foundations, has too many roots. Some
        # of them may show a win, but not a loss.
        self._position, self._roots = position, roots[: layout.MAX_ROOTS]
        self._proofs = SEARCH_PROOFS if self._roots == roots else {}
        self._positions, self._memory = int(min(positions, NO_LIMIT)), int(min(memory, NO_LIMIT))

    def deciding(self, seed: int = 0, searches: int = _ALL_SEARCHES) -> bytes:
        """The message that asks for a verdict, by those searches that the rules allow."""
        if self._position.rules.fills_empty_piles:  # The looser game has no such moves.
            searches &= ~layout.RELAXED
        return self._message(options=searches, seed=seed)

    def shortening(self, length: int = layout.MAX_LINE, seed: int = 0, spent: int = 0) -> bytes:
        """The message that asks for a line of fewer than `length` moves."""
        return self._message(spent, length=length, seed=seed)

    def result(self, answer: Readout) -> Result:
        """A win is replayed by the plain rules here. The time is left for the host to fill in."""
        if answer.outcome == layout.WON:
            moves, end = unpack_line(self._position, self._roots[answer.root].bases, answer.line)
            if not end.is_won:
                raise AssertionError(f"The solver's line does not win, but ends in\n{end}")
            return Result("winnable", moves, answer.positions, 0.0)
        if proof := self._proofs.get(answer.outcome):
            return Result("unwinnable", (), answer.positions, 0.0, proof)
        return Result("unknown", (), answer.positions, 0.0)

    def surveying(self) -> bytes:
        """The message that asks for a survey. The stock must be out, and the colours fixed."""
        return self._message()

    def survey(self, answer: Readout) -> Survey:
        root = self._roots[0]
        line, _ = unpack_line(self._position, root.bases, answer.line)
        is_whole = answer.outcome == layout.LOST_FORWARD and len(self._roots) == 1
        return Survey(line, *map(root.cards_in, answer.seen)) if is_whole else Survey(line)

    def _message(self, spent: int = 0, **numbers: int) -> bytes:
        arena = self._memory - layout.STATE_BYTES
        limit = self._positions - spent
        return write_message(self._roots, position_limit=limit, memory_limit=arena, **numbers)
