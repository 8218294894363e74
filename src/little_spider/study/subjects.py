"""What a study is about: deals by number or name, or boards from files."""

from __future__ import annotations

import heapq
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from little_spider.notation import LINE_BREAK, MAX_GAME_BYTES, parse_board
from little_spider.notation.decoding import plain_text
from little_spider.rules import BoardError, NotationError
from little_spider.rules.errors import excerpt
from little_spider.study.deal_lists import Entry, read_deal_file, read_deals
from little_spider.study.errors import StudyError

MAX_LIST_BYTES = 64 << 20


class Subject(NamedTuple):
    """What one row is about: a deal or a board, and the player if there is one. A board has the
    number 0 and its file's name. Rows are stored in the order of their subjects' keys."""

    number: int
    name: str
    player: str = ""
    board: str = ""

    @property
    def key(self) -> tuple[int, str, str]:
        return self.number, self.name, self.player

    @property
    def is_number(self) -> bool:
        return not self.board and self.name.isdigit()

    @property
    def allows_slips(self) -> bool:
        """Whether the player is a model whose losing moves the solver takes back."""
        return "-slips-" in self.player

    def __str__(self) -> str:
        return self.name if self.board else f"Deal {self.name}"


@dataclass(frozen=True)
class Selection:
    """The subjects of a study. Bare numbers are kept as ranges, which cost no memory however long
    they are. `others` has deal names and boards."""

    ranges: tuple[range, ...] = ()
    others: frozenset[Subject] = frozenset()
    players: tuple[str, ...] = ("",)

    @staticmethod
    def of_deals(text: str) -> Selection:
        """Numbers, names and ranges, with commas or spaces between. Raises NotationError."""
        return _selection(read_deals(text))

    @staticmethod
    def of_list(path: Path) -> Selection:
        try:
            with path.open("rb") as file:
                text = plain_text(file.read(MAX_LIST_BYTES + 1), MAX_LIST_BYTES)
            return _selection(read_deal_file(text))
        except BoardError as error:
            raise StudyError(f"{path} is not a list of deals of at most 64 MiB") from error
        except NotationError as error:
            raise StudyError(f"{path}: {error}") from error

    @staticmethod
    def of_boards(folder: Path) -> Selection:
        """Every file in the folder that is not hidden."""
        paths = (path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
        boards: dict[str, Subject] = {}
        for board in map(_board, sorted(paths)):
            if boards.setdefault(board.name, board) is not board:
                raise StudyError(f"Two files in {folder} both go by {board.name}. Rename one")
        return Selection(others=frozenset(boards.values()))

    @property
    def count(self) -> int:
        # len() of a range fails past 2**63, and deal numbers go further.
        deals = sum(deals.stop - deals.start for deals in self.ranges) + len(self.others)
        return deals * len(self.players)

    def __iter__(self) -> Iterator[Subject]:
        numbered = (Subject(number, str(number)) for deals in self.ranges for number in deals)
        players = sorted(self.players)
        for number, name, _, board in heapq.merge(numbered, sorted(self.others)):
            for player in players:
                yield Subject(number, name, player, board)

    def __contains__(self, subject: Subject) -> bool:
        if subject.player not in self.players:
            return False
        if not subject.is_number:
            return subject._replace(player="") in self.others
        at = bisect_right(self.ranges, subject.number, key=lambda deals: deals.start)
        return at > 0 and subject.number in self.ranges[at - 1]


def _selection(entries: list[Entry]) -> Selection:
    ranges = _joined(entry for entry in entries if isinstance(entry, range))
    named = (entry for entry in entries if not isinstance(entry, range))
    others = frozenset(Subject(number, f"{number}{set_up}") for number, set_up in named)
    return Selection(tuple(ranges), others)


def _joined(ranges: Iterable[range]) -> list[range]:
    joined: list[range] = []
    for deals in sorted(ranges, key=lambda deals: deals.start):
        if joined and deals.start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(joined[-1].stop, deals.stop))
        else:
            joined.append(deals)
    return joined


def _board(path: Path) -> Subject:
    with path.open("rb") as file:
        try:
            position = parse_board(file.read(MAX_GAME_BYTES + 1))
        except BoardError as error:
            raise StudyError(f"{path}: {error}") from error
    name = excerpt(path.name, 255).strip() or "?"  # as it will come back from a cell
    return Subject(0, name, board=str(position).replace("\n", LINE_BREAK))
